// Many pieces on one board. Those that share a square crowd on it, or on a strip, stack above it.

import { max } from "d3-array";
import { nothing, svg } from "lit-html";
import type { Square } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import type { Geometry } from "../../../widgets/board.ts";
import { isDragged } from "../../../widgets/dragging.ts";
import { textAt } from "../../../widgets/text-at.ts";
import { drawing } from "../drawings.ts";
import { hasBars } from "../picture/index.ts";
import { everySquare, holdsAPiece, onBoard, type Setting } from "../setting.ts";
import { hasFallen, type Point, pointOf } from "./margin.ts";

/** Above this many, they are dots that jump from square to square instead of gliding. */
const MOST_DRAWN = 300;
const MOST_DRAWN_WHILE_RESIZED = 100;
/** The turn between seeds in a sunflower, which packs any number evenly. */
const GOLDEN_ANGLE = 2.39996;
const FEWEST_COUNTED = 4;

const keyOf = ({ x, y }: Square) => `${x} ${y}`;

/** A thousand of these are much quicker to paint than round dots. */
function octagons(centres: Point[], width: number): string {
  const [side, cut] = [0.414 * width, 0.293 * width].map((it) => it.toFixed(1));
  const shape = `h${side}l${cut} ${cut}v${side}l-${cut} ${cut}h-${side}l-${cut}-${cut}v-${side}z`;
  const corner = ([x, y]: Point) =>
    `M${(x - 0.207 * width).toFixed(1)} ${(y - width / 2).toFixed(1)}`;
  return centres.map((it) => corner(it) + shape).join("");
}

/** `pace` is how long a move takes, in milliseconds. */
export function crowd(
  geometry: Geometry,
  setting: Setting,
  places: Square[],
  pace: number,
): Markup {
  const { cell, top, margin, figure } = geometry;
  const { em } = figure;
  const isRobots = setting.ask === "empty";
  const sharing = new Map<string, { at: Square; count: number }>();
  const seats = places.map((at) => {
    const count = sharing.get(keyOf(at))?.count ?? 0;
    sharing.set(keyOf(at), { at, count: count + 1 });
    return count;
  });
  const isStacked = (at: Square) => hasBars(setting) && onBoard(at, setting) !== undefined;
  const tallest = max(sharing.values(), ({ at, count }) => (isStacked(at) ? count : 0)) ?? 0;

  const seated = (at: Square, index: number): { point: Point; size: number } => {
    const [[x, y], seat] = [pointOf(geometry, setting, at), seats[index]];
    const count = sharing.get(keyOf(at))?.count ?? 1;
    if (isStacked(at)) {
      const size = Math.max(8, Math.min(cell * 0.7, 2 * em));
      return {
        point: [x, top - size * 0.6 - seat * Math.min(size, (top - size - 1.5 * em) / tallest)],
        size,
      };
    }
    const room = onBoard(at, setting) ? cell : Math.min(cell, margin * 0.75);
    const radius = count > 1 ? room * 0.36 * Math.sqrt((seat + 0.6) / (count + 0.4)) : 0;
    const turn = count < 5 ? (2 * Math.PI * seat) / count + 0.5 : GOLDEN_ANGLE * seat;
    const size = Math.max(isRobots ? 6 : 13, room * (count === 1 ? 0.66 : count < 5 ? 0.46 : 0.38));
    return { point: [x + radius * Math.cos(turn), y + radius * Math.sin(turn)], size };
  };
  if (places.length > (isDragged("n") ? MOST_DRAWN_WHILE_RESIZED : MOST_DRAWN)) {
    const left = places.flatMap((at, index) =>
      hasFallen(setting, at) ? [] : [seated(at, index).point],
    );
    return svg`<path class="specks" d=${octagons(left, Math.max(3, cell * 0.36))} />`;
  }

  const piece = (at: Square, index: number) => {
    const { point, size } = seated(at, index);
    return svg`<g class="moving ${hasFallen(setting, at) ? "fallen" : ""}"
      style="translate: ${point[0]}px ${point[1]}px; transition-duration: ${pace * 0.7}ms">
      <g>${drawing(isRobots ? "robot" : setting.piece, 0, 0, size)}</g></g>`;
  };
  const label = ({ at, count }: { at: Square; count: number }) => {
    const [x, y] = pointOf(geometry, setting, at);
    if (isStacked(at))
      return cell > 1.3 * em
        ? textAt(
            x,
            seated(
              at,
              places.findIndex(
                (it, index) => keyOf(it) === keyOf(at) && seats[index] === count - 1,
              ),
            ).point[1] -
              1.6 * em,
            String(count),
          )
        : nothing;
    const isCounted = count >= FEWEST_COUNTED && cell >= 2 * em && onBoard(at, setting);
    return isCounted ? textAt(x + cell * 0.44, y + cell * 0.33, String(count), "end") : nothing;
  };
  return svg`${places.map(piece)}<g class="square-numbers counts">${[...sharing.values()].map(label)}</g>`;
}

export function emptySquares(setting: Setting, robots: Square[]): Square[] {
  const taken = new Set(robots.map(keyOf));
  return everySquare(setting).filter((it) => holdsAPiece(setting, it) && !taken.has(keyOf(it)));
}

/** The empty squares are shaded, and where there is room, numbered in reading order. */
export function gaps(geometry: Geometry, setting: Setting, robots: Square[]): Markup {
  const { x, y, cell, figure } = geometry;
  const [wide, tall] = [x(1) - x(0), y(0) - y(1)];
  const points = emptySquares(setting, robots)
    .map((it) => pointOf(geometry, setting, it))
    .sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  const shade = ([x, y]: Point) => `M${x - wide / 2} ${y - tall / 2}h${wide}v${tall}h${-wide}z`;
  const number = (point: Point, index: number) => textAt(...point, String(index + 1));
  return svg`<path class="gaps" d=${points.map(shade).join("")} />
    <g class="axis gap-numbers" font-size=${Math.max(figure.em, Math.min(cell * 0.36, 2 * figure.em))}>
      ${cell >= 2 * figure.em ? points.map(number) : nothing}
    </g>`;
}
