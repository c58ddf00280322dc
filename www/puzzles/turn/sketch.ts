// A distribution, drawn with a finger before it is revealed. Only its shape counts, so there is no scale.

import { max, range, sum } from "d3-array";
import { html, nothing } from "lit-html";
import type { Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { type FigureSize, sized } from "../../widgets/sized.ts";
import { textAt } from "../../widgets/text-at.ts";
import type { Desk } from "./state.ts";

/** Heights are whole numbers up to this. */
const TALLEST = 100;

const within = (value: number, most: number): number =>
  Math.max(0, Math.min(most, Math.round(value)));

/** Where the finger last was, as a column and a height. */
let last: [number, number] | undefined;

function figure(desk: Desk, { width, height, em }: FigureSize): Markup {
  const { exercise, naming, typed, shows, attention, type, attend } = desk;
  const { cells } = exercise;
  const heights = cells.map((_, at) => Number(typed[at]) || 0);
  const names = cells.map((it) => naming.nameOf(it, exercise));
  const [column, top, floor] = [width / cells.length, 1.4 * em, height - 1.8 * em];
  // Once the truth is beside it, the sketch is given the same area.
  const own = shows.answer
    ? heights.map((it) => (it * sum(cells, (bar) => bar.value)) / (sum(heights) || 1))
    : heights;
  const most = shows.answer ? (max([...own, ...cells.map((it) => it.value)]) ?? 1) : TALLEST;
  const y = (value: number) => floor - (value / most) * (floor - top);
  const bars = (all: number[]) =>
    all
      .map((it, at) =>
        it > 0 ? `M${(at + 0.05) * column} ${floor}V${y(it)}h${0.9 * column}V${floor}z` : "",
      )
      .join("");
  const draw = (event: PointerEvent) => {
    const surface = event.currentTarget as Element;
    if (event.type === "pointerdown") surface.setPointerCapture(event.pointerId);
    if (shows.answer || !surface.hasPointerCapture(event.pointerId)) return;
    const box = surface.getBoundingClientRect();
    const at = within((event.clientX - box.left) / column - 0.5, cells.length - 1);
    const to = within(((floor - event.clientY + box.top) / (floor - top)) * TALLEST, TALLEST);
    // A quick stroke passes over columns, which take heights on its way.
    const [from, was] = (event.type === "pointermove" && last) || [at, to];
    const along = (it: number) => [
      it,
      String(Math.round(to + ((was - to) * (it - at)) / (from - at || 1))),
    ];
    type(Object.fromEntries(range(Math.min(from, at), Math.max(from, at) + 1).map(along)));
    last = [at, to];
  };
  const at = attention?.at ?? 0;
  const press = (event: KeyboardEvent) => {
    const [along, up] =
      { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 5], ArrowDown: [0, -5] }[event.key] ??
      [];
    if (along === undefined || shows.answer) return;
    event.preventDefault();
    attend({ at: within(at + along, cells.length - 1) });
    type({ [at]: String(within(heights[at] + up, TALLEST)) });
  };
  const every = Math.ceil((((max(names, (it) => it.length) ?? 1) * 0.62 + 0.8) * em) / column);
  const named = range(0, cells.length, every > 2 ? 5 * Math.ceil(every / 5) : every);
  const middle = (at: number) => (at + 0.5) * column;
  return html`
    <svg width=${width} height=${height} tabindex="0" role="application" aria-label=${text.turn.sketchKeys}
      @pointerdown=${draw} @pointermove=${draw} @keydown=${press}>
      <path class="lanes" d=${bars(cells.map(() => most))} />
      <path class="cursor" d=${bars(cells.map((_, it) => (it === at ? most : 0)))} />
      <path class="true" d=${shows.answer ? bars(cells.map((it) => it.value)) : ""} />
      <path class="drawn ${shows.answer ? "beside-truth" : ""}" d=${bars(own)} />
      ${shows.answer && column > 3.2 * em ? cells.map((it, at) => textAt(middle(at), y(Math.max(it.value, own[at])) - 0.7 * em, format.share(it.value, 1), "on-page")) : nothing}
      <g class="axis">${named.map((it) => textAt(Math.max(middle(it), 0.4 * em), floor + em, names[it]))}</g>
    </svg>
    <span class="unseen" aria-live="polite">${attention ? `${names[at]}: ${heights[at]}` : ""}</span>`;
}

export const sketch = (desk: Desk): Markup =>
  html`<div class="figure sketch">${sized((size) => figure(desk, size))}</div>`;

export function sketchCaption({ exercise: { overlap }, naming, shows }: Desk): Markup {
  const { how, overlap: shared, key } = text.turn;
  const told = overlap === undefined ? key : shared(format.percent(overlap, 0));
  return html`<b>${naming.about("position", false)}.</b> ${shows.answer ? told : how.sketch}`;
}
