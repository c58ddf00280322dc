// The probability tree, with the bag as it then is at each fork.

import { max, sum } from "d3-array";
import { html, nothing, svg } from "lit-html";
import type { DrawsTree } from "#solver";
import type { Card, Markup } from "../../../core/puzzle.ts";
import { answerFor } from "../../../core/solver.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { type FigureSize, sized } from "../../../widgets/sized.ts";
import { textAt } from "../../../widgets/text-at.ts";
import { ballsOf } from "../picture/things.ts";
import { token, tokensIn } from "../picture/tokens.ts";
import { labelName } from "../question/sentence.ts";
import type { Setting } from "../setting.ts";
import type { DrawsScreen, Shown } from "../state.ts";

const MOST_BALLS = 12;

const leavesOf = ({ branches }: DrawsTree): number => sum(branches, leavesOf) || 1;
const depthOf = ({ branches }: DrawsTree): number => (max(branches, depthOf) ?? -1) + 1;

export function nameOf(setting: Setting, { bag, labels, times }: DrawsTree): string {
  const words = text.draws.tree;
  if (bag !== undefined) return setting.pick[bag].name;
  if (times !== undefined) return times > 0 ? words.again(times) : words.fresh;
  if (labels.length > 1 && labels.length === setting.labels.length) return words.any;
  const names = labels.map((it) => labelName(setting, setting.labels[it]));
  return labels.length > 3 ? `${names[0]}…${names[names.length - 1]}` : names.join(",");
}

/** What is in the bag at a fork, if that changes and is few enough to draw. */
function ballsAt({ back, labels }: Setting, { branches }: DrawsTree): string[] {
  const areColours = branches.every(
    (it) => it.labels.length === 1 && it.step && it.step.outOf <= MOST_BALLS,
  );
  return back !== 1 && areColours
    ? ballsOf(branches.map((it) => ({ name: labels[it.labels[0]], ways: it.step?.ways ?? 0 })))
    : [];
}

function figure(
  { shows, update }: DrawsScreen,
  setting: Setting,
  root: DrawsTree,
  { width, height, em }: FigureSize,
): Markup {
  const [row, first] = [height / leavesOf(root), (setting.back === 1 ? 0.4 : 2.6) * em];
  const column = (width - first - 7 * em) / Math.max(1, depthOf(root));
  const half = Math.min(2.4 * em, 0.26 * column);
  const draw = (node: DrawsTree, path: number[], top: number, from?: [number, number]): Markup => {
    const { branches, step, isOver, isGiven, value, chance } = node;
    const [x, y] = [
      first + path.length * column - (from ? half : 0),
      top + (leavesOf(node) * row) / 2,
    ];
    const counts = isOver && isGiven && setting.isEvent && value === "1" && shows.sum;
    const name = from ? nameOf(setting, node) : "";
    const result = setting.isEvent ? (counts ? "✓" : "") : `→ ${labelName(setting, value)}`;
    const end = `${shows.answer ? format.percent(chance) : ""} ${isOver ? result : "…"}`;
    const ratio =
      step && (step.outOf % 100 === 0 ? format.exactPercent(step) : `${step.ways}/${step.outOf}`);
    const open = (event: Event) =>
      (!("key" in event) || event.key === "Enter") && update({ branch: path });
    const canOpen =
      !isOver && branches.length === 0 && path.length < 4 + Number(setting.pick.length > 0);
    const type = Math.min(em, (3.3 * half) / Math.max(1, name.length));
    const only = node.labels.length === 1 && setting.labels[node.labels[0]];
    let below = top;
    const next = (it: DrawsTree, at: number) => {
      below += leavesOf(it) * row;
      return draw(it, [...path, at], below - leavesOf(it) * row, [x + (from ? half : 0), y]);
    };
    return svg`<g class="twig ${counts ? "counted" : isOver && !isGiven ? "ruled-out" : ""}">
      ${from && svg`<path d="M${from}L${x - half} ${y}" />`}
      ${from && ratio && textAt(0.4 * from[0] + 0.6 * (x - half), 0.4 * from[1] + 0.6 * y, ratio, "ratio", 0.85 * em)}
      ${type < 0.8 * em && only ? token(setting, only, x, y, 1.4 * em) : textAt(x, y, name, undefined, type)}
      ${branches.length === 0 ? textAt(x + half + 0.3 * em, y, end, "start") : nothing}
      ${tokensIn(setting, ballsAt(setting, node), { x: x - 2.4 * em, y: y + 0.6 * em, width: 4.8 * em, height: 1.7 * em }, 0.95 * em)}
      ${canOpen ? svg`<rect class="opens" role="button" tabindex="0" aria-label=${name} x=${x - half} y=${y - 0.45 * row} width=${2 * half} height=${0.9 * row} rx="6" @click=${open} @keydown=${open} />` : nothing}
    </g>${branches.map(next)}`;
  };
  return html`<svg width=${width} height=${height} role="group" aria-label=${text.knight.tree.title}>${draw(root, [], 0)}</svg>`;
}

export function treeCard(screen: DrawsScreen, { setting, query }: Shown): Card | undefined {
  const { solver, question, state, shows } = screen;
  const body = () => {
    const job = solver.want("drawsTree", { question, open: state.branch });
    const root = answerFor(job, { question: query.question });
    if (!root || job.failure) return html`<p class="muted">${job.failure}</p>`;
    const height = Math.max(2, leavesOf(root)) * (leavesOf(root) > 8 ? 1.5 : 2.6);
    return html`
      <div class="figure draws-tree" style="height: ${height}rem">${sized((size) => figure(screen, setting, root, size))}</div>
      <p class="muted">${text.draws.tree.how}</p>`;
  };
  return shows.previous ? { id: "tree", title: text.knight.tree.title, body } : undefined;
}
