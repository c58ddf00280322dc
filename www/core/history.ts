// The whole state of a tab as one plain value, and the lists of those that undo and redo go through.

const MOST_UNDOS = 200;
/** The characters of each list that outlast a reload. Browsers store about five million in all. */
const MOST_KEPT = 600_000;

/** Undo, Back, a reload and a link each put one of these on screen, and nothing less. */
export interface Snapshot {
  link: string;
  /** What the link leaves out. Without it, all that is as it begins. */
  kept?: object;
}

export interface History {
  past: Snapshot[];
  future: Snapshot[];
}

export type Way = keyof History;

export const NO_HISTORY: History = { past: [], future: [] };

/** The history in which `present` is one undo away. */
export const withPast = ({ past }: History, present: Snapshot): History => ({
  past: [...past, present].slice(-MOST_UNDOS),
  future: [],
});

/** The history as it is from the nearest snapshot of the past or the future. */
export const afterTravel = ({ past, future }: History, way: Way, present: Snapshot): History =>
  way === "past"
    ? { past: past.slice(0, -1), future: [...future, present] }
    : { past: [...past, present], future: future.slice(0, -1) };

/** As many of the nearest steps as a reload can keep. */
export function keptHistory({ past, future }: History): History {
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
