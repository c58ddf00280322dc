// Changing the rules. The solver mends or refuses each change, and each can be undone.

import { readWalk, type Size, walkAsChain, walkMended, walkResized } from "#solver";
import { joinLink, splitLink } from "../../../core/link.ts";
import type { Screen } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import { text } from "../../../text/index.ts";
import { changing } from "../../cards/changing.ts";
import { finiteK } from "../../cards/state.ts";
import { onBoard, type Setting, settingOf } from "../setting.ts";
import type { Made, WalkState } from "../state.ts";

type Change = Partial<WalkState>;

const madeOf = ({ problem, whole }: Made): Made => ({ problem, whole });

/** A tab's own puzzle, at whatever size and start, is nothing that anyone made. */
const isWorthKeeping = ({ problem }: Made): boolean => !settingOf(problem).isOwn;

/** Keeps the pin on the board, and drops what belonged to the last problem. */
function settled({ pin }: WalkState, { size }: Setting): Change {
  const inside = pin && { x: Math.min(pin.x, size.width - 1), y: Math.min(pin.y, size.height - 1) };
  return { pin: inside, watch: undefined, branch: [], foot: undefined };
}

/** Throws if these rules cannot be followed that far. */
function checkK(problem: string, k: number): void {
  readWalk(`${problem}&k=${k}`);
}

/** Throws if k is past the limit. */
export function withK(now: WalkState, k: number): Change {
  if (k === Infinity) checkK(now.problem, k);
  return { k, lastK: finiteK(now), watch: undefined };
}

/** Throws if the rules are refused. Changes in a row that have one `name` are undone together. */
export function replaced(now: WalkState, change: Partial<Made>, name?: string): Change {
  const next = madeOf({ ...now, ...change });
  if (same(next, madeOf(now))) return {};
  const setting = settingOf(next.problem);
  checkK(next.problem, now.k);
  const gesture = now.gesture?.name === name ? now.gesture : name ? { name } : undefined;
  return { ...next, ...settled(now, setting), gesture };
}

/** The problem with these parameters, or without those that are undefined. */
export function withParams(problem: string, change: Record<string, unknown>): string {
  const { path, params } = splitLink(problem);
  const all = Object.entries({ ...params, ...change }).filter(([, value]) => value !== undefined);
  return walkMended(
    joinLink(path, Object.fromEntries(all.map(([name, it]) => [name, String(it)]))),
  );
}

export function resized({ problem, whole }: Made, size: Size): Made {
  const [fitted, all] = walkResized(problem, whole, size);
  return { problem: fitted, whole: all };
}

export function setParams(
  screen: Screen<WalkState>,
  params: Record<string, unknown>,
  gesture?: string,
): void {
  changing(screen, (now) => replaced(now, { problem: withParams(now.problem, params) }, gesture));
}

/** Shows the same question on the chain's tab. */
export function openAsChain({ state, attempt, open }: Screen<WalkState>): void {
  attempt(() =>
    open({ link: `${walkAsChain(`${state.problem}&k=${state.k}`, text.knight.why.off)}&vs=` }),
  );
}

export const replaces = (last: WalkState, next: WalkState): boolean =>
  !same(madeOf(last), madeOf(next)) && (isWorthKeeping(last) || isWorthKeeping(next));

export function keep(state: WalkState): Change {
  const { whole, tool, isDrawing, hasHeight, lastK, jump, reach, byHand } = state;
  return { whole, tool, isDrawing, hasHeight, lastK, jump, reach, byHand };
}

/** Runs by hand are never taken back, and someone who draws by keyboard keeps their place. */
export const inherit = (next: WalkState, { byHand, cursor }: WalkState): Change => ({
  byHand,
  cursor: next.isDrawing ? onBoard(cursor, settingOf(next.problem)) : undefined,
});
