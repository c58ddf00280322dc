// The knight's board: the heatmap, the bare board while the answer is hidden, or one run on film.

import { html, nothing, svg } from "lit-html";
import { knightJumps, type Square } from "#solver";
import type { Markup, Screen } from "../app/puzzle.ts";
import { same } from "../app/same.ts";
import type { Playing } from "../experiment/watch.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { onBoard, pinMark, walkInput } from "../walk/board.ts";
import { unitNote } from "../walk/cards.ts";
import { arrow } from "../widgets/arrow.ts";
import { board, chequers, type Geometry, outline } from "../widgets/board.ts";
import type { BoardInput } from "../widgets/board-input.ts";
import { describeValue, heatmap, type Numbers } from "../widgets/heatmap.ts";
import { LEGEND_ROOM } from "../widgets/legend.ts";
import { through } from "../widgets/plot.ts";
import type { Shown } from "./index.ts";
import { piece } from "./piece.ts";
import type { KnightState } from "./state.ts";
import { openBranch } from "./tree.ts";

function numbersOf({ numbers }: KnightState, { answer: { rolls } }: Shown): Numbers {
  if (numbers !== "count") return numbers;
  return rolls ? { outOf: rolls } : "decimal";
}

function input(screen: Screen<KnightState>, shown: Shown): BoardInput {
  const { n, start } = shown.query.problem;
  const words = text.knight.board;
  return {
    ...walkInput(screen, n, ({ pin }) => (pin ? undefined : { branch: [] })),
    hint: words.keys,
    describe: (square) =>
      [
        format.place(square),
        screen.shows.answer && describeValue(shown.answer.heatmap, square, "decimal"),
        same(square, start) && words.knightHere,
      ]
        .filter(Boolean)
        .join(", "),
  };
}

/** While the squares have numbers in them, the knight keeps to a corner. */
function knightOn(geometry: Geometry, square: Square, inCorner: boolean): Markup {
  const { x, y, cell } = geometry;
  const shift = inCorner ? cell * 0.29 : 0;
  const size = inCorner ? cell * 0.33 : Math.max(cell * 0.6, 22);
  return piece(x(square.x) - shift, y(square.y) - shift, size);
}

/** The arrow of a jump. One that falls off is dashed, and ends just past the edge. */
function jump(geometry: Geometry, from: Square, to: Square, falls: boolean): Markup {
  const gap = 0.3;
  if (!falls) return arrow(geometry, from, to, "", gap);
  const beyond = 0.5 + geometry.figure.em / geometry.cell;
  const shareInside = (start: number, end: number) =>
    ((end > start ? geometry.columns - 1 - start : start) + beyond) / Math.abs(end - start);
  const share = Math.min(
    1,
    Math.min(shareInside(from.x, to.x), shareInside(from.y, to.y)) + gap / Math.hypot(1, 2),
  );
  const end = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  return arrow(geometry, from, end, "falls", gap);
}

function jumps(geometry: Geometry, from: Square, n: number): Markup {
  if (geometry.cell < 9) return nothing;
  return knightJumps(from, n).map(({ to: [x, y], onBoard: lands }) => [
    lands ? outline(geometry, { x, y }, "landing") : nothing,
    jump(geometry, from, { x, y }, !lands),
  ]);
}

function filmed(geometry: Geometry, { shots, pace, score }: Playing): Markup {
  const { x, y, cell, left, top, width, height, figure } = geometry;
  // A knight that falls is drawn just outside the edge that it crossed.
  const within = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));
  const points = shots.map(({ places }): [number, number] => [
    within(x(places[0]), left - figure.em * 0.6, left + width + figure.em),
    within(y(places[1]), top - figure.em * 0.6, top + height + figure.em),
  ]);
  const [atX, atY] = points[points.length - 1];
  return svg`
    <path class="trail" d=${through(points)} />
    <g class="moving ${score === 0 ? "fallen" : ""}" style="translate: ${atX}px ${atY}px; transition-duration: ${pace * 0.7}ms">
      ${piece(0, 0, Math.max(Math.min(cell * 0.75, 64), 24))}
    </g>`;
}

export function knightBoard(
  screen: Screen<KnightState>,
  shown: Shown,
  film: Playing | undefined,
): Markup {
  const { state, shows } = screen;
  const { view, problem } = shown.query;
  const { n, start } = problem;
  const words = text.knight;
  const on = input(screen, shown);
  const path = openBranch(screen, shown);
  const branch = (geometry: Geometry) =>
    path.slice(1).map((to, index) => jump(geometry, path[index], to, to.fallen));

  if (film || !shows.answer) {
    const over = (geometry: Geometry) =>
      film
        ? [outline(geometry, start, "start"), filmed(geometry, film)]
        : [
            path.length > 1 ? branch(geometry) : jumps(geometry, start, n),
            pinMark(geometry, state),
            knightOn(geometry, start, false),
          ];
    return board({
      columns: n,
      rows: n,
      label: words.board.bare,
      under: chequers,
      over,
      aside: LEGEND_ROOM,
      input: on,
    });
  }

  const isExplained =
    state.open.includes("why") && view === "survival" && problem.k > 0 && path.length < 2;
  const explained = onBoard(state.pin, n) ?? on.cursor ?? start;
  const landings = isExplained ? knightJumps(explained, n).filter((jump) => jump.onBoard) : [];
  const frames = (geometry: Geometry) => [
    ...landings.map(({ to: [x, y] }) => outline(geometry, { x, y }, "landing")),
    outline(geometry, start, "start"),
  ];
  return heatmap({
    heatmap: shown.answer.heatmap,
    label: words.views[view],
    legend: words.legends[view],
    numbers: numbersOf(state, shown),
    input: on,
    marks: (geometry) => [
      geometry.cell >= 12 ? frames(geometry) : nothing,
      pinMark(geometry, state),
    ],
    over: (geometry) => [
      branch(geometry),
      knightOn(geometry, start, geometry.cell >= 2.4 * geometry.figure.em),
    ],
  });
}

export function knightCaption(
  { state, shows }: Screen<KnightState>,
  shown: Shown,
  film: Playing | undefined,
): Markup {
  const words = text.knight.captions;
  if (film) {
    const { step } = film.shots[film.shots.length - 1];
    if (film.score === undefined) return words.watching(step);
    return rich(film.score ? words.survived(step) : words.fell(step));
  }
  if (!shows.answer) return words.bare;
  const { chance, fallen, heatmap } = shown.answer;
  const numbers = numbersOf(state, shown);
  const sums = {
    survival: words.survival,
    position: words.position(format.percent(chance), format.share(fallen, 2)),
    survivors: words.survivors,
  };
  const nothingLeft = heatmap.largest === 0;
  const unit =
    typeof numbers === "object"
      ? rich(words.counts(format.whole(numbers.outOf)))
      : unitNote(heatmap);
  const tooLong = state.numbers === "count" && numbers === "decimal" && !nothingLeft;
  return html`${rich(nothingLeft ? words.nothing[shown.query.view] : sums[shown.query.view])} ${unit} ${tooLong ? words.countsTooLong : nothing}`;
}
