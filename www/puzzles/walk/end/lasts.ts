// "How long does it last?": the chance of stopping on each move, beside what the experiment saw.

import "./end.css";
import { max, nice, range, sum } from "d3-array";
import { html, nothing, svg } from "lit-html";
import type { Sample, Stopping } from "#solver";
import type { Markup, Table } from "../../../core/puzzle.ts";
import { answerFor } from "../../../core/solver.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { card } from "../../../widgets/controls.ts";
import { plot, type Scales } from "../../../widgets/plot.ts";
import { progressBar } from "../../../widgets/progress.ts";
import { textAt } from "../../../widgets/text-at.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import { fold } from "../cards/fold.ts";
import { findingsOf } from "../experiment/findings.ts";
import type { Setting } from "../setting.ts";

/** Where there are more moves than this, each bar stands for several. */
const MOST_BARS = 40;

export const canStop = ({ canFall, flags, ask }: Setting): boolean =>
  ask !== "empty" && (canFall || flags > 0);

/** k has no effect on it, so a drag of k does not ask again. */
export const askStopping = ({ solver, question }: WalkScreen) =>
  solver.want("walkStopping", { question: { ...question, k: 0 } });

function chart(stopping: Stopping, sample: Sample | undefined, k: number): Markup {
  const { falls, flags, mean, median } = stopping;
  const first = flags[0] > 0 ? 0 : 1;
  // An even number, so that a walk that stops only on every other move has no ragged bars.
  const span = falls.length <= MOST_BARS ? 1 : 2 * Math.ceil(falls.length / MOST_BARS / 2);
  const starts = range(first, falls.length, span);
  const within = (chances: ArrayLike<number>, from: number) =>
    sum(range(from, from + span), (at) => chances[at] ?? 0);
  const exact = starts.map((from) => [within(falls, from), within(flags, from)]);
  const counts =
    sample && starts.map((from) => [within(sample.falls, from), within(sample.flags, from)]);
  const seen = counts?.map((pair) => pair.map((count) => count / (sample?.runs ?? 1)));
  const [, top] = nice(
    0,
    (max([...exact, ...(seen ?? [])], ([fall, flag]) => fall + flag) || 1) * (seen ? 1.15 : 1),
    3,
  );

  const draw = ({ x, y, top, bottom, em }: Scales) => {
    const middle = (bar: number) => x(starts[bar] + (span - 1) / 2);
    const wide = 0.84 * (x(first + span) - x(first));
    const stacks = (pairs: number[][], kind: string, from: number, to: number) =>
      ["falls", "flags"].map((fate, part) => {
        const block = ([fall, flag]: number[], bar: number) => {
          const [low, high] = part ? [fall, fall + flag] : [0, fall];
          return high > low
            ? `M${middle(bar) + from * wide} ${y(low)}V${y(high)}h${(to - from) * wide}V${y(low)}z`
            : "";
        };
        return svg`<path class="stop-${fate} ${kind}" d=${pairs.map(block).join("")} />`;
      });
    const longest = String(max(counts ?? [], (pair) => sum(pair))).length;
    const count = ([fall, flag]: number[], bar: number) =>
      fall + flag > 0 && wide > 0.5 * em * longest
        ? textAt(
            middle(bar) + wide / 4,
            y(Math.max(sum(exact[bar]), sum(seen?.[bar] ?? []))) - 0.6 * em,
            String(fall + flag),
            "axis",
            0.85 * em,
          )
        : nothing;
    const upright = (at: number | undefined, kind: string) =>
      at !== undefined && at < falls.length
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
  const words = text.end.lasts;
  return html`
    ${plot({ label: words.chart, x, y: { min: 0, max: top, label: format.briefPercent }, draw })}
    <p class="muted">
      ${span > 1 ? words.grouped(span) : words.eachMove}
      ${falls.some(Boolean) ? html`<i class="key stop-falls"></i> ${words.falls}` : nothing}
      ${flags.some(Boolean) ? html`<i class="key stop-flags"></i> ${words.flags}` : nothing}
      <br>${sample && (k === Infinity ? words.seenToTheEnd(sample.runs) : words.seen(sample.runs, k))}
    </p>`;
}

function summary({ mean, median, never, later, falls }: Stopping): Markup {
  const words = text.end.lasts;
  const written =
    median === undefined ? `>${format.whole(falls.length - 1)}` : format.whole(median);
  return html`
    <p id="lasting">
      <i class="key truth"></i> ${rich(words.mean(format.amount(mean, 2)))}
      <i class="key guide"></i> ${rich(words.median(written))}
      ${later > 1e-4 ? words.later(format.percent(later)) : nothing}
      ${Number.isFinite(mean.mantissa) ? nothing : rich(words.never(format.percent(never)))}
    </p>`;
}

export function lastsCard(screen: WalkScreen, shown: Shown): Markup {
  if (!canStop(shown.setting) || !screen.shows.answer) return nothing;
  const body = () => {
    const job = askStopping(screen);
    const stopping = answerFor(job, { question: { ...shown.query.question, k: 0 } });
    if (job.failure) return html`<p class="muted">${job.failure}</p>`;
    if (!stopping) return html`<div class="figure plot">${progressBar(job.progress)}</div>`;
    // A run that ends on its return, or on a random move, says nothing of when it would stop.
    const sample = shown.setting.ask === "return" ? undefined : findingsOf(screen, shown)?.sample;
    const seen = sample?.standIn?.kind === "earlyShare" ? undefined : sample?.seen;
    return [chart(stopping, seen, shown.query.question.k), summary(stopping)];
  };
  return card({ id: "lasts", title: text.end.lasts.title, body, fold: fold(screen, "lasts") });
}

export function lastsTable(screen: WalkScreen): Table[] {
  const isOpen = canStop(screen.setting) && screen.state.open.includes("lasts");
  const stopping = isOpen && askStopping(screen).answer;
  if (!stopping) return [];
  const row = (fall: number, move: number) => [move, fall, stopping.flags[move]];
  return [
    { id: "lasts", rows: () => [["move", "fall", "flag"], ...Array.from(stopping.falls, row)] },
  ];
}
