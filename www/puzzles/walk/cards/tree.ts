// The probability tree of the first few moves: one row of branches for each move.

import "./tree.css";
import { html, nothing, svg } from "lit-html";
import { limit, type Square, type TreeNode } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { answerFor } from "../../../core/solver.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { card, toggle } from "../../../widgets/controls.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import type { WalkState } from "../state.ts";
import { fold } from "./fold.ts";

/** An open tree is the hint and the working, unless "Why this square?" is open too. */
export const treeLeads = ({ state: { open }, asking }: WalkScreen): boolean =>
  asking.hasPaths && open.includes("tree") && !open.includes("why");

const hasTree = ({ k }: WalkState): boolean => k > 0 && k <= limit("treeMoves").max;

function tree({ state, solver, shows, question }: WalkScreen, shown: Shown): TreeNode | undefined {
  const { open, x, y, unfold } = state;
  if (!open.includes("tree") || !shows.previous) return undefined;
  const job = solver.want("walkTree", { question, piece: { x, y }, unfold });
  return answerFor(job, { question: shown.query.question });
}

/** The nodes from the root to the open branch. */
function follow(root: TreeNode, jumps: number[]): TreeNode[] {
  const next = root.branches[jumps[0]];
  return [root, ...(next ? follow(next, jumps.slice(1)) : [])];
}

const squareOf = ({ at: [x, y] }: TreeNode): Square => ({ x, y });

const chanceOf = ({ chance }: TreeNode): number => chance.ways / chance.outOf;

/** The squares along the open branch, up to the first fall, for the board to draw. */
export function openBranch(screen: WalkScreen, shown: Shown): (Square & { fallen: boolean })[] {
  const root = tree(screen, shown);
  const nodes = root ? follow(root, screen.state.branch) : [];
  return nodes
    .filter((_, index) => !nodes[index - 1]?.fallen)
    .map((node) => ({ ...squareOf(node), fallen: node.fallen }));
}

function row({ state, update }: WalkScreen, parent: TreeNode, depth: number): Markup {
  const words = text.knight.tree;
  const centre = (jump: number) => ((jump + 0.5) * 100) / parent.branches.length;
  const from = depth === 0 ? 50 : centre(state.branch[depth - 1]);
  const node = (branch: TreeNode, jump: number) => {
    const isOpen = state.branch[depth] === jump;
    const press = () =>
      update({ branch: [...state.branch.slice(0, depth), ...(isOpen ? [] : [jump])] });
    const fell = parent.fallen ? words.stillOff : words.falls;
    const { ways, outOf } = branch.chance;
    return html`
      <button class=${branch.fallen ? "fallen" : ""} aria-pressed=${isOpen} @click=${press}>
        ${branch.fallen ? fell : format.place(squareOf(branch))}
        <small>${ways}/${outOf}${branch.branches.length > 0 ? " ▼" : ""}</small>
      </button>`;
  };
  const twig = (_: TreeNode, jump: number) => {
    const kind = state.branch[depth] === jump ? "taken" : "";
    return svg`<path class=${kind} d="M${from} 0L${centre(jump)} 1" />`;
  };
  return html`
    <svg class="twigs" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
      ${parent.branches.map(twig)}
    </svg>
    <div class="branches" role="group" aria-label=${words.move(depth + 1)}>
      ${parent.branches.map(node)}
    </div>`;
}

const leaves = (node: TreeNode): TreeNode[] =>
  node.branches.length > 0 ? node.branches.flatMap(leaves) : [node];

/** Every outcome side by side, each as wide as it is likely. */
function strip(root: TreeNode): Markup {
  const label = text.knight.tree.strip;
  let right = 0;
  const outcome = (leaf: TreeNode) => {
    const [width, height] = [chanceOf(leaf), leaf.fallen ? 0.6 : 1];
    right += width;
    return svg`<rect class=${leaf.fallen ? "fallen" : ""}
      x=${right - width} y=${1 - height} width=${width} height=${height} />`;
  };
  return html`
    <svg class="strip ${root.outcomes > 64 ? "dense" : ""}" role="img" aria-label=${label}
      viewBox="0 0 1 1" preserveAspectRatio="none">${leaves(root).map(outcome)}</svg>
    <p class="muted">${label}</p>`;
}

function verdict(root: TreeNode): Markup {
  const { even, uneven } = text.knight.tree;
  const isEven = new Set(leaves(root).map(chanceOf)).size === 1;
  return rich((isEven ? even : uneven)(root.surviving, root.outcomes));
}

export function treeWorking(screen: WalkScreen, shown: Shown): Markup {
  const root = treeLeads(screen) && hasTree(screen.state) ? tree(screen, shown) : undefined;
  return root && html`${strip(root)}<p>${verdict(root)}</p>`;
}

function body(screen: WalkScreen, shown: Shown): Markup {
  const { state, update, shows } = screen;
  const words = text.knight.tree;
  if (!hasTree(state)) {
    return html`
      <div class="row">
        <p class="muted">${words.range(limit("treeMoves").max)}</p>
        <button @click=${() => update({ k: 2 })}>${words.show(2)}</button>
      </div>`;
  }
  const root = tree(screen, shown);
  if (!root) return nothing;
  const open = follow(root, state.branch).filter(({ branches }) => branches.length > 0);
  return html`
    <p class="root">${words.start(format.place(squareOf(root)))}</p>
    ${open.map((parent, depth) => row(screen, parent, depth))}
    ${shows.sum ? strip(root) : nothing}
    ${shows.answer ? html`<p id="outcomes">${verdict(root)}</p>` : nothing}`;
}

export function treeCard(screen: WalkScreen, shown: Shown): Markup {
  const { state, update, shows } = screen;
  if (!shows.previous) return nothing;
  const words = text.knight.tree;
  const unfold = toggle(words.unfold, state.unfold, (unfold) => update({ unfold }));
  return card({
    id: "tree",
    title: words.title,
    actions: state.open.includes("tree") ? unfold : nothing,
    body: () => body(screen, shown),
    fold: fold(screen, "tree"),
  });
}
