// The bar that says what a heatmap's colours mean.

import { nothing, svg } from "lit-html";
import type { Heatmap, Tick } from "#solver";
import type { Markup } from "../core/puzzle.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import type { Geometry } from "./board.ts";
import { textAt } from "./text-at.ts";

/** The room that a legend takes beside or below a board, in ems. */
export const LEGEND_ROOM = { right: 7, below: 4 };

/** The ticks' labels, and the power of ten that they share. */
function labels({ legend: { ticks, clipped, log } }: Heatmap, percent: boolean) {
  const shared = log || percent ? 0 : ticks[0].value.exponent;
  const label = ({ value }: Tick) => {
    if (shared) return format.brief(value.mantissa);
    if (log && value.exponent < -3) return format.powerOfTen(value.exponent);
    const plain = format.toNumber(value);
    return percent ? `${format.brief(plain * 100)}%` : format.brief(plain);
  };
  const each = ticks.map((tick, index) => (clipped && index === 0 ? "≤ " : "") + label(tick));
  return { each, unit: shared ? `× ${format.powerOfTen(shared)}` : "" };
}

export function legend(
  geometry: Geometry,
  heatmap: Heatmap,
  title: string,
  percent: boolean,
): Markup {
  const { left, top, figure } = geometry;
  const { em } = figure;
  // Beside a board that is thin, the legend is as long as it needs to be.
  const width = geometry.hasLegendBelow
    ? Math.max(geometry.width, Math.min(18 * em, figure.width - left - 3 * em))
    : geometry.width;
  const { height } = geometry;
  const { each, unit } = labels(heatmap, percent);
  const lying = geometry.hasLegendBelow;
  const heading = lying ? [`${title} ${unit}`] : [...title.split("\n"), unit].filter(Boolean);
  const keyRoom = heatmap.hasImpossible ? 2.2 * em : 0.4 * em;
  const barTop = top + (heading.length * 1.2 + 0.8) * em;
  const bar = lying
    ? { x: left + em, y: top + height + 3.1 * em, width: width - 2 * em, height: 0.8 * em }
    : { x: left + width + 1.1 * em, y: barTop, width: em, height: top + height - barTop - keyRoom };
  // Under a small board, the heading and the key spread into the margins.
  const isTight = lying && heatmap.hasImpossible && width < 21 * em;
  const spread = isTight ? Math.min(2.4 * em, figure.width - left - width) : 0;
  const key = lying
    ? { x: left + width - 6.6 * em + spread, y: bar.y - 0.8 * em }
    : { x: bar.x, y: top + height - 0.5 * em };
  const id = lying ? "ramp-across" : "ramp-up";
  const { colours, ticks } = heatmap.legend;

  // A short bar labels only every second or third tick.
  const room = lying ? 0.75 * em * Math.max(...each.map(({ length }) => length)) : 1.2 * em;
  const stride = Math.ceil(
    ((ticks.length - 1) * room) / Math.max(1, lying ? bar.width : bar.height),
  );
  const label = (index: number) => (index % stride ? "" : each[index]);
  const tick = ({ at }: Tick, index: number) =>
    lying
      ? textAt(bar.x + at * bar.width, bar.y + 1.6 * em, label(index))
      : textAt(bar.x + 1.4 * em, bar.y + (1 - at) * bar.height, label(index), "start");
  const headingLine = (line: string, index: number) => {
    const y = lying ? bar.y - 0.8 * em : top + (0.6 + 1.2 * index) * em;
    return textAt(bar.x - spread, y, line, "start");
  };
  const stop = (colour: string, index: number) =>
    svg`<stop offset=${index / (colours.length - 1)} stop-color=${colour} />`;
  return svg`<g class="legend">
    <linearGradient id=${id} x2=${lying ? 1 : 0} y1=${lying ? 0 : 1} y2="0">
      ${colours.map(stop)}
    </linearGradient>
    ${heading.map(headingLine)}
    <rect x=${bar.x} y=${bar.y} width=${bar.width} height=${Math.max(0, bar.height)}
      fill="url(#${id})" />
    ${ticks.map(tick)}
    ${heatmap.hasImpossible ? hatchKey(key.x, key.y, em, heatmap.hasInfinite ? text.end.infinite : text.shell.impossible) : nothing}
  </g>`;
}

function hatchKey(x: number, y: number, em: number, meaning: string): Markup {
  const box = `M0 0h${em}v${em}H0z`;
  const stripes = `M0 ${em / 2}L${em / 2} 0M0 ${em}L${em} 0M${em / 2} ${em}L${em} ${em / 2}`;
  return svg`
    <path class="hatch-key" transform="translate(${x} ${y - em / 2})" d=${box + stripes} />
    ${textAt(x + 1.3 * em, y, meaning, "start")}`;
}
