// A board coloured by value, with the values in the squares while they fit.

import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Heatmap, Square } from "#solver";
import { boundOf, isBelow, valueAt } from "../core/grid.ts";
import type { Markup } from "../core/puzzle.ts";
import * as format from "../text/format.ts";
import { language } from "../text/index.ts";
import { board, type Geometry } from "./board.ts";
import type { BoardInput } from "./board-input.ts";
import { isDragged } from "./dragging.ts";
import { asCanvas, asText, type Ink, type Labels } from "./labels.ts";
import { LEGEND_ROOM, legend } from "./legend.ts";

/** Chances as decimals or percentages; counts out of so many; or amounts that may pass 1. */
export type Numbers = "decimal" | "percent" | "amount" | { outOf: number };

export interface HeatmapView {
  heatmap: Heatmap;
  label: string;
  numbers: Numbers;
  /** The legend's heading, with a line break where it may wrap. Without one there is no legend. */
  legend?: string;
  origin?: Square;
  /** Where the squares have names of their own, the board has no axes. */
  nameOf?(square: Square): string;
  /** Leaves out the values of some squares. */
  labelled?(square: Square): boolean;
  /** Must change whenever `labelled` picks other squares of the same heatmap. */
  labelledKey?: string;
  /** Draws below the values, and above them. */
  marks?(geometry: Geometry): Markup;
  over?(geometry: Geometry): Markup;
  input?: BoardInput;
}

/** A digit's width in ems. */
export const DIGIT = 0.62;

/** A square's value, with more digits than fit in the square. */
export function describeValue(heatmap: Heatmap, square: Square, numbers: Numbers): string {
  const value = valueAt(heatmap, square);
  if (isBelow(heatmap, value)) return `<${format.powerOfTen(boundOf(heatmap))}`;
  if (numbers === "amount" && (value.exponent >= 0 || value.mantissa === Infinity))
    return format.amount(value, 4);
  return numbers === "percent" ? format.percent(value) : format.chance(value, 4);
}

/** The ways to write a square's value, from the fullest to the shortest. */
function writers(
  { exponent, largest, values }: Heatmap,
  numbers: Numbers,
): ((value: number) => string)[] {
  const to = (decimals: number[], certain?: number) =>
    decimals.map((places) => (value: number) => format.bounded(value, places, certain));
  if (typeof numbers === "object") {
    const forms = [format.whole, format.compact];
    return forms.map((write) => (value) => write(value * 10 ** exponent * numbers.outOf));
  }
  if (numbers === "percent" && !hasUnit({ exponent }, numbers)) {
    // The largest has two significant digits.
    const places = Math.max(0, -1 - Math.floor(Math.log10(largest || 1) + exponent));
    // A chance that would be a row of zeros is a bound here, and has its digits in the tooltip.
    const share = (chance: number) =>
      chance > 0 && chance < 1e-4
        ? `<${format.share(Math.max(1e-4, 10 ** (-2 - places)), Math.min(places, 2))}`
        : format.share(chance, places);
    return [(value) => share(value * 10 ** exponent)];
  }
  if (exponent !== 0) return to([2, 1]);
  if (
    numbers === "amount" &&
    values.every((it) => Math.abs(it - Math.round(it)) < 1e-9 && (it > 0.5 || !it))
  )
    return to([0]);
  if (numbers === "amount") return to(largest < 10 ? [3, 2] : [2, 1, 0]);
  const small = largest < 0.1 ? 1 : 0;
  return to([3 + small, 2 + small], 1);
}

/** Whether the squares share a power of ten. Percentages do without it for as long as a headline does. */
export const hasUnit = ({ exponent }: Pick<Heatmap, "exponent">, numbers: Numbers): boolean =>
  exponent !== 0 && (numbers !== "percent" || exponent < -4);

/** The values in their fullest form that fits a width, and the size of type for that. */
export function fittingLabels(
  heatmap: Heatmap,
  numbers: Numbers,
  width: number,
  largestType: number,
  leastType: number,
): { labels: string[]; type: number } | undefined {
  const typeFor = (length: number) => Math.min((width * 0.84) / (DIGIT * length), largestType);
  const fits = (length: number) => typeFor(length) >= leastType;
  // Points and commas are about half as wide as digits, and a percent sign is wider.
  const length = (label: string) =>
    label.length - (/[.,]/.test(label) ? 0.5 : 0) + (label.endsWith("%") ? 0.3 : 0);
  for (const write of fits(1) ? writers(heatmap, numbers) : []) {
    // Writing is slow, so a form is first tried on the largest, and equal values are written once.
    if (heatmap.largest > 0 && !fits(length(write(heatmap.largest)))) continue;
    const written = new Map([...new Set(heatmap.values)].map((value) => [value, write(value)]));
    const longest = Math.max(...Array.from(written.values(), length));
    if (!fits(longest)) continue;
    const labels = Array.from(heatmap.values, (value) => written.get(value) ?? "");
    return { labels, type: Math.max(leastType, Math.floor(2 * typeFor(longest)) / 2) };
  }
  return undefined;
}

