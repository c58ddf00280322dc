// The probability tree of the first few moves: one row of branches for each move.

import "./tree.css";
import { html, nothing, svg } from "lit-html";
import { limit, type TreeNode } from "#solver";
import type { Card, Markup, Stages } from "../../core/puzzle.ts";
import { answerFor } from "../../core/solver.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { toggle } from "../../widgets/controls.ts";
import type { CardState } from "./state.ts";
import type { Asker, Subject } from "./subject.ts";

/** More branches than this go on to further lines. */
const MOST_ACROSS = 8;

/** What a tab gives the tree. */
export interface TreeParts {
  words: Omit<typeof text.knight.tree, "falls" | "stillOff" | "move">;
  /** Whether a walker in this state is out of the game. */
  isLost(state: number): boolean;
  /** Whether outcomes count towards the answer. A number of steps is no event. */
  isEvent: boolean;
  /** Whether the verdict on the outcomes may be told once the answer is out. */
  isTold: boolean;
  canUnfold: boolean;
}

/** An open tree is the hint and the working, unless the card of the working is open too. */
export const treeLeads = ({ open }: CardState): boolean =>
  open.includes("tree") && !open.includes("why");

export const showsTree = ({ state: { k, open }, shows }: Asker): boolean =>
  open.includes("tree") && shows.previous && k > 0 && k <= limit("treeMoves").max;

export const askTree = ({ state, solver, question }: Asker) =>
  solver.want("chainTree", { question, unfold: state.unfold });

const tree = (subject: Subject): TreeNode | undefined =>
  showsTree(subject) ? answerFor(askTree(subject), { question: subject.shown }) : undefined;

/** The nodes from the root to the open branch. */
function follow(root: TreeNode, jumps: number[]): TreeNode[] {
  const next = root.branches[jumps[0]];
  return [root, ...(next ? follow(next, jumps.slice(1)) : [])];
}

const chanceOf = ({ ways, outOf }: TreeNode): number => ways / outOf;

/** While a lesson is yet to ask for the number of outcomes, a path's chance would tell it. */
const isCountHeld = ({ asked, answer }: Stages): boolean =>
  Boolean(
    asked && [...(answer ? [] : [asked.now]), ...asked.later].some((it) => it.asks === "outcomes"),
  );

function row(
  { state, update, nameOf, shows }: Subject,
  { isLost }: TreeParts,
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
    const fell = isLost(parent.state) ? words.stillOff : words.falls;
    const [ways, outOf] = isCountHeld(shows)
      ? [branch.ways / parent.ways, branch.outOf / parent.outOf]
      : [branch.ways, branch.outOf];
    const chance = outOf < 10_000 ? `${ways}/${outOf}` : format.chance(ways / outOf);
    return html`
      <button class=${isLost(branch.state) ? "fallen" : ""} aria-pressed=${isOpen} @click=${press}>
        ${isLost(branch.state) ? fell : nameOf(branch.state)}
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
function strip(root: TreeNode, { words: { strip: label } }: TreeParts): Markup {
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

function verdict(root: TreeNode, { words: { even, uneven } }: TreeParts): Markup {
  const isEven = new Set(leaves(root).map(chanceOf)).size === 1;
  return rich((isEven ? even : uneven)(root.counted, root.outcomes));
}

export function treeWorking(subject: Subject, parts: TreeParts): Markup {
  const root = treeLeads(subject.state) && parts.isEvent ? tree(subject) : undefined;
  return root && html`${strip(root, parts)}<p>${verdict(root, parts)}</p>`;
}

function body(subject: Subject, parts: TreeParts): Markup {
  const [{ state, update, shows }, { words, isEvent, isTold }] = [subject, parts];
  if (!showsTree(subject)) {
    return html`
      <div class="row">
        <p class="muted">${words.range(limit("treeMoves").max)}</p>
        <button @click=${() => update({ k: 2 })}>${words.show(2)}</button>
      </div>`;
  }
  const root = tree(subject);
  if (!root) return html`<p class="muted">${askTree(subject).failure}</p>`;
  const open = follow(root, state.branch).filter(({ branches }) => branches.length > 0);
  return html`
    <p class="root">${words.start(subject.nameOf(root.state))}</p>
    ${open.map((_, depth) => row(subject, parts, open, depth))}
    ${shows.sum && isEvent ? strip(root, parts) : nothing}
    ${shows.answer && isEvent && isTold ? html`<p id="outcomes">${verdict(root, parts)}</p>` : nothing}`;
}

export function treeCard(subject: Subject, parts: TreeParts): Card | undefined {
  const [{ state, update, shows }, { words, canUnfold }] = [subject, parts];
  if (!shows.previous) return undefined;
  const unfold = toggle(words.unfold, state.unfold, (unfold) => update({ unfold }));
  return {
    id: "tree",
    title: words.title,
    actions: canUnfold ? unfold : nothing,
    body: () => body(subject, parts),
  };
}
