// The stopping time: the chance of stopping on each step, beside what the experiment saw.

import "./chain.css";
import { max, nice, range, sum } from "d3-array";
import { html, nothing, svg } from "lit-html";
import type { Stopping } from "#solver";
import type { Card, Markup, Table } from "../../core/puzzle.ts";
import { answerFor } from "../../core/solver.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { plot, type Scales } from "../../widgets/plot.ts";
import { progressBar } from "../../widgets/progress.ts";
import { textAt } from "../../widgets/text-at.ts";
import type { Asker, Subject } from "./subject.ts";

/** Where there are more moves than this, each bar stands for several. */
const MOST_BARS = 40;

/** A way to stop. `id` names its column in an export, and its colour. */
export interface Ending {
  id: string;
  label: string;
}

/** For each ending, how many of some runs stopped on each step. */
export interface Stops {
  runs: number;
  endings: ArrayLike<number>[];
}

/** k has no effect on it, so a drag of k does not ask again. */
export const askStopping = ({ solver, question }: Asker) =>
  solver.want("chainStopping", { question: { ...question, k: 0 } });

function chart(stopping: Stopping, ways: Ending[], sample: Stops | undefined, k: number): Markup {
  const { endings, mean, median } = stopping;
  const [{ length }, first] = [endings[0], endings.some((it) => it[0] > 0) ? 0 : 1];
  // An even number, so that a walk that stops only on every other move has no ragged bars.
  const span = length <= MOST_BARS ? 1 : 2 * Math.ceil(length / MOST_BARS / 2);
  const starts = range(first, length, span);
  const bars = (each: ArrayLike<number>[]) =>
    starts.map((from) => each.map((it) => sum(range(from, from + span), (at) => it[at] ?? 0)));
  const [exact, counts] = [bars(endings), sample && bars(sample.endings)];
  const seen = counts?.map((parts) => parts.map((count) => count / (sample?.runs ?? 1)));
  const tallest = max([...exact, ...(seen ?? [])], (parts) => sum(parts)) || 1;
  const [, top] = nice(0, tallest * (seen ? 1.15 : 1), 3);

  const draw = ({ x, y, top, bottom, em }: Scales) => {
    const middle = (bar: number) => x(starts[bar] + (span - 1) / 2);
    const wide = 0.84 * (x(first + span) - x(first));
    const stacks = (pairs: number[][], kind: string, from: number, to: number) =>
      ways.map(({ id }, part) => {
        const block = (parts: number[], bar: number) => {
          const [low, high] = [part, part + 1].map((end) => sum(parts.slice(0, end)));
          return high > low
            ? `M${middle(bar) + from * wide} ${y(low)}V${y(high)}h${(to - from) * wide}V${y(low)}z`
            : "";
        };
        return svg`<path class="stop-${id} ${kind}" d=${pairs.map(block).join("")} />`;
      });
    const longest = String(max(counts ?? [], (pair) => sum(pair))).length;
    const count = (parts: number[], bar: number) =>
      sum(parts) > 0 && wide > 0.5 * em * longest
        ? textAt(
            middle(bar) + wide / 4,
            y(Math.max(sum(exact[bar]), sum(seen?.[bar] ?? []))) - 0.6 * em,
            String(sum(parts)),
            "axis",
            0.85 * em,
          )
        : nothing;
    const upright = (at: number | undefined, kind: string) =>
      at !== undefined && at < length
        ? svg`<path class="level ${kind}" d="M${x(at)} ${top}V${bottom}" />`
        : nothing;
    return [
      stacks(exact, "", -0.5, seen ? 0 : 0.5),
      seen && stacks(seen, "seen", 0.06, 0.5),
      counts?.map(count),
      upright(format.toNumber(mean), "truth"),
      upright(median, "guide"),
    ];
  };
  const x = { min: first - 0.5, max: first + starts.length * span - 0.5, whole: true };
  const words = text.end.stopping;
  return html`
    ${plot({ label: words.chart, x, y: { min: 0, max: top, label: format.briefPercent }, draw })}
    <p class="muted">
      ${span > 1 ? words.grouped(span) : words.eachMove}
      ${ways.map(({ id, label }, at) => (endings[at].some(Boolean) ? html`<i class="key stop-${id}"></i> ${label} ` : nothing))}
      <br>${sample && (k === Infinity ? words.seenToTheEnd(sample.runs) : words.seen(sample.runs, k))}
    </p>`;
}

function summary({ mean, median, never, later, endings }: Stopping): Markup {
  const words = text.end.stopping;
  const written =
    median === undefined ? `>${format.whole(endings[0].length - 1)}` : format.whole(median);
  return html`
    <p id="lasting">
      <i class="key truth"></i> ${rich(words.mean(format.amount(mean, 2)))}
      <i class="key guide"></i> ${rich(words.median(written))}
      ${later > 1e-4 ? words.later(format.percent(later)) : nothing}
      ${Number.isFinite(mean.mantissa) ? nothing : rich(words.never(format.percent(never)))}
    </p>`;
}

export function stoppingCard(
  subject: Subject,
  ways: Ending[],
  seen: () => Stops | undefined,
): Card | undefined {
  if (!subject.shows.answer) return undefined;
  const body = () => {
    const job = askStopping(subject);
    const stopping = answerFor(job, { question: { ...subject.shown, k: 0 } });
    if (job.failure) return html`<p class="muted">${job.failure}</p>`;
    if (!stopping) return html`<div class="figure plot">${progressBar(job.progress)}</div>`;
    return [chart(stopping, ways, seen(), subject.shown.k), summary(stopping)];
  };
  return { id: "lasts", title: text.end.stopping.title, body };
}

export function stoppingTable(asker: Asker, ways: Ending[]): Table[] {
  const { endings } = (asker.state.open.includes("lasts") && askStopping(asker).answer) || {};
  if (!endings) return [];
  const row = (_: number, move: number) => [move, ...endings.map((it) => it[move])];
  return [
    {
      id: "lasts",
      rows: () => [["move", ...ways.map(({ id }) => id)], ...Array.from(endings[0], row)],
    },
  ];
}
