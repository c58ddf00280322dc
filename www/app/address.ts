// Keeps the address bar up to date. Browsers refuse frequent writes, so there are at most two a
// second. One gesture, such as a drag, makes one entry in the history. An entry holds a whole
// snapshot: its link is the address, and the rest is its state.

import { fingerprint } from "../core/fingerprint.ts";
import type { Snapshot } from "../core/history.ts";
import { same } from "../core/same.ts";

const MILLISECONDS_BETWEEN_WRITES = 500;
const PAUSE_BETWEEN_GESTURES = 1000;
const MOST_REMEMBERED = 20;

/** The entry of the browser's history that is open. */
export const currentEntry = (): Snapshot => ({ link: location.hash, kept: history.state?.kept });

export class AddressBar {
  private waiting: Snapshot | undefined;
  private isNewEntry = false;
  private isNewPage = false;
  private lastChange = Number.NEGATIVE_INFINITY;
  private cooling: number | undefined;
  private isHeld = false;
  /** The entry as last seen. It differs from the real one while a navigation is yet to be announced. */
  private seen = currentEntry();
  /**
   * The fingerprints of the addresses that have stood for the screen since it was last opened, the
   * newest last. A reload takes the address as it is at its start, and the page may write on after that.
   */
  recent: string[] = [];

  constructor(onNavigate: (entry: Snapshot) => void) {
    const arrive = () => {
      this.seen = currentEntry();
      this.waiting = undefined;
      this.recent = [];
      this.isNewEntry = false;
      this.lastChange = Number.NEGATIVE_INFINITY;
      onNavigate(this.seen);
    };
    addEventListener("hashchange", arrive);
    // Two entries may differ only in what their link leaves out.
    addEventListener(
      "popstate",
      ({ state }) => state && location.hash === this.seen.link && arrive(),
    );
  }

  /** For a change that the user made. */
  advance(entry: Snapshot, isNewPage: boolean): void {
    // Back must return to a page as it was left, so its last change cannot wait its turn.
    if (isNewPage && !this.isNewPage) this.write();
    this.isNewPage = isNewPage;
    const now = performance.now();
    this.isNewEntry ||= isNewPage || now - this.lastChange > PAUSE_BETWEEN_GESTURES;
    this.lastChange = now;
    this.replace(entry);
  }

  replace(entry: Snapshot): void {
    this.waiting = entry;
    if (this.recent.length === 0) this.remember();
    this.writeIfDue();
  }

  /** A write keeps the browser busy for most of a frame, so during a drag it waits for a pause. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.writeIfDue();
  }

  private remember(): void {
    this.recent = [...this.recent, fingerprint(this.seen.link)].slice(-MOST_REMEMBERED);
  }

  private writeIfDue(): void {
    if (!this.isHeld && this.cooling === undefined) this.write();
  }

  private write(): void {
    const { waiting, seen } = this;
    if (waiting && !same(waiting, seen) && seen.link === location.hash) {
      const method = this.isNewEntry && waiting.link !== seen.link ? "pushState" : "replaceState";
      try {
        history[method]({ kept: waiting.kept }, "", waiting.link);
      } catch {
        // A sandboxed frame has no address to keep. Share links are built from the state.
      }
      this.seen = { link: location.hash, kept: waiting.kept };
      this.remember();
      clearTimeout(this.cooling);
      this.cooling = window.setTimeout(() => {
        this.cooling = undefined;
        this.writeIfDue();
      }, MILLISECONDS_BETWEEN_WRITES);
    }
    this.waiting = undefined;
    this.isNewEntry = false;
  }
}
