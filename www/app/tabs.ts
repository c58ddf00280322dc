// Each tab's state and its history. Whatever puts back an earlier screen puts back a whole snapshot.

import {
  afterTravel,
  type History,
  keptHistory,
  NO_HISTORY,
  type Snapshot,
  type Way,
  withPast,
} from "../core/history.ts";
import type { Screen, TabId } from "../core/puzzle.ts";
import { same } from "../core/same.ts";
import {
  type PuzzleStates,
  puzzleIds,
  puzzleOf,
  puzzles,
  read,
  screenLink,
  stateOn,
} from "./puzzles.ts";

interface TabHistory extends History {
  /** The gesture that made the last step, and the future that it cut off. */
  last?: { gesture: unknown; future: Snapshot[] };
}

/** Each tab keeps its state while another is open. Only the current one is in the link. */
export type Tabs = Partial<PuzzleStates> & {
  current: TabId;
  /** A tab that has not been shown has none, so that undo never leads to a screen that nobody saw. */
  histories: Partial<Record<TabId, TabHistory>>;
};

export const firstTabs = (): Tabs => ({
  current: puzzleIds[0],
  histories: {},
});

/** A tab's first screen may have names, so it is read when it is first shown. */
export const inLanguage = (tabs: Tabs): Tabs =>
  tabs.histories[tabs.current] ? tabs : { ...tabs, [tabs.current]: read(tabs.current, "", 0) };

/** Notes that the current tab has been shown. */
export const shown = (tabs: Tabs): Tabs =>
  tabs.histories[tabs.current]
    ? tabs
    : { ...tabs, histories: { ...tabs.histories, [tabs.current]: NO_HISTORY } };

export const keptOn = <Id extends TabId>(states: Partial<PuzzleStates>, id: Id): object =>
  puzzles[id].keep(stateOn(states, id));

const snapshotOf = (states: Partial<PuzzleStates>, id: TabId): Snapshot => ({
  link: screenLink(states, id),
  kept: keptOn(states, id),
});

function restored<Id extends TabId>(
  states: Partial<PuzzleStates>,
  id: Id,
  { link, kept }: Snapshot,
  spareSeed = 0,
): PuzzleStates[Id] {
  const next = { ...read(id, link, spareSeed), ...kept };
  return { ...next, ...puzzles[id].inherit(next, stateOn(states, id)) };
}

/**
 * What a new state replaces is one undo away. All the changes of one gesture are undone together, and
 * a gesture that comes back to where it began leaves no trace.
 */
function withState<Id extends TabId>(tabs: Tabs, id: Id, next: PuzzleStates[Id]): Tabs {
  const history = tabs.histories[id];
  const after: Tabs = { ...tabs, [id]: next };
  if (!history || !puzzles[id].replaces(stateOn(tabs, id), next)) return after;
  const { past, future, last } = history;
  const { gesture } = next;
  const withHistory = (it: TabHistory) => ({
    ...after,
    histories: { ...tabs.histories, [id]: it },
  });
  if (gesture === undefined || gesture !== last?.gesture)
    return withHistory({ ...withPast(history, snapshotOf(tabs, id)), last: { gesture, future } });
  const isBack = same(snapshotOf(after, id), past.at(-1));
  return isBack ? withHistory({ past: past.slice(0, -1), future: last.future }) : after;
}

/** Puts a screen on its tab, and makes that the current one. Throws if its link is bad. */
export function withScreen(tabs: Tabs, screen: Snapshot, spareSeed: number): Tabs {
  const current = puzzleOf(screen.link);
  return shown({
    ...withState(tabs, current, restored(tabs, current, screen, spareSeed)),
    current,
  });
}

function travelled(tabs: Tabs, id: TabId, way: Way): Tabs {
  const history = tabs.histories[id] ?? NO_HISTORY;
  const then = history[way].at(-1);
  if (!then) return tabs;
  const histories = { ...tabs.histories, [id]: afterTravel(history, way, snapshotOf(tabs, id)) };
  return { ...tabs, [id]: restored(tabs, id, then), histories };
}

/** What a puzzle may read and change of its tab. `change` works on the newest tabs. */
export function controlsOf<Id extends TabId>(
  tabs: Tabs,
  id: Id,
  change: (to: (now: Tabs) => Tabs) => void,
): Pick<Screen<PuzzleStates[Id]>, "state" | "history" | "update" | "travel" | "open"> {
  return {
    state: stateOn(tabs, id),
    history: tabs.histories[id] ?? NO_HISTORY,
    update: (fields) =>
      change((now) => {
        const last = stateOn(now, id);
        const next = { ...last, ...(typeof fields === "function" ? fields(last) : fields) };
        return withState(now, id, next);
      }),
    travel: (way) => change((now) => travelled(now, id, way)),
    open: (screen) => change((now) => withScreen(now, screen, 0)),
  };
}

export type KeptTabs = Record<TabId, Snapshot & { history?: History }>;

export function keepTabs(tabs: Tabs): KeptTabs {
  const keep = (id: TabId, history = tabs.histories[id]) => [
    id,
    { ...snapshotOf(tabs, id), history: history && keptHistory(history) },
  ];
  return Object.fromEntries(puzzleIds.map((id) => keep(id)));
}

/** Throws if what was kept is damaged. */
export function restoreTabs(tabs: Tabs, kept: KeptTabs): Tabs {
  const each = (value: (id: TabId) => unknown) =>
    Object.fromEntries(puzzleIds.filter((id) => id in kept).map((id) => [id, value(id)]));
  const states = each((id) => ({ ...read(id, kept[id].link, 0), ...kept[id].kept }));
  return { ...tabs, ...states, histories: each((id) => kept[id].history) };
}
