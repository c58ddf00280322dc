// What any walk may write or draw on its squares.

import { range } from "d3-array";
import { nothing } from "lit-html";
import { type Arrow, arrowsFrom, type Decimal, type Heatmap, type Square } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { type Geometry, outline } from "../../widgets/board.ts";
import { hasUnit, type Numbers } from "../../widgets/heatmap.ts";
import type { Shown } from "./asking.ts";
import { shownAt } from "./picture/fold.ts";
import { groundAt, isACount, onBoard, type Setting, squareAt } from "./setting.ts";
import type { WalkState } from "./state.ts";

export function numbersOf({ numbers }: WalkState, { query, setting, answer }: Shown): Numbers {
  const isTime = query.view === "survival" && isACount(setting);
  if (query.view === "crowd" || isTime) return "amount";
  if (numbers !== "count") return numbers;
  return answer.rolls ? { outOf: answer.rolls } : "percent";
}

/** Where there are no counts to show, a chance is written as the board would write it. */
export const notationOf = ({ numbers }: WalkState): "percent" | "decimal" =>
  numbers === "decimal" ? numbers : "percent";

/** A term of a sum or a product, to two or three digits, or so many `more`. */
export const writeChance = (state: WalkState, chance: Decimal | number, more = 0): string =>
  state.numbers === "decimal"
    ? format.chance(chance, 3 + more)
    : format.percent(chance, more + (format.toNumber(chance) < 0.1 ? 1 : 0));

/** Where a badge goes so as to leave its square's number clear: how far up and aside, and its size. */
export function cornerOf({ cell, figure }: Geometry): { shift: number; size: number } | undefined {
  if (cell < 2 * figure.least) return undefined;
  return cell < 3.4 * figure.em
    ? { shift: 0.5 * cell, size: 0.62 * cell }
    : { shift: 0.33 * cell, size: 0.34 * cell };
}

/** Says = only where no number of the working has been rounded. */
export function equalsSign(
  state: WalkState,
  numbers: (Decimal | number)[],
  decimals = state.numbers === "decimal" ? 3 : 2,
): string {
  const isWhole = (value: number) =>
    Math.abs(value - Math.round(value)) < 1e-9 && (value >= 1 || value === 0);
  const isExact = (it: Decimal | number) =>
    format.toDecimal(it).exponent === 0 && isWhole(format.toNumber(it) * 10 ** decimals);
  return numbers.every(isExact) ? "=" : "≈";
}

/** The sign before a result, and the result. One that is only a bound, such as >99%, is its own sign. */
export const relation = (sign: string, result: string): [string, string] =>
  /^[<>]/.test(result) ? [result[0], result.slice(1)] : [sign, result];

/** Two chances, with enough digits to show that they differ, as far as six more will. */
export function writeApart(state: WalkState, one: Decimal, other: Decimal): string[] {
  const written = range(7).map((more) => [one, other].map((it) => writeChance(state, it, more)));
  return written.find(([first, second]) => first !== second) ?? written[0];
}

/** Frames a square, if the board has it. */
export function framed(
  geometry: Geometry,
  setting: Setting,
  square: Square | undefined,
  kind: string,
): Markup {
  const own = onBoard(square, setting);
  return own ? outline(geometry, shownAt(setting, own), kind) : nothing;
}

const knownArrows = new WeakMap<Setting, Map<string, Arrow[]>>();

/** Where the moves from a square end. */
export function arrowsOf(setting: Setting, from: Square): Arrow[] {
  const known = knownArrows.get(setting) ?? new Map<string, Arrow[]>();
  const key = `${from.x} ${from.y}`;
  const arrows = known.get(key) ?? arrowsFrom(setting.problem, from);
  knownArrows.set(setting, known.set(key, arrows));
  return arrows;
}

/** Whether no move from the start, or from an open target, lands on another square. */
export const isStuck = (setting: Setting): boolean =>
  [setting.start, setting.to ?? setting.start].some(
    (from) =>
      groundAt(setting, from) === "open" &&
      (from === setting.start || setting.size.height > 1) &&
      arrowsOf(setting, from).every(
        ({ at }) => !onBoard(squareAt(at), setting) || same(squareAt(at), from),
      ),
  );

/** What is needed to read a heatmap: the power of ten that its numbers share, or that it has none. */
export function unitNote(heatmap: Heatmap, numbers: Numbers): Markup {
  const { exponent, merged, size } = heatmap;
  if (merged && size.height > 1) return text.walk.merged;
  return hasUnit(heatmap, numbers) ? rich(text.walk.unit(format.powerOfTen(exponent))) : "";
}

/** What the board's numbers are counted out of, or the power of ten that they share. */
export function scaleNote(state: WalkState, shown: Shown): Markup {
  const numbers = numbersOf(state, shown);
  return typeof numbers === "object"
    ? rich(text.knight.captions.counts(format.whole(numbers.outOf)))
    : unitNote(shown.answer.heatmap, numbers);
}

/** For a strip whose squares are numbers: where a piece is on average, and how far from that. */
export function spreadNote({ setting, answer: { spread } }: Shown): Markup {
  if (!spread || setting.matrix) return nothing;
  const [mean, deviation] = [spread.mean, spread.deviation].map((it) => format.fixed(it, 2));
  return rich(text.walk.spread(mean, deviation, setting.edge === "fall" && setting.meetsEdge));
}
