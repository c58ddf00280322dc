// The probability tree of the first few moves: one row of eight branches for each move.

import { html, nothing, svg } from "lit-html";
import { type KnightBranch, limit, type Square } from "#solver";
import type { Markup, Screen } from "../app/puzzle.ts";
import { answerFor } from "../solver/client.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { fold } from "../walk/state.ts";
import { card, toggle } from "../widgets/controls.ts";
import type { Shown } from "./index.ts";
import { type KnightState, problemOf, treeLeads } from "./state.ts";

const hasTree = ({ k }: KnightState): boolean => k > 0 && k <= limit("treeMoves").max;

function tree(
  { state, solver, shows }: Screen<KnightState>,
  shown: Shown,
): KnightBranch | undefined {
  if (!state.open.includes("tree") || !shows.previous) return undefined;
  const job = solver.want("knightTree", { problem: problemOf(state), unfold: state.unfold });
  return answerFor(job, { problem: shown.query.problem });
}

/** The nodes from the root to the open branch. */
function follow(root: KnightBranch, jumps: number[]): KnightBranch[] {
  const next = root.branches[jumps[0]];
  return [root, ...(next ? follow(next, jumps.slice(1)) : [])];
}

const squareOf = ({ at: [x, y] }: KnightBranch): Square => ({ x, y });

/** The squares along the open branch, up to the first fall, for the board to draw. */
export function openBranch(
  screen: Screen<KnightState>,
  shown: Shown,
): (Square & { fallen: boolean })[] {
  const root = tree(screen, shown);
  const nodes = root ? follow(root, screen.state.branch) : [];
  return nodes
    .filter((_, index) => !nodes[index - 1]?.fallen)
    .map((node) => ({ ...squareOf(node), fallen: node.fallen }));
}

function row({ state, update }: Screen<KnightState>, parent: KnightBranch, depth: number): Markup {
  const words = text.knight.tree;
  const centre = (jump: number) => (jump + 0.5) * 12.5;
  const from = depth === 0 ? 50 : centre(state.branch[depth - 1]);
  const node = (branch: KnightBranch, jump: number) => {
    const isOpen = state.branch[depth] === jump;
    const press = () =>
      update({ branch: [...state.branch.slice(0, depth), ...(isOpen ? [] : [jump])] });
    const fell = parent.fallen ? words.stillOff : words.falls;
    return html`
      <button class=${branch.fallen ? "fallen" : ""} aria-pressed=${isOpen} @click=${press}>
        ${branch.fallen ? fell : format.place(squareOf(branch))}
        <small>1/${branch.odds}${branch.branches.length > 0 ? " ▼" : ""}</small>
      </button>`;
  };
  const twig = (_: KnightBranch, jump: number) =>
    svg`<path class=${state.branch[depth] === jump ? "taken" : ""} d="M${from} 0L${centre(jump)} 1" />`;
  return html`
    <svg class="twigs" viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">${parent.branches.map(twig)}</svg>
    <div class="branches" role="group" aria-label=${words.move(depth + 1)}>${parent.branches.map(node)}</div>`;
}

const leaves = (node: KnightBranch): KnightBranch[] =>
  node.branches.length > 0 ? node.branches.flatMap(leaves) : [node];

/** Every outcome side by side, each as wide as it is likely. */
function strip(root: KnightBranch): Markup {
  let x = 0;
  const pieces = leaves(root).map(({ odds, fallen }) => {
    x += 1 / odds;
    return svg`<rect class=${fallen ? "fallen" : ""} x=${x - 1 / odds} y=${fallen ? 0.4 : 0} width=${1 / odds} height=${fallen ? 0.6 : 1} />`;
  });
  return html`
    <svg class="strip ${root.outcomes > 64 ? "dense" : ""}" viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label=${text.knight.tree.strip}>${pieces}</svg>
    <p class="muted">${text.knight.tree.strip}</p>`;
}

function verdict(root: KnightBranch): Markup {
  const { even, uneven } = text.knight.tree;
  const isEven = new Set(leaves(root).map(({ odds }) => odds)).size === 1;
  return rich((isEven ? even : uneven)(root.surviving, root.outcomes));
}

export function treeWorking(screen: Screen<KnightState>, shown: Shown): Markup {
  const root = treeLeads(screen.state) && hasTree(screen.state) ? tree(screen, shown) : undefined;
  return root && html`${strip(root)}<p>${verdict(root)}</p>`;
}

export function treeCard(screen: Screen<KnightState>, shown: Shown): Markup {
  const { state, update, shows } = screen;
  if (!shows.previous) return nothing;
  const words = text.knight.tree;
  const body = () => {
    if (!hasTree(state)) {
      const most = limit("treeMoves").max;
      return html`<div class="row"><p class="muted">${words.range(most)}</p><button @click=${() => update({ k: 2 })}>${words.show(2)}</button></div>`;
    }
    const root = tree(screen, shown);
    if (!root) return nothing;
    const open = follow(root, state.branch).filter(({ branches }) => branches.length > 0);
    return html`
      <p class="root">${words.start(format.place(squareOf(root)))}</p>
      ${open.map((parent, depth) => row(screen, parent, depth))}
      ${shows.sum ? strip(root) : nothing}
      ${shows.answer ? html`<p id="outcomes">${verdict(root)}</p>` : nothing}`;
  };
  const isOpen = state.open.includes("tree");
  const actions = isOpen
    ? toggle(words.unfold, state.unfold, (unfold) => update({ unfold }))
    : nothing;
  return card({ id: "tree", title: words.title, actions, body, fold: fold(screen, "tree") });
}
