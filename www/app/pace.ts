// Each size is a new problem for every card. If a drag of the size leaves no time for them all, the
// cards wait for it to pause, so that the board and the answer keep up.

/** Of the time between two moves. The browser needs longer still to lay out and paint. */
const MOST_SPENT_DRAWING = 0.4;

export class Pace {
  private isBehind = false;
  private lastMove = 0;
  /** On drawing for a drag of the size, since its last move. */
  private spent = 0;

  noteMove(): void {
    const now = performance.now();
    this.isBehind ||= this.spent > MOST_SPENT_DRAWING * (now - this.lastMove);
    [this.lastMove, this.spent] = [now, 0];
  }

  during(isResizing: boolean, draw: (cardsWait: boolean) => void): void {
    const start = performance.now();
    this.isBehind &&= isResizing;
    draw(this.isBehind);
    this.spent = isResizing ? this.spent + performance.now() - start : 0;
  }
}
