// What any walk may write or draw on its squares.

import { nothing } from "lit-html";
import { arrowsFrom, type Heatmap, type Size, type Square } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { type Geometry, outline } from "../../widgets/board.ts";
import type { Numbers } from "../../widgets/heatmap.ts";
import type { Shown } from "./asking.ts";
import type { WalkState } from "./state.ts";

/** The board on screen may be a frame behind the size in the state, so either may lack a square. */
export const onBoard = (square: Square | undefined, size: Size): Square | undefined =>
  square && square.x < size.width && square.y < size.height ? square : undefined;

export function numbersOf({ numbers }: WalkState, { query, answer: { rolls } }: Shown): Numbers {
  if (query.view === "crowd") return "amount";
  if (numbers !== "count") return numbers;
  return rolls ? { outOf: rolls } : "decimal";
}

export function pinMark(geometry: Geometry, { pin }: WalkState): Markup {
  const square = onBoard(pin, { width: geometry.columns, height: geometry.rows });
  return square ? outline(geometry, square, "pinned") : nothing;
}

/** Where each move from a square ends. One that falls ends off the board. */
export const movesFrom = ({ query }: Shown, from: Square): { to: Square; falls: boolean }[] =>
  arrowsFrom(query.question.rules, from).map(({ jump, to }) => ({
    to: to ?? { x: from.x + jump.dx, y: from.y + jump.dy },
    falls: !to,
  }));

/** What is needed to read a heatmap: the power of ten that its numbers share, or that it has none. */
export function unitNote({ exponent, merged }: Heatmap): Markup {
  if (merged) return text.walk.merged;
  return exponent === 0 ? "" : rich(text.walk.unit(format.powerOfTen(exponent)));
}
