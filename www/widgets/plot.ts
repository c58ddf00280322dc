// Axes and grid lines for a chart. What is plotted is up to the caller.

import { ticks } from "d3-array";
import { html } from "lit-html";
import type { Markup } from "../core/puzzle.ts";
import * as format from "../text/format.ts";
import { type FigureSize, sized } from "./sized.ts";
import { textAt } from "./text-at.ts";

export interface Axis {
  min: number;
  max: number;
  /** Ticks fall on whole numbers only. */
  whole?: boolean;
  label?(value: number): string;
  /** No ticks at all. */
  bare?: boolean;
}

export interface Scales {
  x(value: number): number;
  y(value: number): number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  em: number;
}

export interface Plot {
  label: string;
  x: Axis;
  y: Axis;
  draw(scales: Scales): Markup;
  /** Makes the plot draggable. It gets the x under the pointer, and `undefined` on release. */
  drag?(x: number | undefined): void;
}

function marks({ min, max, whole, bare, label = format.brief }: Axis, count: number) {
  const values = bare ? [] : ticks(min, max, Math.max(2, count));
  return values
    .filter((value) => !whole || Number.isInteger(value))
    .map((value) => ({ value, label: label(value) }));
}

function figure(plot: Plot, { width, height, em }: FigureSize): Markup {
  const across = marks(plot.x, Math.floor(width / em / 8));
  const up = marks(plot.y, Math.floor(height / em / 3.2));
  const widest = Math.max(3, ...up.map(({ label }) => label.length));
  const [left, right] = [em * (0.9 + 0.55 * widest), width - 1.7 * em];
  const [top, bottom] = [0.7 * em, height - 1.6 * em];
  const share = ({ min, max }: Axis, value: number) =>
    Math.max(0, Math.min(1, (value - min) / (max - min || 1)));
  const x = (value: number) => left + share(plot.x, value) * (right - left);
  const y = (value: number) => bottom - share(plot.y, value) * (bottom - top);

  const drag = (event: PointerEvent) => {
    const target = event.currentTarget as Element;
    if (!plot.drag) return;
    if (event.type === "pointerdown") target.setPointerCapture(event.pointerId);
    // A finger that has not moved sideways yet may be starting to scroll.
    if (event.type === "pointerdown" && event.pointerType === "touch") return;
    if (!target.hasPointerCapture(event.pointerId)) return;
    const along = (event.clientX - target.getBoundingClientRect().left - left) / (right - left);
    plot.drag(plot.x.min + Math.max(0, Math.min(1, along)) * (plot.x.max - plot.x.min));
  };
  return html`
    <svg width=${width} height=${height} role="img" aria-label=${plot.label}
      class=${plot.drag ? "draggable" : ""} @pointerdown=${drag} @pointermove=${drag}
      @pointerup=${drag} @lostpointercapture=${() => plot.drag?.(undefined)}>
      <path class="rules" d=${up.map(({ value }) => `M${left} ${y(value)}H${right}`).join("")} />
      <g class="axis">
        ${across.map(({ value, label }) => textAt(x(value), bottom + em, label))}
        ${up.map(({ value, label }) => textAt(left - 0.6 * em, y(value), label, "end"))}
      </g>
      ${plot.draw({ x, y, left, right, top, bottom, em })}
    </svg>`;
}

export const plot = (options: Plot): Markup =>
  html`<div class="figure plot">${sized((size) => figure(options, size))}</div>`;

/** An SVG path through points. */
export const through = (points: [number, number][]): string =>
  points.map(([x, y], index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");

/** An SVG path that round line caps turn into a dot at each point. */
export const dots = (points: [number, number][]): string =>
  points.map(([x, y]) => `M${x.toFixed(1)} ${y.toFixed(1)}h0`).join("");
