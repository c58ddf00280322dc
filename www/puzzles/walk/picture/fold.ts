// A long strip drawn as a snake: along a row, up one, and back along the next.

import type { Heatmap, Size, Square } from "#solver";
import type { BoardInput } from "../../../widgets/board-input.ts";
import { everySquare, type Setting } from "../setting.ts";

export const shownSize = ({ size, fold }: Setting): Size =>
  fold ? { width: Math.min(fold, size.width), height: Math.ceil(size.width / fold) } : size;

/** Where a square is drawn. */
export function shownAt({ fold }: Setting, square: Square): Square {
  if (!fold) return square;
  const y = Math.floor(square.x / fold);
  const along = square.x - y * fold;
  return { x: y % 2 ? fold - 1 - along : along, y: y + square.y };
}

/** The square that is drawn here. In the last row it may be past the strip's end. */
export const squareShown = ({ fold }: Setting, { x, y }: Square): Square =>
  fold ? { x: y * fold + (y % 2 ? fold - 1 - x : x), y: 0 } : { x, y };

const foldedMaps = new WeakMap<Heatmap, Heatmap>();

export function folded(setting: Setting, heatmap: Heatmap): Heatmap {
  if (!setting.fold) return heatmap;
  const size = shownSize(setting);
  const known = foldedMaps.get(heatmap);
  if (known?.size.width === size.width) return known;
  const values = new Float64Array(size.width * size.height);
  const rgba = new Uint8ClampedArray(4 * values.length);
  for (const square of everySquare(setting)) {
    const { x, y } = shownAt(setting, square);
    values[y * size.width + x] = heatmap.values[square.x];
    const colour = heatmap.pixels.data.subarray(4 * square.x, 4 * square.x + 4);
    rgba.set(colour, 4 * ((size.height - 1 - y) * size.width + x));
  }
  const result = { ...heatmap, size, values, pixels: new ImageData(rgba, size.width) };
  foldedMaps.set(heatmap, result);
  return result;
}

/** The same input, for a board whose squares are where the snake puts them. */
export function foldedInput(setting: Setting, input: BoardInput): BoardInput {
  if (!setting.fold) return input;
  const own = (shown: Square) => ({
    x: Math.min(squareShown(setting, shown).x, setting.size.width - 1),
    y: 0,
  });
  return {
    ...input,
    cursor: input.cursor && shownAt(setting, input.cursor),
    home: shownAt(setting, input.home),
    point: (shown) => input.point(shown && own(shown)),
    pick: (shown, how) => input.pick(own(shown), how),
    describe: (shown) => input.describe(own(shown)),
  };
}
