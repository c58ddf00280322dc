// Undo and redo, for any puzzle's snapshots.

import type { Markup } from "../core/puzzle.ts";
import { text } from "../text/index.ts";
import { button } from "./controls.ts";

const MOST_UNDOS = 200;
/** The characters of each list that outlast a reload. Browsers store about five million in all. */
const MOST_KEPT = 600_000;

export interface History<Snapshot> {
  past: Snapshot[];
  future: Snapshot[];
}

export type Way = keyof History<unknown>;

/** The history in which `present` is one undo away. */
export const withPast = <Snapshot>(
  { past }: History<Snapshot>,
  present: Snapshot,
): History<Snapshot> => ({ past: [...past, present].slice(-MOST_UNDOS), future: [] });

/** The nearest snapshot of the past or the future, with the history as it is from there. */
export function travelled<Snapshot extends object>(
  { past, future }: History<Snapshot>,
  way: Way,
  present: Snapshot,
): (Snapshot & History<Snapshot>) | undefined {
  const snapshot = { past, future }[way].at(-1);
  if (!snapshot) return undefined;
  return way === "past"
    ? { ...snapshot, past: past.slice(0, -1), future: [...future, present] }
    : { ...snapshot, past: [...past, present], future: future.slice(0, -1) };
}

/** As many of the nearest steps as a reload can keep. */
export function keptHistory<Snapshot>({ past, future }: History<Snapshot>): History<Snapshot> {
  const nearest = (snapshots: Snapshot[]) => {
    let room = MOST_KEPT;
    const fits = (snapshot: Snapshot) => {
      room -= JSON.stringify(snapshot).length;
      return room >= 0;
    };
    return [...snapshots].reverse().filter(fits).reverse();
  };
  return { past: nearest(past), future: nearest(future) };
}

/** Gives true if the key was one for undo or redo. */
export function travelKey(
  { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent,
  travel: (way: Way) => void,
): boolean {
  const letter = ctrlKey || metaKey ? key.toLowerCase() : undefined;
  if (letter !== "z" && letter !== "y") return false;
  travel(letter === "y" || shiftKey ? "future" : "past");
  return true;
}

export const travelButtons = (history: History<unknown>, travel: (way: Way) => void): Markup => [
  button(text.editor.undo, () => travel("past"), { idle: history.past.length === 0 }),
  button(text.editor.redo, () => travel("future"), { idle: history.future.length === 0 }),
];
