// What the browser keeps beside the link: a session for each of its tabs, which outlasts a reload,
// and a few settings between visits. A browser may deny storage, and the page then does without.

import { joinLink, splitLink } from "../core/link.ts";
import { readParams, writeParams } from "../core/params.ts";
import { type KeptTabs, keepTabs, restoreTabs } from "./puzzles.ts";
import { eachPart, type State, withEachPart } from "./state.ts";

const SESSION = "boardwalk-session-1";
const SETTINGS = "boardwalk-settings";

export interface Session {
  tabs: KeptTabs;
  parts: Record<string, object>;
  /** A link that the address bar was yet to be given, and the address that it had instead. */
  unwritten?: { link: string; address: string };
}

export function sessionOf(state: State, unwritten?: Session["unwritten"]): Session {
  const parts = eachPart(state, ({ kept = [] }, fields, name) => [
    name,
    Object.fromEntries(kept.map((field) => [field, fields[field]])),
  ]);
  return { tabs: keepTabs(state.tabs), parts: Object.fromEntries(parts), unwritten };
}

export const withSession = (state: State, { tabs, parts }: Session): State => ({
  ...withEachPart(state, (_, name) => parts[name]),
  tabs: restoreTabs(state.tabs, tabs),
});

function settingsOf(state: State): string {
  const params = eachPart(state, ({ initial, remembered = {} }, fields) =>
    writeParams(remembered, initial, fields),
  );
  return joinLink("", Object.assign({}, ...params));
}

/** Storage that is denied, full or damaged counts as empty. */
function ifPossible<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function saveSession(session: Session): void {
  ifPossible(() => sessionStorage.setItem(SESSION, JSON.stringify(session)));
}

/** Writes only a change, so that one tab does not put back what another has just chosen. */
export function saveSettings(last: State, next: State): void {
  const settings = settingsOf(next);
  if (settings !== settingsOf(last)) ifPossible(() => localStorage.setItem(SETTINGS, settings));
}

/** `first` with all that was stored, and the link that a reload should open if the address lagged. */
export function restore(first: State): { state: State; link: string | undefined } {
  const settled =
    ifPossible(() => {
      const { params } = splitLink(localStorage.getItem(SETTINGS) ?? "");
      return withEachPart(first, ({ initial, remembered = {} }) =>
        readParams(remembered, initial, params),
      );
    }) ?? first;
  const restored = ifPossible(() => {
    const session: Session = JSON.parse(sessionStorage.getItem(SESSION) ?? "");
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const hasLagged = arrival?.type !== "navigate" && session.unwritten?.address === location.hash;
    return {
      state: withSession(settled, session),
      link: hasLagged ? session.unwritten?.link : undefined,
    };
  });
  return restored ?? { state: settled, link: undefined };
}
