// The robots' board: the heatmap, the bare board while the answer is hidden, or one run on film.

import { range } from "d3-array";
import { html, nothing, svg } from "lit-html";
import type { Square } from "#solver";
import type { Markup, Screen } from "../app/puzzle.ts";
import type { Playing } from "../experiment/watch.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { pinMark, walkInput } from "../walk/board.ts";
import { unitNote } from "../walk/cards.ts";
import { arrow } from "../widgets/arrow.ts";
import { board, chequers, type Geometry, outline } from "../widgets/board.ts";
import type { BoardInput } from "../widgets/board-input.ts";
import { describeValue, heatmap, type Numbers } from "../widgets/heatmap.ts";
import { LEGEND_ROOM } from "../widgets/legend.ts";
import { dots } from "../widgets/plot.ts";
import type { Shown } from "./index.ts";
import type { RobotsState } from "./state.ts";

/** Above this many robots, they jump from square to square instead of gliding. */
const MOST_GLIDING = 400;

function numbersOf({ numbers }: RobotsState, { query }: Shown): Numbers {
  if (query.view === "crowd") return "amount";
  return numbers === "percent" ? numbers : "decimal";
}

function input(screen: Screen<RobotsState>, shown: Shown): BoardInput {
  const { state, shows } = screen;
  const { n } = shown.query.problem;
  const value = (square: Square) =>
    describeValue(shown.answer.heatmap, square, numbersOf(state, shown));
  return {
    ...walkInput(screen, n, ({ view }) => (view === "follow" ? {} : undefined)),
    describe: (square) => format.place(square) + (shows.answer ? `, ${value(square)}` : ""),
  };
}

const everySquare = (n: number): Square[] =>
  range(n * n).map((index) => ({ x: index % n, y: Math.floor(index / n) }));

/** Robots on their squares. Those that share one stand in a ring, and empty squares are marked. */
function crowd({ x, y, cell, columns }: Geometry, robots: Square[], pace: number): Markup {
  const sharing = new Array<number>(columns * columns).fill(0);
  const seats = robots.map((robot) => sharing[robot.y * columns + robot.x]++);
  const points = robots.map((robot, index): [number, number] => {
    const together = sharing[robot.y * columns + robot.x];
    const [turn, radius] = [
      (2 * Math.PI * seats[index]) / together,
      together > 1 ? cell * (together > 4 ? 0.3 : 0.23) : 0,
    ];
    return [x(robot.x) + radius * Math.cos(turn), y(robot.y) + radius * Math.sin(turn)];
  });
  const gaps = everySquare(columns)
    .filter((_, index) => sharing[index] === 0)
    .map((gap) => `M${x(gap.x - 0.5)} ${y(gap.y + 0.5)}h${cell}v${cell}h${-cell}z`);
  const glide = ([atX, atY]: [number, number]) =>
    svg`<circle class="robot moving" r=${cell * 0.15} style="translate: ${atX}px ${atY}px; transition-duration: ${pace * 0.7}ms" />`;
  return svg`
    <path class="gaps" d=${gaps.join("")} />
    ${pace > 0 && robots.length <= MOST_GLIDING ? points.map(glide) : svg`<path class="dots" stroke-width=${cell * 0.36} d=${dots(points)} />`}`;
}

function steps(geometry: Geometry, from: Square, n: number): Markup {
  const isNeighbour = ({ x, y }: Square) => Math.abs(x - from.x) + Math.abs(y - from.y) === 1;
  return geometry.cell < 12
    ? nothing
    : everySquare(n)
        .filter(isNeighbour)
        .map((to) => arrow(geometry, from, to, "", 0.24));
}

export function robotsBoard(
  screen: Screen<RobotsState>,
  shown: Shown,
  film: Playing | undefined,
): Markup {
  const { state, shows } = screen;
  const {
    view,
    robot,
    problem: { n },
  } = shown.query;
  const words = text.robots;
  const on = input(screen, shown);
  const bare = { columns: n, rows: n, label: words.bare, aside: LEGEND_ROOM, input: on };

  if (film) {
    const { places } = film.shots[film.shots.length - 1];
    const robots = range(n * n).map((index) => ({
      x: places[2 * index],
      y: places[2 * index + 1],
    }));
    return board({ ...bare, under: (geometry) => crowd(geometry, robots, film.pace) });
  }
  if (!shows.answer) {
    const middle = Math.floor(n / 2);
    const examples = on.cursor
      ? [on.cursor]
      : [
          { x: 0, y: 0 },
          { x: middle, y: middle },
          { x: n - 1, y: Math.floor(n / 4) },
        ];
    const over = (geometry: Geometry) => [
      crowd(geometry, everySquare(n), 0),
      (n > 4 ? examples : examples.slice(0, 1)).map((from) => steps(geometry, from, n)),
      pinMark(geometry, state),
    ];
    return board({ ...bare, under: chequers, over });
  }

  const isRobotExplained = state.open.includes("why") && !state.pin && !on.cursor;
  return heatmap({
    heatmap: shown.answer.heatmap,
    label: words.views[view],
    legend: words.legends[view],
    numbers: numbersOf(state, shown),
    input: on,
    marks: (geometry) => [
      isRobotExplained ? outline(geometry, robot, "start") : nothing,
      pinMark(geometry, state),
      view === "follow" ? followed(geometry, robot) : nothing,
    ],
  });
}

function followed(geometry: Geometry, robot: Square): Markup {
  const { x, y, cell } = geometry;
  return svg`${outline(geometry, robot, "start")}
    <circle class="followed" cx=${x(robot.x) - cell * 0.28} cy=${y(robot.y) - cell * 0.28} r=${Math.max(4, cell * 0.1)} />`;
}

export function robotsCaption(
  { shows }: Screen<RobotsState>,
  { query, answer }: Shown,
  film: Playing | undefined,
): Markup {
  const words = text.robots.captions;
  if (film) {
    const { step } = film.shots[film.shots.length - 1];
    return film.score === undefined ? words.watching(step) : rich(words.ended(step, film.score));
  }
  if (!shows.answer) return words.bare;
  const sums = {
    empty: words.empty(format.bounded(answer.total, 2)),
    occupied: words.occupied(format.bounded(answer.total, 2)),
    crowd: words.crowd(format.whole(answer.total)),
    follow: words.follow(format.place(query.robot)),
  };
  const invitation =
    query.view === "follow" ? html`<span class="invitation">${words.pick}</span>` : "";
  return html`${rich(sums[query.view])} ${unitNote(answer.heatmap)} ${invitation}`;
}
