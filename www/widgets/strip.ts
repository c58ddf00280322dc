// A row of squares with bars above it, arcs below it, and under those a row for every step so far.

import { range, tickStep } from "d3-array";
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Heatmap, History, Square } from "#solver";
import type { Markup } from "../core/puzzle.ts";
import * as format from "../text/format.ts";
import { language } from "../text/index.ts";
import { type Geometry, lines, outline, surface } from "./board.ts";
import type { BoardInput } from "./board-input.ts";
import { colourAt, DIGIT, fittingLabels, ink, type Numbers, tooltip } from "./heatmap.ts";
import { paint } from "./paint.ts";
import { type FigureSize, sized } from "./sized.ts";
import { textAt } from "./text-at.ts";

/** Room is kept for so many steps, so that the first ones do not resize the rows. */
const FEWEST_ROWS = 11;

export interface Strip {
  length: number;
  label: string;
  nameOf(x: number): string;
  /** Without it there are no bars. */
  heatmap?: Heatmap;
  numbers: Numbers;
  /** With it, only these squares' bars have their numbers. */
  only?: Square[];
  /** Room is kept for the steps while they are being worked out. `write` labels a value. */
  steps?: { history: History | undefined; write(value: number, step: number): string };
  /** Draws on the squares. */
  over?(geometry: Geometry): Markup;
  /** Draws in the band that starts at `top`. */
  arcs?(geometry: Geometry, top: number, depth: number): Markup;
  input?: BoardInput;
}

function measure({ length, steps, arcs, heatmap }: Strip, figure: FigureSize) {
  const { em } = figure;
  const left = Math.round(3.4 * em);
  const width = Math.max(1, figure.width - left - (heatmap ? em : 2.4 * em));
  const wide = width / length;
  const height = Math.max(1.7 * em, Math.min(wide, 4 * em, figure.height * 0.14));
  const depth = arcs ? Math.min(figure.height * (steps ? 0.14 : 0.3), 7 * em) : 0;
  const free = figure.height - height - depth - 1.7 * em;
  const top = Math.round(free * (steps ? 0.38 : heatmap ? 1 : arcs ? 0.5 : 0.9));
  const geometry: Geometry = {
    ...{ columns: length, rows: 1, origin: { x: 0, y: 0 }, cell: Math.min(wide, height) },
    ...{ left, top, width, height, figure, hasLegendBelow: true, margin: 2.4 * em },
    x: (column) => left + (column + 0.5) * wide,
    y: (row) => top + (0.5 - row) * height,
  };
  return { geometry, arcsTop: top + height + 1.5 * em, depth };
}

const isLabelled = ({ only }: Strip, at: number): boolean =>
  only?.some(({ x }) => x === at) ?? true;

function bars(strip: Strip, heatmap: Heatmap, geometry: Geometry): Markup {
  const { x, left, top, width, columns, figure } = geometry;
  const [{ em }, { numbers, only }] = [figure, strip];
  const [wide, tallest] = [width / columns, top - 1.7 * em - 2];
  const half = wide > 4 ? wide * 0.38 : Math.max(wide / 2, 0.7);
  const heightOf = (value: number) =>
    value && Math.max(1, Math.min(1, value / heatmap.largest) * tallest);
  const paths = new Map<string, string>();
  heatmap.values.forEach((value, at) => {
    const colour = value < Infinity ? colourAt(heatmap.pixels, at) : "#c9c8c0";
    const bar = `M${x(at) - half} ${top - 2}v${-heightOf(value)}h${2 * half}v${heightOf(value)}z`;
    if (value > 0) paths.set(colour, (paths.get(colour) ?? "") + bar);
  });
  const fitting = fittingLabels(heatmap, numbers, wide, 1.35 * em, figure.least);
  const label = (written: string, at: number) =>
    isLabelled(strip, at)
      ? svg`<text x=${x(at)} y=${top - heightOf(heatmap.values[at]) - 0.9 * em}>${written}</text>`
      : nothing;
  // Where the bars have no room for their numbers, the tallest gives the scale.
  const scale = () => svg`<g class="axis">
    <path class="rules" d="M${left} ${top - 2 - tallest}h${width}" />
    ${textAt(left - 0.3 * em, top - 2 - tallest, largestOf(heatmap, numbers), "end")}
    ${textAt(left - 0.3 * em, top - 0.4 * em, "0", "end")}
  </g>`;
  return svg`
    ${fitting || only ? nothing : scale()}
    ${[...paths].map(([colour, path]) => svg`<path fill=${colour} d=${path} />`)}
    <g class="values on-page" font-size=${fitting?.type ?? nothing}>${fitting?.labels.map(label)}</g>`;
}

