// The robots on their squares, and the gaps that they leave.

import { nothing, svg } from "lit-html";
import type { Robots, Square } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import { arrow } from "../../../widgets/arrow.ts";
import type { Geometry } from "../../../widgets/board.ts";
import { textAt } from "../../../widgets/text-at.ts";
import type { Pieces } from "../asking.ts";
import { crowd, gaps } from "../experiment/crowd.ts";
import { placesOf } from "../experiment/margin.ts";
import { arrowsOf, cornerOf, framed } from "../marks.ts";
import { shownAt } from "../picture/fold.ts";
import { hasBars } from "../picture/index.ts";
import { everySquare, groundAt, type Setting, squareAt } from "../setting.ts";

/** Robots that were put down by hand, with their number where there are several. */
function placed(geometry: Geometry, setting: Setting, hasNumbers: boolean): Markup {
  const { x, y, cell, figure } = geometry;
  const centred = { shift: 0, size: Math.max(cell * 0.6, 1.1 * figure.em) };
  const { shift, size } = (hasNumbers && cornerOf(geometry)) || centred;
  const radius = size / 2;
  const badge = ({ square, count }: Robots) => {
    const at = shownAt(setting, square);
    const type = (radius * 2.6) / (1 + String(count).length * 0.75);
    return svg`<g class="placed" transform="translate(${x(at.x) - shift} ${y(at.y) - shift})">
      <circle r=${radius} />${textAt(0, 0, String(count), undefined, type)}</g>`;
  };
  return setting.robots?.map(badge);
}

function steps(geometry: Geometry, setting: Setting, from: Square): Markup {
  if (geometry.cell < 12 || hasBars(setting) || setting.fold) return nothing;
  const step = ({ at, falls }: { at: [number, number]; falls: boolean }) => {
    const to = squareAt(at);
    if (setting.slides || same(to, from)) return framed(geometry, setting, to, "landing");
    return arrow(geometry, from, to, falls ? "falls" : "", 0.24);
  };
  return arrowsOf(setting, from).map(step);
}

/** For the robots' own puzzle a corner, and if there is room, the middle and an edge. */
function examples({ isOwn, start, size: { width, height } }: Setting): Square[] {
  const middle = { x: Math.floor(width / 2), y: Math.floor(height / 2) };
  const edge = { x: width - 1, y: Math.floor(height / 4) };
  return isOwn ? [{ x: 0, y: 0 }, ...(width > 4 ? [middle, edge] : [])] : [start];
}

function followed(geometry: Geometry, setting: Setting): Markup {
  const { x, y, cell } = geometry;
  const at = shownAt(setting, setting.start);
  return svg`${framed(geometry, setting, setting.start, "start")}
    <circle class="followed" r=${Math.max(4, cell * 0.1)}
      cx=${x(at.x) - cell * 0.28} cy=${y(at.y) - cell * 0.28} />`;
}

export const pieces: Pieces = {
  isMovedByPicking: ({ view }) => view === "follow",

  bare(_, { setting }, cursor) {
    const open = everySquare(setting).filter((square) => groundAt(setting, square) === "open");
    return {
      marks: () => nothing,
      over: (geometry) => [
        placed(geometry, setting, false) ?? crowd(geometry, setting, open, 0),
        (cursor ? [cursor] : examples(setting)).map((from) => steps(geometry, setting, from)),
      ],
    };
  },

  onHeatmap({ state }, { query: { view }, setting }, cursor) {
    const isRobotExplained = state.open.includes("why") && !state.pin && !cursor;
    return {
      marks: (geometry) => [
        isRobotExplained ? framed(geometry, setting, setting.start, "start") : nothing,
        view === "follow" ? followed(geometry, setting) : nothing,
      ],
      over: (geometry) => placed(geometry, setting, !hasBars(setting)),
    };
  },

  onFilm({ setting }, { shots, pace }) {
    const robots = placesOf(shots[shots.length - 1].places);
    return {
      marks: (geometry) => gaps(geometry, setting, robots),
      over: (geometry) => crowd(geometry, setting, robots, pace),
    };
  },
};
