// Where a state diagram's circles, arrows and labels go. No label is put over a state or another label.

import { cross, greatest, min, range } from "d3-array";
import { type Placed, placer } from "../apart.ts";
import type { FigureSize } from "../sized.ts";

export type Point = [number, number];

export interface Link {
  from: number;
  to: number;
  label: string;
}

export interface Curve<Arrow extends Link> {
  arrow: Arrow;
  /** The four points of a cubic curve, from the rim of one circle to that of the other. */
  points: Point[];
  /** Missing where there is no room for it. */
  label: Placed | undefined;
}

export interface Layout<Arrow extends Link> {
  radius: number;
  centres: Point[];
  curves: Curve<Arrow>[];
  /** The size of the arrows' labels. */
  type: number;
  /** From pixels to a place. */
  placeOf(point: Point): Point;
}

/** With more arrows than this, only those of one state have their chances. */
const MOST_LABELLED = 40;
const ALONG = [0.5, 0.38, 0.62, 0.28, 0.72, 0.2, 0.8, 0.12, 0.88];

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const bearing = (from: Point, to: Point): number =>
  Math.atan2(to[1] - from[1], to[0] - from[0]);
export const towards = ([x, y]: Point, turn: number, far: number): Point => [
  x + far * Math.cos(turn),
  y + far * Math.sin(turn),
];

export function along(points: Point[], t: number): Point {
  const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  const axis = (at: number) => points.reduce((sum, it, index) => sum + weights[index] * it[at], 0);
  return [axis(0), axis(1)];
}

/** A place is from 0 to 100 across and down. A short line of states goes from left to right, and others go round. */
export function firstPlaces(count: number, arrows: Link[]): Point[] {
  if (count === 1) return [[50, 50]];
  if (count <= 7 && arrows.every(({ from, to }) => Math.abs(from - to) <= 1))
    return range(count).map((at) => [
      Math.round((100 * at) / (count - 1)),
      count < 4 ? 50 : 80 - 60 * (at % 2),
    ]);
  const turn = (at: number) => (2 * Math.PI * (at + 0.5)) / count + Math.PI / 2;
  const round = range(count).map((at) => towards([0, 0], turn(at), 1));
  const spread = (value: number, axis: number) => {
    const all = round.map((it) => it[axis]);
    return Math.round((100 * (value - Math.min(...all))) / (Math.max(...all) - Math.min(...all)));
  };
  return round.map(([x, y]) => [spread(x, 0), spread(y, 1)]);
}

/** The place that is furthest from those that are taken. */
export const freePlace = (taken: Point[]): Point =>
  greatest(cross(range(0, 101, 25), range(0, 101, 25)), (it) =>
    min(taken, (other) => distance(it, other)),
  ) ?? [50, 50];

/** The circles are as large as the space between them allows, with a margin for their loops. */
function circles(places: Point[], { width, height, em }: FigureSize) {
  const fitted = (radius: number) => {
    const margin = (side: number) => Math.min(1.75 * radius + 1.1 * em, 0.3 * side);
    const [left, top] = [margin(width), margin(height)];
    const centres = places.map(
      ([x, y]): Point => [
        left + (x * (width - 2 * left)) / 100,
        top + (y * (height - 2 * top)) / 100,
      ],
    );
    const placeOf = ([x, y]: Point): Point =>
      [(x - left) / (width - 2 * left), (y - top) / (height - 2 * top)].map((it) =>
        Math.round(100 * Math.max(0, Math.min(1, it))),
      ) as Point;
    const gap =
      min(cross(centres, centres), ([a, b]) => (a === b ? undefined : distance(a, b))) ?? Infinity;
    return { radius, centres, placeOf, fits: gap >= 3.3 * radius };
  };
  const largest = Math.min(width, height) / 8.5;
  return (
    range(12)
      .map((step) => fitted(largest * 0.9 ** step))
      .find((it) => it.fits) ?? fitted(largest / 3.2)
  );
}

function between(one: Point, other: Point, radius: number, bend: number): Point[] {
  const [turn, length] = [bearing(one, other), distance(one, other)];
  const [start, end] = [
    towards(one, turn - bend, radius),
    towards(other, turn + Math.PI + bend, radius + 2),
  ];
  const reach = Math.max(0, length - 2 * radius) / 3 + Math.abs(bend) * 0.12 * length;
  return [
    start,
    towards(start, turn - bend, reach),
    towards(end, turn + Math.PI + bend, reach),
    end,
  ];
}

function loop(centre: Point, radius: number, turn: number): Point[] {
  const [start, end] = [
    towards(centre, turn - 0.45, radius),
    towards(centre, turn + 0.45, radius + 2),
  ];
  return [
    start,
    towards(start, turn - 0.5, 1.15 * radius),
    towards(end, turn + 0.5, 1.15 * radius),
    end,
  ];
}

