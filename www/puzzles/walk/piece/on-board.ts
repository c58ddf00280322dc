// One piece on the board, with its moves.

import { nothing, svg } from "lit-html";
import { type Square, walkPath } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import { arrow } from "../../../widgets/arrow.ts";
import type { Geometry } from "../../../widgets/board.ts";
import { showsTree } from "../../cards/tree.ts";
import type { Pieces, Shown, WalkScreen } from "../asking.ts";
import { drawing } from "../drawings.ts";
import { placesOf } from "../experiment/margin.ts";
import { numbered, walker } from "../experiment/roll.ts";
import { arrowsOf, cornerOf, framed } from "../marks.ts";
import { shownAt } from "../picture/fold.ts";
import { hasBars } from "../picture/index.ts";
import { holdsAPiece, isEndless, onBoard, type Setting, squareAt } from "../setting.ts";

/** The share of a square by which an arrow stops short of a centre. */
const GAP = 0.3;
/** More arrows than this would hide the board, so then the squares are only framed. */
const MOST_ARROWS = 16;

/** While the squares have numbers or pieces in them, the target keeps to a corner. */
export function targetMark({ x, y, cell }: Geometry, setting: Setting, inCorner: boolean): Markup {
  if (!setting.to) return nothing;
  const to = shownAt(setting, setting.to);
  const aside = inCorner || same(setting.to, setting.start) ? cell * 0.33 : 0;
  const radius = aside ? Math.max(cell * 0.12, 5) : Math.max(cell * 0.24, 9);
  const ring = (share: number) => svg`<circle r=${radius * share} stroke-width=${radius * 0.3} />`;
  return svg`<g class="target" transform="translate(${x(to.x) + aside} ${y(to.y) - aside})">
    ${ring(1)}${ring(0.3)}</g>`;
}

function standing(geometry: Geometry, setting: Setting, hasNumbers: boolean): Markup {
  const { x, y, cell } = geometry;
  const corner = hasNumbers ? cornerOf(geometry) : undefined;
  const { shift, size } = corner ?? { shift: 0, size: Math.max(cell * 0.6, 22) };
  const at = shownAt(setting, setting.start);
  return [
    targetMark(geometry, setting, corner !== undefined),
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
    // Only at the end does a square's sum use the numbers of the board that it is on.
    const isAsked =
      state.open.includes("why") &&
      query.view === "survival" &&
      query.question.k === Infinity &&
      setting.ask !== "return";
    const isExplained = isAsked && isGrid && path.length < 2 && !state.isDrawing;
    const explained = onBoard(state.pin, setting) ?? cursor ?? setting.start;
    const frames = (geometry: Geometry) => [
      isExplained ? landings(geometry, setting, explained) : nothing,
      framed(geometry, setting, setting.start, "start"),
    ];
    return {
      marks: (geometry) => (geometry.cell >= 12 && isGrid ? frames(geometry) : nothing),
      over: (geometry) => [along(geometry, setting, path), standing(geometry, setting, isGrid)],
    };
  },

  onFilm({ setting }, { shots, next, pace }) {
    const path = shots.flatMap(({ places }) => placesOf(places));
    const rolled = next && { to: placesOf(next.places)[0], face: next.face };
    return {
      over: (geometry) => [
        targetMark(geometry, setting, true),
        walker(geometry, setting, path, pace),
        rolled && numbered(geometry, setting, path[path.length - 1], rolled),
      ],
    };
  },
};

/** The squares along the tree's open branch, up to the first fall. */
function openBranch(screen: WalkScreen, { query: { question }, setting }: Shown): Square[] {
  if (!showsTree(screen) || isEndless(setting, question.k)) return [];
  return placesOf(
    walkPath(`${question.problem}&k=${question.k}`, Uint32Array.from(screen.state.branch)),
  );
}
