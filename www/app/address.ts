// Keeps the address bar up to date. Browsers refuse frequent writes, so there are at most two a
// second. One gesture, such as a drag, makes one entry in the history.

const MILLISECONDS_BETWEEN_WRITES = 500;
const PAUSE_BETWEEN_GESTURES = 1000;

export class AddressBar {
  private link = "";
  private isNewEntry = false;
  private isNewPage = false;
  private lastChange = Number.NEGATIVE_INFINITY;
  private cooling: number | undefined;
  private isHeld = false;
  /** The address as last seen. It differs from the real one while a navigation is yet to be announced. */
  private seen = location.hash;

  constructor(onNavigate: (link: string) => void) {
    addEventListener("hashchange", () => {
      this.seen = location.hash;
      this.link = "";
      this.isNewEntry = false;
      this.lastChange = Number.NEGATIVE_INFINITY;
      onNavigate(location.hash);
    });
  }

  /** For a change that the user made. */
  advance(link: string, isNewPage: boolean): void {
    // Back must return to a page as it was left, so its last change cannot wait its turn.
    if (isNewPage && !this.isNewPage && this.link) this.write();
    this.isNewPage = isNewPage;
    const now = performance.now();
    this.isNewEntry ||= isNewPage || now - this.lastChange > PAUSE_BETWEEN_GESTURES;
    this.lastChange = now;
    this.replace(link);
  }

  /** The link that is waiting its turn, and the address that it is to replace. */
  get unwritten(): { link: string; address: string } | undefined {
    return this.link ? { link: this.link, address: location.hash } : undefined;
  }

  replace(link: string): void {
    this.link = link;
    this.writeIfDue();
  }

  /** A write keeps the browser busy for most of a frame, so during a drag it waits for a pause. */
  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.writeIfDue();
  }

  private writeIfDue(): void {
    if (!this.isHeld && this.cooling === undefined) this.write();
  }

  private write(): void {
    clearTimeout(this.cooling);
    this.cooling = undefined;
    if (this.link && this.link !== this.seen && this.seen === location.hash) {
      try {
        history[this.isNewEntry ? "pushState" : "replaceState"](null, "", this.link);
      } catch {
        // A sandboxed frame has no address to keep. Share links are built from the state.
      }
      this.seen = location.hash;
      this.cooling = window.setTimeout(() => {
        this.cooling = undefined;
        this.writeIfDue();
      }, MILLISECONDS_BETWEEN_WRITES);
    }
    this.link = "";
    this.isNewEntry = false;
  }
}
