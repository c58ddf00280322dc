// A board's numbers, and their table, for the page and the command alike.

import type { Decimal, Heatmap, Square } from "#solver";
import type { Table } from "./puzzle.ts";

export type Numbered = Pick<Heatmap, "size" | "values" | "exponent" | "below">;

export const valueAt = ({ values, size, exponent }: Numbered, { x, y }: Square): Decimal => ({
  mantissa: values[y * size.width + x],
  exponent,
});

/** Whether a value was too small to carry, so that all that is known of it is a bound. */
export const isBelow = ({ below }: Numbered, { mantissa }: Decimal): boolean =>
  mantissa > 0 && mantissa < below;

export const boundOf = ({ below, exponent }: Numbered): number =>
  Math.round(Math.log10(below)) + exponent;

/** With every digit, for a file. With its `grid`, a value that was too small to carry is a bound. */
export function inFull(value: Decimal, grid?: Numbered): string {
  const { mantissa, exponent } = value;
  if (grid && isBelow(grid, value)) return `<1e${boundOf(grid)}`;
  if (Number.isNaN(mantissa)) return "none";
  if (mantissa === Infinity) return "inf";
  if (exponent === 0 || mantissa === 0) return String(mantissa);
  const [leading, power] = mantissa.toExponential().split("e");
  return `${leading}e${Number(power) + exponent}`;
}

/** `names` are those of its squares, if they have any. */
export const gridTable = (grid: Numbered, names: string[]): Table => ({
  id: "grid",
  rows: () => [
    ["x", "y", "value", ...(names.length > 0 ? ["state"] : [])],
    ...Array.from(grid.values, (_, index) => {
      const square = { x: index % grid.size.width, y: Math.floor(index / grid.size.width) };
      const written = inFull(valueAt(grid, square), grid);
      return [square.x, square.y, written, ...(names.length > 0 ? [{ text: names[index] }] : [])];
    }),
  ],
});
