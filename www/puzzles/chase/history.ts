// Undo and redo: of strokes, resizes, other boards, links, and the games that those end.

import { chaseResized, limit } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import {
  keptHistory,
  travelButtons,
  travelKey,
  travelled,
  type Way,
  withPast,
} from "../../widgets/history.ts";
import {
  boardOf,
  type ChaseScreen,
  type ChaseState,
  type Drawing,
  FIRST_BOARD,
  type Gesture,
  type Snapshot,
  sideOf,
  sizeLimit,
} from "./state.ts";

const snapshotOf = ({ board, seed, uncropped, moves }: Snapshot): Snapshot => ({
  board,
  seed,
  uncropped,
  moves,
});

const isSameBoard = (a: Drawing, b: Drawing): boolean => a.board === b.board && a.seed === b.seed;

/** The history in which `now` is one undo away. */
const remembered = (now: ChaseState): Pick<ChaseState, "past" | "future" | "gesture"> => ({
  ...withPast(now, snapshotOf(now)),
  gesture: undefined,
});

/**
 * Another board, which ends the game on this one. All the changes of one gesture are undone
 * together, and one that comes back to where it began changes nothing, and keeps the game.
 */
export function replaced(
  now: ChaseState,
  drawing: Drawing,
  kind?: Gesture["kind"],
): Partial<ChaseState> {
  if (isSameBoard(drawing, now)) return {};
  const next = { ...drawing, moves: "", turn: undefined };
  const { gesture, past, future, turn } = now;
  if (!gesture || gesture.kind !== kind)
    return {
      ...next,
      ...remembered(now),
      gesture: kind && { kind, before: { past, future, turn } },
    };
  const start = snapshotOf(past[past.length - 1]);
  return isSameBoard(drawing, start) ? { ...start, ...gesture.before, gesture: undefined } : next;
}

/** Other moves on the same board. If any of the game is dropped, it is one undo away. */
export const withMoves = (now: ChaseState, moves: string): Partial<ChaseState> => ({
  moves,
  turn: undefined,
  ...(moves.startsWith(now.moves) ? { gesture: undefined } : remembered(now)),
});

/** A board that a link, a file, a lesson or Back replaces is one undo away, with its game. */
export function inherit(next: ChaseState, last: ChaseState): Partial<ChaseState> {
  const { tool, more, past, future } = last;
  const side = sideOf(boardOf(next.board));
  const isCrop =
    last.uncropped !== undefined &&
    next.seed === undefined &&
    chaseResized(last.uncropped, side) === next.board;
  const uncropped = next.uncropped ?? (isCrop ? last.uncropped : undefined);
  const isUntouched =
    last.board === FIRST_BOARD && !last.moves && past.length + future.length === 0;
  const isGoingOn = isSameBoard(next, last) && next.moves.startsWith(last.moves);
  return {
    tool,
    more,
    uncropped,
    ...(isUntouched || isGoingOn ? { past, future } : remembered(last)),
  };
}

/** What a reload must not lose, beside the link. */
export const keep = (state: ChaseState): Partial<ChaseState> => ({
  uncropped: state.uncropped,
  tool: state.tool,
  more: state.more,
  ...keptHistory(state),
});

const travel =
  ({ update }: ChaseScreen) =>
  (way: Way) =>
    update((now) => {
      const then = travelled(now, way, snapshotOf(now));
      if (!then) return {};
      // The board may be too large for this mode, and must come back all the same.
      const fits = sideOf(boardOf(then.board)) <= limit(sizeLimit(now)).max;
      const mode = fits ? now.mode : "edit";
      return { ...then, ...snapshotOf(then), mode, turn: undefined, gesture: undefined };
    });

export const undoKey = (screen: ChaseScreen, event: KeyboardEvent): boolean =>
  travelKey(event, travel(screen));

export const undoButtons = (screen: ChaseScreen): Markup =>
  travelButtons(screen.state, travel(screen));
