// Changing the problem. The solver tidies or refuses each change, and each can be undone.

import { joinLink, splitLink } from "../../../core/link.ts";
import { changing } from "../../cards/changing.ts";
import { settingOf } from "../setting.ts";
import type { DrawsScreen, DrawsState } from "../state.ts";

/** Parameters to set, or where undefined, to leave out. */
export type Change = Record<string, string | undefined>;

export function linkWith(problem: string, change: Change): string {
  const all = Object.entries({ ...splitLink(problem).params, ...change });
  return joinLink(
    "draws",
    Object.fromEntries(all.flatMap(([name, it]) => (it === undefined ? [] : [[name, it]]))),
  );
}

/** What belonged to the last problem or the last k. */
export const SETTLED = { watch: undefined, hand: undefined, draft: undefined };

/** Throws if it is refused. Changes in a row that have one `name` are undone together. */
export function changed(now: DrawsState, change: Change, name?: string): Partial<DrawsState> {
  const { problem } = settingOf(linkWith(now.problem, change));
  const gesture = now.gesture?.name === name ? now.gesture : name ? { name } : undefined;
  return { problem, gesture, ...SETTLED };
}

export function setParams(screen: DrawsScreen, change: Change, more?: Partial<DrawsState>): void {
  changing(screen, (now) => ({ ...changed(now, change), branch: [], ...more }));
}
