// Where a piece is drawn, which for one that has fallen off is in the margin round the board.

import type { Square } from "#solver";
import type { Geometry } from "../../../widgets/board.ts";
import { shownAt } from "../picture/fold.ts";
import { holdsAPiece, onBoard, type Setting } from "../setting.ts";

export type Point = [number, number];

export const hasFallen = (setting: Setting, at: Square): boolean =>
  !onBoard(at, setting) || !holdsAPiece(setting, at);

/** The margin has two lanes: for one square past the edge, and for more. */
export function pointOf(geometry: Geometry, setting: Setting, square: Square): Point {
  const { x, y, columns, rows, margin } = geometry;
  const at = shownAt(setting, square);
  const along = (place: number, count: number, centre: (place: number) => number): number => {
    const past = Math.max(-place, place - (count - 1));
    if (past <= 0) return centre(place);
    const outwards = Math.sign(centre(place) - centre((count - 1) / 2));
    return centre(place < 0 ? -0.5 : count - 0.5) + outwards * margin * (past > 1 ? 0.72 : 0.32);
  };
  return [along(at.x, columns, x), along(at.y, rows, y)];
}

export const placesOf = (places: Int32Array): Square[] =>
  Array.from({ length: places.length / 2 }, (_, at) => ({
    x: places[2 * at],
    y: places[2 * at + 1],
  }));
