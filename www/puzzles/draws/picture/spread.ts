// A quantity's distribution as bars, and under them, a row for each number of draws so far.

import { cumsum, max, range, ticks } from "d3-array";
import { html, nothing } from "lit-html";
import type { DrawsSpread } from "#solver";
import type { Markup, Stages } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { plain } from "../../../text/rich.ts";
import { paint } from "../../../widgets/paint.ts";
import { through } from "../../../widgets/plot.ts";
import { type FigureSize, sized } from "../../../widgets/sized.ts";
import { textAt } from "../../../widgets/text-at.ts";
import { isEvent } from "../question/phrase.ts";
import { labelName, quantity } from "../question/sentence.ts";
import { actOf, type Setting } from "../setting.ts";

export interface SpreadView {
  setting: Setting;
  spread: DrawsSpread;
  shows: Stages;
  hasCurves: boolean;
}

export function spreadCaption({ setting, spread, shows, hasCurves }: SpreadView): string {
  const { moments, rest, pixels, span, normal } = spread;
  const words = text.draws.pictures;
  const [mean, deviation] =
    moments?.map((it) => format.amount(Math.abs(it) < 1e-12 ? 0 : it, 2)) ?? [];
  return [
    moments && shows.answer && text.walk.spread(mean, deviation, false),
    hasCurves && shows.answer
      ? `${normal ? words.normal : ""} ${words.running}`
      : pixels && words.rows,
    setting.given && words.conditional,
    span > 1 && words.grouped(span),
    rest > 1e-6 && shows.answer && words.rest(format.percent(rest)),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The columns to name: round numbers where there are some, and never so many that they touch. */
function named(values: string[], most: number): number[] {
  if (values.length <= most) return range(values.length);
  const [first, last] = [values[0], values[values.length - 1]].map(Number);
  const round = ticks(first, last, most / 1.6).map((it) => values.indexOf(String(it)));
  const isEven = last - first === values.length - 1 && round.every((it) => it >= 0);
  return isEven ? round : range(0, values.length, Math.ceil(values.length / most));
}

function figure(
  { setting, spread, shows, hasCurves }: SpreadView,
  { width, height, em }: FigureSize,
): Markup {
  const { values, chances, counted, normal, pixels, steps } = spread;
  const [left, top, floor] = [3.6 * em, 1.4 * em, height - 2.9 * em];
  const column = Math.min((width - left - 2.6 * em) / values.length, width / 5);
  const right = left + column * values.length;
  const rowsHeight = pixels ? Math.min(0.5 * (floor - top), (height / 15) * steps.length) : 0;
  const bottom = floor - rowsHeight - (pixels ? 0.6 * em : 0);
  const curves = hasCurves && shows.answer;
  const tallest = Math.max(max(chances) ?? 0, (curves && normal && max(normal)) || 0) || 1;
  const x = (at: number) => left + (at + 0.5) * column;
  const y = (chance: number) => bottom - (chance / tallest) * (bottom - top);
  const half = column > 4 ? 0.46 * column : 0.5 * column;
  const bars = (heights: Float64Array) =>
    Array.from(heights, (it, at) =>
      it > 0
        ? `M${x(at) - half} ${bottom}V${Math.min(y(it), bottom - 1)}h${2 * half}V${bottom}z`
        : "",
    ).join("");
  const names = values.map((it) =>
    it.length > 9 ? `${labelName(setting, it).slice(0, 8)}…` : labelName(setting, it),
  );
  const most = Math.max(
    2,
    Math.floor((right - left) / (((max(names, (it) => it.length) ?? 1) * 0.62 + 0.8) * em)),
  );
  const value = (chance: number, at: number) =>
    chance >= 1e-4
      ? textAt(x(at), y(chance) - 0.7 * em, format.share(chance, 1), "on-page")
      : nothing;
  const levels = shows.answer ? ticks(0, tallest, Math.max(2, (bottom - top) / em / 4)) : [];
  const rowAt = (at: number) => floor - ((at + 0.5) * rowsHeight) / steps.length;
  const rows = range(
    0,
    steps.length,
    Math.ceil((steps.length * 1.8 * em) / (rowsHeight || 1) / 5) * (steps.length > 6 ? 5 : 1),
  );
  const running = Array.from(cumsum(chances), (it, at): [number, number] => [
    x(at),
    y(it * tallest),
  ]);
  const subject = isEvent(setting.subject) ? "" : plain(quantity(setting, setting.subject));
  const place = `left: ${left}px; top: ${floor - rowsHeight}px; width: ${right - left}px; height: ${rowsHeight}px`;
  return html`
    ${pixels && html`<div class="squares" style=${place}><canvas aria-hidden="true" ${paint(pixels)}></canvas></div>`}
    <svg width=${width} height=${height} role="img" aria-label="${actOf(setting).view}: ${subject}">
      <path class="rules" d=${levels.map((it) => `M${left} ${y(it)}H${right}`).join("")} />
      <path class="column possible" d=${bars(chances)} />
      <path class="column counted ${column > 4 ? "" : "dense"}" d=${shows.sum ? bars(counted) : ""} />
      ${shows.answer && column > 3.2 * em ? Array.from(chances, value) : nothing}
      <path class="curve" d=${curves && normal ? through(Array.from(normal, (it, at) => [x(at), y(it)])) : ""} />
      <path class="curve running" d=${curves ? through(running) : ""} />
      <g class="axis">
        ${levels.slice(pixels ? 1 : 0).map((it) => textAt(left - 0.4 * em, y(it), format.briefPercent(it), "end"))}
        ${curves ? [0.5, 1].map((it) => textAt(right + 0.2 * em, y(it * tallest), format.briefPercent(it), "start", 0.85 * em)) : nothing}
        ${pixels ? rows.map((at) => textAt(left - 0.4 * em, rowAt(at), `${at ? "" : "k = "}${steps[at]}`, "end")) : nothing}
        ${named(values, most).map((at) => textAt(x(at), floor + 0.9 * em, names[at]))}
        ${textAt((left + right) / 2, floor + 2.3 * em, subject.length > width / em / 0.6 ? "" : subject)}
      </g>
    </svg>`;
}

export const spreadPicture = (view: SpreadView): Markup =>
  html`<div class="figure drawing">${sized((size) => figure(view, size))}</div>`;
