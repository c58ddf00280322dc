// What makes a step for undo: strokes, resizes, other boards, links, and the games that those end.

import type { ChaseState, Drawing, Gesture } from "./state.ts";

const isSameBoard = (a: Drawing, b: Drawing): boolean => a.board === b.board && a.seed === b.seed;

/** Another board, which ends the game on this one, unless its gesture comes back to where it began. */
export function replaced(
  now: ChaseState,
  drawing: Drawing,
  kind?: Gesture["kind"],
): Partial<ChaseState> {
  if (isSameBoard(drawing, now)) return {};
  const { board, seed, uncropped, moves, turn } = now;
  const gesture =
    now.gesture?.kind === kind
      ? now.gesture
      : kind && { kind, began: { board, seed, uncropped, moves, turn } };
  return gesture && isSameBoard(drawing, gesture.began)
    ? gesture.began
    : { ...drawing, moves: "", turn: undefined, gesture };
}

export const withMoves = (moves: string): Partial<ChaseState> => ({
  moves,
  turn: undefined,
  gesture: undefined,
});

/** A game that only goes on loses nothing. */
export const replaces = (last: ChaseState, next: ChaseState): boolean =>
  !isSameBoard(last, next) ||
  !next.moves.startsWith(last.moves) ||
  (last.uncropped !== undefined && next.uncropped === undefined);

export const keep = ({ uncropped, tool, more }: ChaseState): Partial<ChaseState> => ({
  uncropped,
  tool,
  more,
});

/** Someone who draws by keyboard keeps their place through an undo. */
export const inherit = (next: ChaseState, { cursor }: ChaseState): Partial<ChaseState> =>
  next.mode === "edit" ? { cursor } : {};
