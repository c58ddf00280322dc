// What the browser keeps beside the link: a session for each of its tabs, which outlasts a reload,
// and a few settings between visits. A browser may deny storage, and the page then does without.

import { fingerprint } from "../core/fingerprint.ts";
import type { Snapshot } from "../core/history.ts";
import { joinLink, splitLink } from "../core/link.ts";
import { readParams, writeParams } from "../core/params.ts";
import { ifPossible } from "../core/refusal.ts";
import { writeLink } from "./link.ts";
import { puzzleOf } from "./puzzles.ts";
import { eachPart, type State, withEachPart } from "./state.ts";
import { type KeptTabs, keepTabs, keptOn, restoreTabs } from "./tabs.ts";

const SESSION = "boardwalk-session-1";
const SETTINGS = "boardwalk-settings";

export interface Session {
  tabs: KeptTabs;
  parts: Record<string, object>;
  /** The whole link of the screen, and the fingerprints of the addresses that lately stood for it. */
  link: string;
  addresses?: string[];
}

export function sessionOf(state: State, addresses: string[]): Session {
  const parts = eachPart(state, ({ kept = [] }, fields, name) => [
    name,
    Object.fromEntries(kept.map((field) => [field, fields[field]])),
  ]);
  return {
    tabs: keepTabs(state.tabs),
    parts: Object.fromEntries(parts),
    link: writeLink(state),
    addresses,
  };
}

const withSession = (state: State, { tabs, parts }: Session): State => ({
  ...withEachPart(state, (_, name) => parts[name]),
  tabs: restoreTabs(state.tabs, tabs),
});

function settingsOf(state: State): string {
  const params = eachPart(state, ({ initial, remembered = {} }, fields) =>
    writeParams(remembered, initial, fields),
  );
  return joinLink("", Object.assign({}, ...params));
}

export function saveSession(session: Session): void {
  ifPossible(() => sessionStorage.setItem(SESSION, JSON.stringify(session)));
}

/** Writes only a change, so that one tab does not put back what another has just chosen. */
export function saveSettings(last: State, next: State): void {
  const settings = settingsOf(next);
  if (settings !== settingsOf(last)) ifPossible(() => localStorage.setItem(SETTINGS, settings));
}

export interface Start {
  state: State;
  screen: Snapshot;
}

/**
 * A page that is loaded again opens on the screen that was left, wherever its address had got to.
 * `entry` is what the browser's history says, and `how` is the kind of navigation.
 */
export function resumed(first: State, session: Session, entry: Snapshot, how?: string): Start {
  const { link, addresses = [] } = session;
  const state = withSession(first, session);
  const own = how === "reload" ? addresses : how === "back_forward" ? addresses.slice(-1) : [];
  const wasLeft = own.includes(fingerprint(entry.link));
  return { state, screen: wasLeft ? { link, kept: keptOn(state.tabs, puzzleOf(link)) } : entry };
}

/** `first` with all that was stored, and the screen to open on. */
export function restore(first: State, entry: Snapshot): Start {
  const settled =
    ifPossible(() => {
      const { params } = splitLink(localStorage.getItem(SETTINGS) ?? "");
      return withEachPart(first, ({ initial, remembered = {} }) =>
        readParams(remembered, initial, params),
      );
    }) ?? first;
  const restored = ifPossible(() => {
    const session = sessionStorage.getItem(SESSION);
    if (!session) return undefined;
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return resumed(settled, JSON.parse(session), entry, arrival?.type);
  });
  return restored ?? { state: settled, screen: entry };
}
