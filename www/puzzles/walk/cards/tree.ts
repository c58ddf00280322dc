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
import { wordsOf } from "../piece/words.ts";
import { nameOf, type Setting, squareAt } from "../setting.ts";
import type { WalkState } from "../state.ts";
import { fold } from "./fold.ts";

/** More branches than this go on to further lines. */
const MOST_ACROSS = 8;

/** An open tree is the hint and the working, unless "Why this square?" is open too. */
export const treeLeads = ({ state: { open }, asking }: WalkScreen): boolean =>
  asking.hasPaths && open.includes("tree") && !open.includes("why");

const hasTree = ({ k }: WalkState): boolean => k > 0 && k <= limit("treeMoves").max;

export const askTree = ({ state, solver, question }: WalkScreen) =>
  solver.want("walkTree", { question, unfold: state.unfold });

function tree(screen: WalkScreen, shown: Shown): TreeNode | undefined {
  if (!screen.state.open.includes("tree") || !screen.shows.previous) return undefined;
  return answerFor(askTree(screen), { question: shown.query.question });
}

/** The nodes from the root to the open branch. */
function follow(root: TreeNode, jumps: number[]): TreeNode[] {
  const next = root.branches[jumps[0]];
  return [root, ...(next ? follow(next, jumps.slice(1)) : [])];
}

const squareOf = ({ at }: TreeNode): Square => squareAt(at);

const chanceOf = ({ ways, outOf }: TreeNode): number => ways / outOf;

/** The squares along the open branch, up to the first fall, for the board to draw. */
export function openBranch(screen: WalkScreen, shown: Shown): Square[] {
  const root = tree(screen, shown);
  const nodes = root ? follow(root, screen.state.branch) : [];
  return nodes.filter((_, index) => !nodes[index - 1]?.fallen).map(squareOf);
}

function row(
  { state, update }: WalkScreen,
  setting: Setting,
  nodes: TreeNode[],
  depth: number,
): Markup {
  const words = text.knight.tree;
  const parent = nodes[depth];
  const across = ({ branches }: TreeNode) => Math.min(branches.length, MOST_ACROSS);
  const centre = (jump: number, node = parent) =>
    (((jump % MOST_ACROSS) + 0.5) * 100) / across(node);
  const from = depth === 0 ? 50 : centre(state.branch[depth - 1], nodes[depth - 1]);
  const node = (branch: TreeNode, jump: number) => {
    const isOpen = state.branch[depth] === jump;
    const press = () =>
      update({ branch: [...state.branch.slice(0, depth), ...(isOpen ? [] : [jump])] });
    const fell = parent.fallen ? words.stillOff : words.falls;
    const { ways, outOf } = branch;
    const chance = outOf < 10_000 ? `${ways}/${outOf}` : format.chance(ways / outOf);
    return html`
      <button class=${branch.fallen ? "fallen" : ""} aria-pressed=${isOpen} @click=${press}>
        ${branch.fallen ? fell : nameOf(setting, squareOf(branch))}
        <small>${chance}${branch.branches.length > 0 ? " ▼" : ""}</small>
      </button>`;
  };
  const twig = (_: TreeNode, jump: number) => {
    const kind = state.branch[depth] === jump ? "taken" : "";
    return svg`<path class=${kind} d="M${from} 0L${centre(jump)} 1" />`;
  };
  return html`
    <svg class="twigs" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
      ${parent.branches.slice(0, MOST_ACROSS).map(twig)}
    </svg>
    <div class="branches" role="group" aria-label=${words.move(depth + 1)}
      style="--across: ${across(parent)}">
      ${parent.branches.map(node)}
    </div>`;
}

const leaves = (node: TreeNode): TreeNode[] =>
  node.branches.length > 0 ? node.branches.flatMap(leaves) : [node];

/** Every outcome side by side, each as wide as it is likely. */
function strip(root: TreeNode, setting: Setting): Markup {
  const label = wordsOf(setting).tree.strip;
  let right = 0;
  const outcome = (leaf: TreeNode) => {
    const [width, height] = [chanceOf(leaf), leaf.counted ? 1 : 0.6];
    right += width;
    return svg`<rect class=${leaf.counted ? "" : "fallen"}
      x=${right - width} y=${1 - height} width=${width} height=${height} />`;
  };
  return html`
    <svg class="strip ${root.outcomes > 64 ? "dense" : ""}" role="img" aria-label=${label}
      viewBox="0 0 1 1" preserveAspectRatio="none">${leaves(root).map(outcome)}</svg>
    <p class="muted">${label}</p>`;
}

function verdict(root: TreeNode, setting: Setting): Markup {
  const { even, uneven } = wordsOf(setting).tree;
  const isEven = new Set(leaves(root).map(chanceOf)).size === 1;
  return rich((isEven ? even : uneven)(root.counted, root.outcomes));
}

export function treeWorking(screen: WalkScreen, shown: Shown): Markup {
  const root = treeLeads(screen) && hasTree(screen.state) ? tree(screen, shown) : undefined;
  const { setting } = shown;
  if (!root || setting.ask === "time") return undefined;
  return html`${strip(root, setting)}<p>${verdict(root, setting)}</p>`;
}

function body(screen: WalkScreen, shown: Shown): Markup {
  const { state, update, shows } = screen;
  const { setting } = shown;
  const words = wordsOf(setting).tree;
  if (!hasTree(state)) {
    return html`
      <div class="row">
        <p class="muted">${words.range(limit("treeMoves").max)}</p>
        <button @click=${() => update({ k: 2 })}>${words.show(2)}</button>
      </div>`;
  }
  const root = tree(screen, shown);
  if (!root) return html`<p class="muted">${askTree(screen).failure}</p>`;
  // A number of moves is no event, so no outcomes count towards it.
  const isEvent = setting.ask !== "time";
  const isTold = !screen.held.board || shows.asked?.now.asks === "answer";
  const open = follow(root, state.branch).filter(({ branches }) => branches.length > 0);
  return html`
    <p class="root">${words.start(nameOf(setting, squareOf(root)))}</p>
    ${open.map((_, depth) => row(screen, setting, open, depth))}
    ${shows.sum && isEvent ? strip(root, setting) : nothing}
    ${shows.answer && isEvent && isTold ? html`<p id="outcomes">${verdict(root, setting)}</p>` : nothing}`;
}

export function treeCard(screen: WalkScreen, shown: Shown): Markup {
  const { state, update, shows } = screen;
  if (!shows.previous || shown.setting.ask === "return") return nothing;
  const { sides, canFall, flags } = shown.setting;
  const canUnfold = sides && (canFall || flags > 0);
  const words = wordsOf(shown.setting).tree;
  const unfold = toggle(words.unfold, state.unfold, (unfold) => update({ unfold }));
  return card({
    id: "tree",
    title: words.title,
    actions: state.open.includes("tree") && canUnfold ? unfold : nothing,
    body: () => body(screen, shown),
    fold: fold(screen, "tree"),
  });
}
