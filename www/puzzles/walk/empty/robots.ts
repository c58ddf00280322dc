// A robot for every square, and the gaps that they leave.

import { range } from "d3-array";
import { nothing, svg } from "lit-html";
import type { Square } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import { arrow } from "../../../widgets/arrow.ts";
import { type Geometry, outline } from "../../../widgets/board.ts";
import { dots } from "../../../widgets/plot.ts";
import type { Pieces, Shown } from "../asking.ts";
import { movesFrom, pinMark } from "../marks.ts";

/** Above this many robots, they jump from square to square instead of gliding. */
const MOST_GLIDING = 400;

const everySquare = ({ columns, rows }: Geometry): Square[] =>
  range(columns * rows).map((index) => ({ x: index % columns, y: Math.floor(index / columns) }));

/** Robots on their squares. Those that share one stand in a ring, and empty squares are marked. */
function crowd(geometry: Geometry, robots: Square[], pace: number): Markup {
  const { x, y, cell, columns, rows } = geometry;
  const sharing = new Array<number>(columns * rows).fill(0);
  const seats = robots.map((robot) => sharing[robot.y * columns + robot.x]++);
  const points = robots.map((robot, index): [number, number] => {
    const together = sharing[robot.y * columns + robot.x];
    const turn = (2 * Math.PI * seats[index]) / together;
    const radius = together > 1 ? cell * (together > 4 ? 0.3 : 0.23) : 0;
    return [x(robot.x) + radius * Math.cos(turn), y(robot.y) + radius * Math.sin(turn)];
  });
  const gaps = everySquare(geometry)
    .filter((_, index) => sharing[index] === 0)
    .map((gap) => `M${x(gap.x - 0.5)} ${y(gap.y + 0.5)}h${cell}v${cell}h${-cell}z`);
  const gliding = ([atX, atY]: [number, number]) => svg`
    <circle class="robot moving" r=${cell * 0.15}
      style="translate: ${atX}px ${atY}px; transition-duration: ${pace * 0.7}ms" />`;
  const drawn =
    pace > 0 && robots.length <= MOST_GLIDING
      ? points.map(gliding)
      : svg`<path class="dots" stroke-width=${cell * 0.36} d=${dots(points)} />`;
  return svg`<path class="gaps" d=${gaps.join("")} />${drawn}`;
}

function steps(geometry: Geometry, shown: Shown, from: Square): Markup {
  if (geometry.cell < 12) return nothing;
  const moves = movesFrom(shown, from).filter(({ to }) => !same(to, from));
  return moves.map(({ to }) => arrow(geometry, from, to, "", 0.24));
}

/** A corner, and if there is room, the middle and an edge. */
function examples({ columns, rows }: Geometry): Square[] {
  const middle = { x: Math.floor(columns / 2), y: Math.floor(rows / 2) };
  const edge = { x: columns - 1, y: Math.floor(rows / 4) };
  return [{ x: 0, y: 0 }, ...(columns > 4 ? [middle, edge] : [])];
}

function followed(geometry: Geometry, robot: Square): Markup {
  const { x, y, cell } = geometry;
  return svg`${outline(geometry, robot, "start")}
    <circle class="followed" r=${Math.max(4, cell * 0.1)}
      cx=${x(robot.x) - cell * 0.28} cy=${y(robot.y) - cell * 0.28} />`;
}

export const pieces: Pieces = {
  onPick: ({ view }) => (view === "follow" ? {} : undefined),

  bare: (screen, shown, cursor) => (geometry) => [
    crowd(geometry, everySquare(geometry), 0),
    (cursor ? [cursor] : examples(geometry)).map((from) => steps(geometry, shown, from)),
    pinMark(geometry, screen.state),
  ],

  onHeatmap({ state }, { query: { view, piece } }, cursor) {
    const isRobotExplained = state.open.includes("why") && !state.pin && !cursor;
    return {
      marks: (geometry) => [
        isRobotExplained ? outline(geometry, piece, "start") : nothing,
        pinMark(geometry, state),
        view === "follow" ? followed(geometry, piece) : nothing,
      ],
    };
  },

  onFilm(_, { shots, pace }) {
    const { places } = shots[shots.length - 1];
    const robots = range(0, places.length, 2).map((at) => ({ x: places[at], y: places[at + 1] }));
    return { under: (geometry) => crowd(geometry, robots, pace) };
  },
};