/** The labels of the state that is `lit` have the first pick of the room. */
export function layOut<Arrow extends Link>(
  places: Point[],
  arrows: Arrow[],
  lit: number,
  size: FigureSize,
): Layout<Arrow> {
  const { radius, centres, placeOf } = circles(places, size);
  const type = Math.max(size.least, Math.min(1.35 * size.em, 0.42 * radius));
  const pairs = new Set(arrows.map(({ from, to }) => from * places.length + to));
  const has = (from: number, to: number) => pairs.has(from * places.length + to);
  const middle: Point = [size.width / 2, size.height / 2 + 1];

  function pointsOf({ from, to }: Link): Point[] {
    const [one, other] = [centres[from], centres[to]];
    if (from === to) {
      const neighbours = centres.filter(
        (it, at) =>
          at !== from && (has(from, at) || has(at, from) || distance(it, one) < 4 * radius),
      );
      const room = (turn: number) => {
        const tip = towards(one, turn, 2 * radius + type);
        const isInside =
          Math.abs(tip[0] - middle[0]) < middle[0] - type &&
          Math.abs(tip[1] - middle[1]) < middle[1];
        const crowding = Math.max(0, ...neighbours.map((it) => Math.cos(turn - bearing(one, it))));
        return Number(isInside) - 2 * crowding + 0.3 * Math.cos(turn - bearing(middle, one));
      };
      return loop(
        one,
        radius,
        greatest(range(-Math.PI / 2, 1.4 * Math.PI, Math.PI / 4), room) ?? 0,
      );
    }
    // Each arrow of a pair bends to its own left, and any arrow bends round a state that is in its way.
    const bends = has(to, from) ? [0.3, 0.6, 0.9, 1.2] : [0, 0.4, -0.4, 0.8, -0.8, 1.2, -1.2];
    const isClear = (points: Point[]) =>
      ALONG.every((t) =>
        centres.every(
          (it, at) => at === from || at === to || distance(it, along(points, t)) > 1.15 * radius,
        ),
      );
    return between(
      one,
      other,
      radius,
      bends.find((bend) => isClear(between(one, other, radius, bend))) ?? bends[0],
    );
  }

  const curves = arrows.map(
    (arrow): Curve<Arrow> => ({ arrow, points: pointsOf(arrow), label: undefined }),
  );
  const place = placer(1.15 * type);
  const isFree = ({ x, y, width }: Placed) =>
    Math.abs(x - middle[0]) <= middle[0] - width / 2 &&
    Math.abs(y - middle[1]) <= middle[1] - 0.55 * type &&
    centres.every(
      ([cx, cy]) =>
        Math.hypot(
          Math.max(0, Math.abs(x - cx) - width / 2),
          Math.max(0, Math.abs(y - cy) - 0.5 * type),
        ) > radius,
    );
  const isSparse = arrows.length <= MOST_LABELLED;
  const dots = isSparse
    ? curves.map(({ points }) => range(0, 1, 0.04).map((t) => along(points, t)))
    : [];
  const own = curves.filter(({ arrow }) => arrow.from === lit);
  for (const curve of new Set([...own, ...(isSparse ? curves : [])])) {
    const width = (0.6 * curve.arrow.label.length + 0.25) * type;
    const spot = ([t, aside]: [number, number]): Placed => {
      const turn =
        bearing(along(curve.points, t - 0.01), along(curve.points, t + 0.01)) - Math.PI / 2;
      const clearance =
        Math.abs(Math.cos(turn)) * (width / 2) + Math.abs(Math.sin(turn)) * 0.55 * type + 2;
      const [x, y] = towards(along(curve.points, t), turn, aside * clearance);
      return { x, y, width };
    };
    const isClear =
      (margin: number) =>
      ({ x, y }: Placed) =>
        dots.every(
          (line, at) =>
            curves[at] === curve ||
            line.every(
              (it) =>
                Math.abs(it[0] - x) > width / 2 + margin || Math.abs(it[1] - y) > type / 2 + margin,
            ),
        );
    const spots = (aside: number) => ALONG.map((t) => spot([t, aside])).filter(isFree);
    // A label beside its arrow could be taken for that of another, unless it is well away from them.
    const [on, beside] = [spots(0), [...spots(1), ...spots(-1)]];
    const apart = arrows.length <= 12 ? beside.slice(0, 5).filter(isClear(0.8 * type)) : [];
    curve.label = place([
      ...apart,
      ...on.filter(isClear(2)),
      ...beside.filter(isClear(2)),
      ...on,
      ...beside,
    ]);
  }
  return { radius, centres, curves, type, placeOf };
}
