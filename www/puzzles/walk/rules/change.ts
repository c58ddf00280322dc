// Changing the rules. The solver mends or refuses each change, and each can be undone.

import { limit, readWalk, type Size, walkMended, walkResized } from "#solver";
import { joinLink, splitLink } from "../../../core/link.ts";
import type { Screen } from "../../../core/puzzle.ts";
import { isSolverError } from "../../../core/refusal.ts";
import { same } from "../../../core/same.ts";
import { keptHistory, travelled, type Way, withPast } from "../../../widgets/history.ts";
import { type Setting, settingOf } from "../setting.ts";
import { finiteK, type Snapshot, type WalkState } from "../state.ts";

type Change = Partial<WalkState>;

const snapshotOf = ({ problem, whole, table }: Snapshot): Snapshot => ({ problem, whole, table });

/** A tab's own puzzle, at whatever size and start, is nothing that anyone made. */
const isWorthKeeping = ({ problem, table }: Snapshot): boolean =>
  table !== undefined || !settingOf(problem).isOwn;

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

/** Throws if the rules are refused. All the changes of one `gesture` are undone together. */
export function replaced(now: WalkState, change: Partial<Snapshot>, gesture?: string): Change {
  const next = snapshotOf({ ...now, ...change });
  if (same(next, snapshotOf(now))) return {};
  const setting = settingOf(next.problem);
  checkK(next.problem, now.k);
  const isGoingOn = gesture !== undefined && gesture === now.gesture;
  const isStep = !isGoingOn && (!settingOf(now.problem).isOwn || !setting.isOwn || next.table);
  return {
    ...next,
    ...settled(now, setting),
    ...(isStep ? { ...withPast(now, snapshotOf(now)), gesture } : {}),
  };
}

/** The problem with these parameters, or without those that are undefined. */
export function withParams(problem: string, change: Record<string, unknown>): string {
  const { path, params } = splitLink(problem);
  const all = Object.entries({ ...params, ...change }).filter(([, value]) => value !== undefined);
  return walkMended(
    joinLink(path, Object.fromEntries(all.map(([name, it]) => [name, String(it)]))),
  );
}

export function resized({ problem, whole }: Snapshot, size: Size): Omit<Snapshot, "table"> {
  const [fitted, all] = walkResized(problem, whole, size);
  return { problem: fitted, whole: all };
}

/** Like `update`, but a change that is refused gets a message instead. */
export function change(screen: Screen<WalkState>, to: (now: WalkState) => Change): void {
  screen.attempt(() => {
    try {
      screen.update(to);
    } catch (thrown) {
      // Nobody typed a link here, so the name of its parameter would only puzzle.
      const why = isSolverError(thrown) && thrown.cause.kind === "badParam" && thrown.cause.why;
      throw why || thrown;
    }
  });
}

export function setParams(
  screen: Screen<WalkState>,
  params: Record<string, unknown>,
  gesture?: string,
): void {
  change(screen, (now) => replaced(now, { problem: withParams(now.problem, params) }, gesture));
}

export const travel =
  ({ update }: Screen<WalkState>) =>
  (way: Way) =>
    update((now) => {
      const then = travelled(now, way, snapshotOf(now));
      if (!then) return {};
      const setting = settingOf(then.problem);
      const { width, height } = setting.size;
      const canEnd = setting.isOwn || width * height <= limit("endSquares").max;
      const k =
        now.k === Infinity && canEnd ? now.k : Math.min(finiteK(now), limit(setting.stepLimit).max);
      return { ...then, ...snapshotOf(then), ...settled(now, setting), k, gesture: undefined };
    });

/** Rules that a link, a file, a lesson or Back replaces are one undo away. */
export function inherit(next: WalkState, last: WalkState): Change {
  const { past, future, tool, isDrawing, hasHeight, byHand } = last;
  if (next.problem === last.problem)
    return { ...snapshotOf(last), past, future, tool, isDrawing, hasHeight, byHand };
  return {
    byHand,
    ...(isWorthKeeping(last) ? withPast(last, snapshotOf(last)) : { past, future }),
  };
}

/** What a reload must not lose, beside the link. */
export function keep(state: WalkState): Change {
  const { whole, table, tool, isDrawing, hasHeight, lastK, byHand } = state;
  return { byHand, lastK, whole, table, tool, isDrawing, hasHeight, ...keptHistory(state) };
}