export const colourAt = ({ data }: ImageData, pixel: number): string =>
  `rgb(${data.subarray(4 * pixel, 4 * pixel + 3).join()})`;

/** The class of black or white, whichever contrasts more. One of them always reaches 4.5 : 1. */
export function ink({ data }: ImageData, pixel: number): Ink {
  if (data[4 * pixel + 3] === 0) return "on-hatch";
  const [r, g, b] = [0, 1, 2].map(
    (channel) => ((data[4 * pixel + channel] / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > 0.179 ? "on-light" : "on-dark";
}

function values(
  { heatmap, numbers, labelled, nameOf }: HeatmapView,
  geometry: Geometry,
): Labels | undefined {
  const { cell, figure, origin, columns, rows } = geometry;
  const largestType = Math.min(
    Math.max(cell * 0.29, Math.min(cell * 0.5, figure.least)),
    figure.em * 2.4,
  );
  // Squares that show their own names have less room.
  const room = nameOf ? 0.75 * cell : cell;
  const fitting = fittingLabels(heatmap, numbers, room, largestType, figure.least);
  if (!fitting) return undefined;
  const label = (written: string, index: number) => {
    const square = { x: index % columns, y: Math.floor(index / columns) };
    const [x, y] = [origin.x + square.x, origin.y + square.y];
    if (labelled && !labelled({ x, y })) return [];
    const pixel = (rows - 1 - square.y) * columns + square.x;
    return { x: geometry.x(x), y: geometry.y(y), written, ink: ink(heatmap.pixels, pixel) };
  };
  return { type: fitting.type, each: fitting.labels.flatMap(label) };
}

export function tooltip(
  geometry: Geometry,
  heatmap: Heatmap,
  numbers: Numbers,
  square: Square,
  name: string,
): Markup {
  const { cell, figure, left, top } = geometry;
  const label = `${name}:  ${describeValue(heatmap, square, numbers)}`;
  const [width, height] = [figure.em * (1 + 0.6 * label.length), figure.em * 2];
  const x = Math.max(left, Math.min(figure.width - width, geometry.x(square.x) - width / 2));
  const above = geometry.y(square.y) - cell / 2 - height - 8;
  const y = above >= top ? above : geometry.y(square.y) + cell / 2 + 24;
  return svg`<g class="tooltip">
    <rect x=${x} y=${y} width=${width} height=${height} rx="6" />
    <text x=${x + width / 2} y=${y + height / 2}>${label}</text>
  </g>`;
}

export function heatmap(view: HeatmapView): Markup {
  const { heatmap, numbers, input, origin, label, nameOf = format.place } = view;
  const outOf = typeof numbers === "object" ? numbers.outOf : numbers;
  const over = (geometry: Geometry) => {
    const { cell, left, figure } = geometry;
    const drawn = [heatmap, outOf, cell, left, figure, language, view.legend, view.labelledKey];
    const cursor = input?.cursor;
    const crowded = cell < 4 * figure.em || heatmap.exponent !== 0;
    return [
      view.marks?.(geometry),
      guard([...drawn, isDragged()], () => {
        const labels = isDragged() ? undefined : values(view, geometry);
        return labels ? asText(labels) : nothing;
      }),
      guard(
        drawn,
        () =>
          view.legend &&
          legend(
            geometry,
            heatmap,
            view.legend,
            numbers === "percent" && !hasUnit(heatmap, numbers),
          ),
      ),
      view.over?.(geometry),
      cursor && crowded && view.labelled?.(cursor) !== false
        ? tooltip(geometry, heatmap, numbers, cursor, nameOf(cursor))
        : nothing,
    ];
  };
  const aside = view.legend ? LEGEND_ROOM : undefined;
  return board({
    columns: heatmap.size.width,
    rows: heatmap.size.height,
    pixels: heatmap.pixels,
    hatched: heatmap.hasImpossible,
    label,
    origin,
    aside,
    hasNoAxes: Boolean(view.nameOf),
    painted(geometry) {
      const labels = isDragged() && values(view, geometry);
      return labels ? asCanvas(labels, geometry.figure) : nothing;
    },
    over,
    input,
  });
}
