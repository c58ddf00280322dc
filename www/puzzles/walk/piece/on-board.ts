// One piece on the board, with its moves.

import { nothing, svg } from "lit-html";
import type { Square } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import { arrow } from "../../../widgets/arrow.ts";
import type { Geometry } from "../../../widgets/board.ts";
import { through } from "../../../widgets/plot.ts";
import type { Pieces } from "../asking.ts";
import { openBranch } from "../cards/tree.ts";
import { drawing } from "../drawings.ts";
import type { Playing } from "../experiment/watch.ts";
import { arrowsOf, framed } from "../marks.ts";
import { shownAt } from "../picture/fold.ts";
import { hasBars } from "../picture/index.ts";
import { holdsAPiece, onBoard, type Setting, squareAt } from "../setting.ts";

/** The share of a square by which an arrow stops short of a centre. */
const GAP = 0.3;
/** More arrows than this would hide the board, so then the squares are only framed. */
const MOST_ARROWS = 16;

/** While the squares have numbers in them, the piece and its target keep to their corners. */
function standing({ x, y, cell }: Geometry, setting: Setting, inCorner: boolean): Markup {
  const shift = inCorner ? cell * 0.29 : 0;
  const size = inCorner ? cell * 0.33 : Math.max(cell * 0.6, 22);
  const at = shownAt(setting, setting.start);
  const target = (to: Square) => {
    const aside = same(to, at) ? cell * 0.29 : shift;
    const radius = aside ? Math.max(cell * 0.12, 5) : size * 0.4;
    const ring = (share: number) =>
      svg`<circle r=${radius * share} stroke-width=${radius * 0.3} />`;
    return svg`<g class="target" transform="translate(${x(to.x) + aside} ${y(to.y) - aside})">
      ${ring(1)}${ring(0.3)}</g>`;
  };
  return [
    setting.to ? target(shownAt(setting, setting.to)) : nothing,
    drawing(setting.piece, x(at.x) - shift, y(at.y) - shift, size),
  ];
}

/** The arrow of a move. One that falls is dashed, and if it leaves the board, ends just past the edge. */
function move(geometry: Geometry, setting: Setting, start: Square, end: Square): Markup {
  const [from, to] = [start, end].map((square) => shownAt(setting, square));
  if (same(from, to)) return nothing;
  if (onBoard(end, setting))
    return arrow(geometry, from, to, holdsAPiece(setting, end) ? "" : "falls", GAP);
  if (setting.fold) return nothing;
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

const landings = (geometry: Geometry, setting: Setting, from: Square): Markup =>
  arrowsOf(setting, from).map(({ at }) => framed(geometry, setting, squareAt(at), "landing"));

function everyMove(geometry: Geometry, setting: Setting): Markup {
  if (geometry.cell < 9 || hasBars(setting)) return nothing;
  const arrows = arrowsOf(setting, setting.start);
  const drawn = arrows.length > MOST_ARROWS || setting.slides || setting.fold ? [] : arrows;
  return [
    landings(geometry, setting, setting.start),
    drawn.map(({ at }) => move(geometry, setting, setting.start, squareAt(at))),
  ];
}

const along = (geometry: Geometry, setting: Setting, path: Square[]): Markup =>
  path.slice(1).map((to, index) => move(geometry, setting, path[index], to));

export const lastPlace = ({ shots }: Playing): Square => {
  const [x, y] = shots[shots.length - 1].places;
  return { x, y };
};

export const hasFallen = (setting: Setting, at: Square): boolean =>
  !onBoard(at, setting) || !holdsAPiece(setting, at);

function filmed(geometry: Geometry, setting: Setting, film: Playing): Markup {
  const { x, y, cell, left, top, width, height, figure } = geometry;
  // A piece that falls is drawn just outside the edge that it crossed.
  const within = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));
  const points = film.shots.map(({ places }): [number, number] => {
    const at = shownAt(setting, { x: places[0], y: places[1] });
    return [
      within(x(at.x), left - figure.em * 0.6, left + width + figure.em),
      within(y(at.y), top - figure.em * 0.6, top + height + figure.em),
    ];
  });
  const [atX, atY] = points[points.length - 1];
  const isFallen = film.score !== undefined && hasFallen(setting, lastPlace(film));
  return svg`
    <path class="trail" d=${through(points)} />
    <g class="moving ${isFallen ? "fallen" : ""}"
      style="translate: ${atX}px ${atY}px; transition-duration: ${film.pace * 0.7}ms">
      <g>${drawing(setting.piece, 0, 0, Math.max(Math.min(cell * 0.75, 64), 24))}</g>
    </g>`;
}

export const pieces: Pieces = {
  isMovedByPicking: ({ pin }) => !pin,

  bare(screen, shown) {
    const { setting } = shown;
    const path = openBranch(screen, shown);
    return {
      over: (geometry) => [
        path.length > 1 ? along(geometry, setting, path) : everyMove(geometry, setting),
        standing(geometry, setting, false),
      ],
    };
  },

  onHeatmap(screen, shown, cursor) {
    const { state } = screen;
    const { setting, query } = shown;
    const path = openBranch(screen, shown);
    const isGrid = !hasBars(setting);
    const isAsked =
      state.open.includes("why") &&
      query.view === "survival" &&
      (query.question.k > 0 || setting.ask === "return");
    const isExplained = isAsked && isGrid && path.length < 2 && !state.isDrawing;
    const explained = onBoard(state.pin, setting) ?? cursor ?? setting.start;
    const frames = (geometry: Geometry) => [
      isExplained ? landings(geometry, setting, explained) : nothing,
      framed(geometry, setting, setting.start, "start"),
    ];
    return {
      marks: (geometry) => (geometry.cell >= 12 && isGrid ? frames(geometry) : nothing),
      over: (geometry) => [
        along(geometry, setting, path),
        standing(geometry, setting, isGrid && geometry.cell >= 2.4 * geometry.figure.em),
      ],
    };
  },

  onFilm: ({ setting }, film) => ({
    over: (geometry) => [
      framed(geometry, setting, setting.start, "start"),
      filmed(geometry, setting, film),
    ],
  }),
};