function largestOf(heatmap: Heatmap, numbers: Numbers): string {
  const alone = { ...heatmap, values: Float64Array.of(heatmap.largest) };
  return fittingLabels(alone, numbers, 6, 1, 0.72)?.labels[0] ?? "";
}

/** Long names are cut short, and numbers that would collide are left out. */
function names({ nameOf }: Strip, { x, top, width, height, columns, figure }: Geometry): Markup {
  const room = width / columns / figure.em;
  const digits = 0.7 + DIGIT * String(columns).length;
  const step = room >= digits ? 1 : tickStep(0, Math.max((1.6 * digits) / room, 2), 1);
  const most = Math.max(4, Math.floor((room * step) / 0.56));
  const name = (at: number) => {
    const letters = [...nameOf(at)];
    const cut = letters.length > most ? [...letters.slice(0, most - 1), "…"] : letters;
    return textAt(x(at), top + height + 0.8 * figure.em, cut.join(""));
  };
  return svg`<g class="axis names">${range(0, columns, step).map(name)}</g>`;
}

function rows({ steps }: Strip, geometry: Geometry, top: number) {
  const { x, left, width, columns, figure } = geometry;
  const { em } = figure;
  if (!steps?.history || steps.history.pixels.width !== columns) return undefined;
  const { values, stride, pixels } = steps.history;
  const count = values.length / columns;
  const tall = (figure.height - top - 2) / Math.max(count, FEWEST_ROWS);
  const y = (row: number) => top + (row + 0.5) * tall;
  const every = tall >= 1.1 * em ? 1 : tickStep(0, Math.max((1.8 * em) / tall, 2), 1);
  const step = (row: number) =>
    textAt(left - 0.4 * em, y(row), row ? format.whole(row * stride) : "k = 0", "end");

  const labels = () => {
    const written = Array.from(values, (value, index) =>
      value ? steps.write(value, stride * Math.floor(index / columns)) : "",
    );
    const longest = Math.max(...written.map(({ length }) => length));
    const type = Math.min(tall * 0.8, 1.1 * em, (0.92 * width) / columns / (DIGIT * longest));
    const label = (words: string, index: number) =>
      words &&
      textAt(x(index % columns), y(Math.floor(index / columns)), words, ink(pixels, index));
    return type < 0.95 * figure.least
      ? nothing
      : svg`<g font-size=${type}>${written.map(label)}</g>`;
  };
  const grid = { ...geometry, rows: count, top, height: count * tall };
  const draw = () => svg`<g class="steps">
    ${lines({ ...grid, cell: Math.min(tall, width / columns) })}
    <g class="axis">${range(0, count, every).map(step)}</g>
    ${tall >= 0.85 * em && width / columns >= em ? labels() : nothing}
  </g>`;
  return { pixels, draw, box: boxOf(grid) };
}

const boxOf = ({ left, top, width, height }: Geometry): string =>
  `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;

function figure(strip: Strip, size: FigureSize): Markup {
  const { geometry, arcsTop, depth } = measure(strip, size);
  const { heatmap, numbers, input, steps } = strip;
  const { left, top, width, height } = geometry;
  const past = rows(strip, geometry, arcsTop + depth + 0.2 * size.em);
  const shape = [size, language, top, JSON.stringify([numbers, strip.only])];
  const cursor = input?.cursor;
  return html`
    ${past && html`<div class="squares coloured" style=${past.box}><canvas ${paint(past.pixels)}></canvas></div>`}
    <svg width=${size.width} height=${size.height} role="img" aria-label=${strip.label}>
      <rect class="strip-ground" x=${left} y=${top} width=${width} height=${height} />
      <g class="strip-lines">${lines(geometry)}</g>
      ${names(strip, geometry)}
      ${guard([heatmap, ...shape], () => heatmap && bars(strip, heatmap, geometry))}
      ${guard([steps?.history, strip.length, ...shape], () => past?.draw())}
      ${strip.arcs?.(geometry, arcsTop, depth)} ${strip.over?.(geometry)}
      ${cursor ? outline(geometry, cursor, "cursor") : nothing}
      ${cursor && heatmap && isLabelled(strip, cursor.x) ? tooltip(geometry, heatmap, numbers, cursor, strip.nameOf(cursor.x)) : nothing}
    </svg>
    ${input && surface(strip.label, input, geometry, boxOf({ ...geometry, top: 0, height: size.height }))}`;
}

export const strip = (options: Strip): Markup =>
  html`<div class="figure board">${sized((size) => figure(options, size))}</div>`;
