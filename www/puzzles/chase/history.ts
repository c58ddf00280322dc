// Undo and redo: of strokes, resizes, other boards, links, and the games that those end.

import { chaseResized, limit } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { button } from "../../widgets/controls.ts";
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

const MOST_UNDOS = 200;
/** The characters of each list that outlast a reload. Browsers store about five million in all. */
const MOST_KEPT = 1_000_000;

const snapshotOf = ({ board, seed, uncropped, moves }: Snapshot): Snapshot => ({
  board,
  seed,
  uncropped,
  moves,
});

const isSameBoard = (a: Drawing, b: Drawing): boolean => a.board === b.board && a.seed === b.seed;

/** The history in which `now` is one undo away. */
const remembered = (now: ChaseState): Pick<ChaseState, "past" | "future" | "gesture"> => ({
  past: [...now.past, snapshotOf(now)].slice(-MOST_UNDOS),
  future: [],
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
  const { tool, past, future } = last;
  const side = sideOf(boardOf(next.board));
  const isCrop =
    last.uncropped !== undefined &&
    next.seed === undefined &&
    chaseResized(last.uncropped, side) === next.board;
  const uncropped = next.uncropped ?? (isCrop ? last.uncropped : undefined);
  const isUntouched =
    last.board === FIRST_BOARD && !last.moves && past.length + future.length === 0;
  const isGoingOn = isSameBoard(next, last) && next.moves.startsWith(last.moves);
  return { tool, uncropped, ...(isUntouched || isGoingOn ? { past, future } : remembered(last)) };
}

/** What a reload must not lose, beside the link: the nearest steps of the history, at least. */
export function keep({ uncropped, tool, past, future }: ChaseState): Partial<ChaseState> {
  const nearest = (snapshots: Snapshot[]) => {
    let room = MOST_KEPT;
    const fits = (snapshot: Snapshot) => {
      room -= JSON.stringify(snapshot).length;
      return room >= 0;
    };
    return [...snapshots].reverse().filter(fits).reverse();
  };
  return { uncropped, tool, past: nearest(past), future: nearest(future) };
}

function travel({ update }: ChaseScreen, from: "past" | "future"): void {
  const to = from === "past" ? "future" : "past";
  update((now) => {
    const snapshot = now[from].at(-1);
    if (!snapshot) return {};
    // The board may be too large for this mode, and must come back all the same.
    const fits = sideOf(boardOf(snapshot.board)) <= limit(sizeLimit(now)).max;
    return {
      ...snapshotOf(snapshot),
      mode: fits ? now.mode : "edit",
      turn: undefined,
      gesture: undefined,
      [from]: now[from].slice(0, -1),
      [to]: [...now[to], snapshotOf(now)],
    };
  });
}

export function undoKey(
  screen: ChaseScreen,
  { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent,
): boolean {
  const letter = ctrlKey || metaKey ? key.toLowerCase() : undefined;
  if (letter !== "z" && letter !== "y") return false;
  travel(screen, letter === "y" || shiftKey ? "future" : "past");
  return true;
}

export function undoButtons(screen: ChaseScreen): Markup {
  const { past, future } = screen.state;
  const { undo, redo } = text.chase.edit;
  return [
    button(undo, () => travel(screen, "past"), { idle: past.length === 0 }),
    button(redo, () => travel(screen, "future"), { idle: future.length === 0 }),
  ];
}
