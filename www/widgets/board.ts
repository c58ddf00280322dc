// A board of squares with axes. A canvas holds one pixel a square, and an SVG over it holds all that
// has to be sharp. It knows no puzzle.

import { range, tickStep } from "d3-array";
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Square } from "#solver";
import type { Markup } from "../core/puzzle.ts";
import { text } from "../text/index.ts";
import { type BoardInput, boardListeners } from "./board-input.ts";
import { paint } from "./paint.ts";
import { type FigureSize, sized } from "./sized.ts";
import { textAt } from "./text-at.ts";

/** Where the squares are, in pixels of the figure. */
export interface Geometry {
  columns: number;
  rows: number;
  /** The square at the bottom left. */
  origin: Square;
  /** A square's shorter side. */
  cell: number;
  left: number;
  top: number;
  width: number;
  height: number;
  figure: FigureSize;
  hasLegendBelow: boolean;
  /** The room round the squares, for what has fallen off them. */
  margin: number;
  /** The centre of a column or a row, which may lie off the board. */
  x(column: number): number;
  y(row: number): number;
}

export interface Board {
  columns: number;
  rows: number;
  /** For a window on a larger board: the square at its bottom left. */
  origin?: Square;
  /** One pixel for each square shown. */
  pixels?: ImageData;
  /** Hatching shows through transparent pixels. It is slow to paint, so set this only if needed. */
  hatched?: boolean;
  /** What a screen reader calls the picture. */
  label: string;
  /** Draws in HTML, above the squares and below the SVG. */
  painted?(geometry: Geometry): Markup;
  /** Draws in SVG: below the lines between the squares, and above them. */
  under?(geometry: Geometry): Markup;
  over?(geometry: Geometry): Markup;
  /** Room for `over` to draw a legend in, in ems: to the right, or below if there is more room there. */
  aside?: { right: number; below: number };
  /** Leaves out the numbers of the rows and the columns. */
  hasNoAxes?: boolean;
  /** Puts a margin in the place of the axes and the legend. */
  hasMargin?: boolean;
  input?: BoardInput;
}

function measure(
  { columns, rows, origin = { x: 0, y: 0 }, aside, hasMargin }: Board,
  figure: FigureSize,
): Geometry {
  const { em } = figure;
  const margin = hasMargin ? Math.round(Math.min(3.6 * em, figure.height * 0.12)) : 0;
  const left = margin || Math.round(em * (0.75 + 0.55 * String(origin.y + rows - 1).length));
  const top = margin || 3;
  // A legend takes less room below than beside, so it goes there even if the fit is nearly even.
  const hasLegendBelow = figure.height / rows > (0.88 * figure.width) / columns;
  const [right, below] = hasLegendBelow ? [0, aside?.below ?? 0] : [aside?.right ?? 0, 0];
  const room = Math.min(
    (figure.width - left - (margin || 3 + right * em)) / columns,
    (figure.height - top - (margin || (1.5 + below) * em)) / rows,
  );
  // Whole pixels keep the squares equal, while that wastes little room.
  const cell = room >= 12 ? Math.floor(room) : Math.max(room, 0.01);
  const [width, height] = [cell * columns, cell * rows];
  const x = (column: number) => left + (column - origin.x + 0.5) * cell;
  const y = (row: number) => top + height - (row - origin.y + 0.5) * cell;
  return {
    columns,
    rows,
    origin,
    cell,
    left,
    top,
    width,
    height,
    figure,
    hasLegendBelow,
    margin,
    x,
    y,
  };
}

function axes({ columns, rows, origin, cell, left, top, height, figure, x, y }: Geometry): Markup {
  const widest = String(Math.max(origin.x + columns, origin.y + rows) - 1).length;
  const apart = (figure.em * (0.6 + 0.6 * widest)) / cell;
  const step = apart <= 1 ? 1 : tickStep(0, Math.max(apart * 1.6, 5), 1);
  // On tiny squares a piece is larger than its square, and in a far corner it would cover a number.
  const crowded = cell < 4 ? Math.floor(apart / 2) : 0;
  const marked = (first: number, count: number) =>
    range(first, first + Math.max(1, count - crowded)).filter((at) => at % step === 0);
  const number = (at: number) => String(at).replace("-", "−");
  const below = (at: number) => textAt(x(at), top + height + figure.em * 0.85, number(at));
  const beside = (at: number) => textAt(left - figure.em * 0.45, y(at), number(at), "end");
  return svg`<g class="axis">
    ${marked(origin.x, columns).map(below)} ${marked(origin.y, rows).map(beside)}
  </g>`;
}

