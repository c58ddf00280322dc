// One piece on the board, with its jumps.

import { nothing, svg } from "lit-html";
import type { Square } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { arrow } from "../../../widgets/arrow.ts";
import { chequers, type Geometry, outline } from "../../../widgets/board.ts";
import { knight } from "../../../widgets/knight.ts";
import { through } from "../../../widgets/plot.ts";
import type { Pieces, Shown } from "../asking.ts";
import { openBranch } from "../cards/tree.ts";
import type { Playing } from "../experiment/watch.ts";
import { movesFrom, onBoard, pinMark } from "../marks.ts";

/** The share of a square by which an arrow stops short of a centre. */
const GAP = 0.3;

/** While the squares have numbers in them, the piece keeps to a corner. */
function pieceOn({ x, y, cell }: Geometry, square: Square, inCorner: boolean): Markup {
  const shift = inCorner ? cell * 0.29 : 0;
  const size = inCorner ? cell * 0.33 : Math.max(cell * 0.6, 22);
  return knight(x(square.x) - shift, y(square.y) - shift, size);
}

/** The arrow of a jump. One that falls off is dashed, and ends just past the edge. */
function jump(geometry: Geometry, from: Square, to: Square, falls: boolean): Markup {
  if (!falls) return arrow(geometry, from, to, "", GAP);
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const beyond = 0.5 + geometry.figure.em / geometry.cell;
  const shareInside = (start: number, by: number, side: number) =>
    ((by > 0 ? side - 1 - start : start) + beyond) / Math.abs(by);
  const inside = Math.min(
    shareInside(from.x, dx, geometry.columns),
    shareInside(from.y, dy, geometry.rows),
  );
  const share = Math.min(1, inside + GAP / Math.hypot(dx, dy));
  return arrow(geometry, from, { x: from.x + dx * share, y: from.y + dy * share }, "falls", GAP);
}

function everyJump(geometry: Geometry, shown: Shown): Markup {
  const from = shown.query.piece;
  if (geometry.cell < 9) return nothing;
  return movesFrom(shown, from).map(({ to, falls }) => [
    falls ? nothing : outline(geometry, to, "landing"),
    jump(geometry, from, to, falls),
  ]);
}

const along = (geometry: Geometry, path: ReturnType<typeof openBranch>): Markup =>
  path.slice(1).map((to, index) => jump(geometry, path[index], to, to.fallen));

function filmed(geometry: Geometry, { shots, pace, score }: Playing): Markup {
  const { x, y, cell, left, top, width, height, figure } = geometry;
  // A piece that falls is drawn just outside the edge that it crossed.
  const within = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));
  const points = shots.map(({ places }): [number, number] => [
    within(x(places[0]), left - figure.em * 0.6, left + width + figure.em),
    within(y(places[1]), top - figure.em * 0.6, top + height + figure.em),
  ]);
  const [atX, atY] = points[points.length - 1];
  return svg`
    <path class="trail" d=${through(points)} />
    <g class="moving ${score === 0 ? "fallen" : ""}"
      style="translate: ${atX}px ${atY}px; transition-duration: ${pace * 0.7}ms">
      ${knight(0, 0, Math.max(Math.min(cell * 0.75, 64), 24))}
    </g>`;
}

export const pieces: Pieces = {
  onPick: ({ pin }) => (pin ? undefined : { branch: [] }),

  bare(screen, shown) {
    const path = openBranch(screen, shown);
    return (geometry) => [
      path.length > 1 ? along(geometry, path) : everyJump(geometry, shown),
      pinMark(geometry, screen.state),
      pieceOn(geometry, shown.query.piece, false),
    ];
  },

  onHeatmap(screen, shown, cursor) {
    const { state } = screen;
    const { view, piece, question } = shown.query;
    const path = openBranch(screen, shown);
    const isExplained =
      state.open.includes("why") && view === "survival" && question.k > 0 && path.length < 2;
    const explained = onBoard(state.pin, question.rules.size) ?? cursor ?? piece;
    const landings = isExplained ? movesFrom(shown, explained).filter(({ falls }) => !falls) : [];
    const frames = (geometry: Geometry) => [
      ...landings.map(({ to }) => outline(geometry, to, "landing")),
      outline(geometry, piece, "start"),
    ];
    return {
      marks: (geometry) => [
        geometry.cell >= 12 ? frames(geometry) : nothing,
        pinMark(geometry, state),
      ],
      over: (geometry) => [
        along(geometry, path),
        pieceOn(geometry, piece, geometry.cell >= 2.4 * geometry.figure.em),
      ],
    };
  },

  onFilm: ({ query }, film) => ({
    under: chequers,
    over: (geometry) => [outline(geometry, query.piece, "start"), filmed(geometry, film)],
  }),
};