export function lines({ columns, rows, cell, left, top, width, height }: Geometry): Markup {
  const each = (count: number, length: number, line: (offset: number) => string) =>
    cell < 9
      ? ""
      : Array.from({ length: count - 1 }, (_, index) => line(((index + 1) * length) / count)).join(
          "",
        );
  const path =
    each(columns, width, (offset) => `M${left + offset} ${top}v${height}`) +
    each(rows, height, (offset) => `M${left} ${top + offset}h${width}`);
  return svg`
    <path class="gridlines" d=${path} stroke-opacity=${cell < 24 ? 0.35 : 1} />
    <rect class="rim" x=${left} y=${top} width=${width} height=${height} />`;
}

function margin({ left, top, width, height, margin }: Geometry): Markup {
  const frame = (by: number) =>
    `M${left - by} ${top - by}h${width + 2 * by}v${height + 2 * by}h${-width - 2 * by}z`;
  return svg`<path class="margin" d=${frame(margin) + frame(0)} />`;
}

/** The dark squares of a chessboard, for a board that has no colours of its own. */
export function chequers({ left, top, width, height, cell }: Geometry): Markup {
  if (cell < 4) return nothing;
  const id = `chequers-${Math.round(cell)}-${left}-${Math.round(height)}`;
  return svg`
    <pattern id=${id} patternUnits="userSpaceOnUse" x=${left} y=${top + height}
      width=${2 * cell} height=${2 * cell}>
      <path class="chequer" d="M0 ${cell}h${2 * cell}V0H${cell}v${2 * cell}H0z" />
    </pattern>
    <rect x=${left} y=${top} width=${width} height=${height} fill="url(#${id})" />`;
}

/** A frame around a square, visible on any colour and never too small to see. */
export function outline({ cell, x, y }: Geometry, square: Square, kind: string): Markup {
  const [wide, tall] = [x(1) - x(0), y(0) - y(1)].map((side) => Math.max(side - 3, 10));
  const frame = (part: string) => svg`<rect class=${part} x=${x(square.x) - wide / 2}
    y=${y(square.y) - tall / 2} width=${wide} height=${tall} rx=${Math.min(wide, tall) / 10} />`;
  const weight = cell < 40 ? "thin" : "";
  return svg`<g class="outline ${kind} ${weight}">${frame("halo")}${frame("line")}</g>`;
}

function figure(board: Board, size: FigureSize): Markup {
  const geometry = measure(board, size);
  const { left, top, width, height, cell, columns, rows, origin } = geometry;
  const { pixels, input } = board;
  const box = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  const isFine = cell * devicePixelRatio < 2;
  const shape = [columns, rows, origin.x, origin.y, cell, size.em, left, board.hasNoAxes];
  return html`
    <div class="squares ${pixels ? "coloured" : ""} ${board.hatched ? "hatched" : ""}" style=${box}>
      ${pixels && html`<canvas class=${isFine ? "blended" : ""} ${paint(pixels)}></canvas>`}
    </div>
    ${board.painted?.(geometry)}
    <svg width=${size.width} height=${size.height} role="img" aria-label=${board.label}>
      ${board.hasMargin ? margin(geometry) : nothing} ${board.under?.(geometry)} ${guard(shape, () => [lines(geometry), board.hasNoAxes || board.hasMargin ? nothing : axes(geometry)])}
      ${board.over?.(geometry)}
      ${input?.cursor ? outline(geometry, input.cursor, "cursor") : nothing}
    </svg>
    ${input ? surface(board.label, input, geometry, box) : nothing}`;
}

export function surface(label: string, input: BoardInput, geometry: Geometry, box: string): Markup {
  const on = boardListeners(input, geometry);
  const spoken = input.cursor && on.byKeyboard() ? input.describe(input.cursor) : "";
  return html`
    <div class="surface ${input.paints ? "paints" : ""}" style=${box} tabindex="0"
      role="application" aria-label="${label} ${input.hint ?? text.shell.boardKeys}"
      @pointerdown=${on.down} @pointermove=${on.move} @pointerup=${on.up} @pointerleave=${on.leave}
      @pointercancel=${on.leave} @keydown=${on.key} @focus=${on.focus} @blur=${on.blur}>
      <span class="unseen" aria-live="polite">${spoken}</span>
    </div>`;
}

export const board = (options: Board): Markup =>
  html`<div class="figure board">${sized((size) => figure(options, size))}</div>`;
