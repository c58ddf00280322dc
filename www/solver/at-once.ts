// An answer from the worker comes a frame late, so a small problem is first tried on the page's own thread.

import { Engine } from "#solver";
import type { Outcome, Request } from "./messages.ts";
import { runSlice } from "./scheduler.ts";

/** No slice is begun later than this into a drawing. */
const MILLISECONDS_A_DRAWING = 10;
/** A query that was too slow is likely to be so again, so this many of its successors are not tried. */
const QUERIES_PASSED_OVER = 8;

export class AtOnce {
  private engine: Engine | undefined = new Engine();
  private deadline = 0;
  private readonly passOver = new Map<string, number>();

  beginDrawing(): void {
    this.deadline = performance.now() + MILLISECONDS_A_DRAWING;
  }

  /** Nothing if the worker has to do it. */
  attempt(request: Pick<Request, "name" | "query">): Outcome | undefined {
    const skips = this.passOver.get(request.name) ?? 0;
    if (skips > 0) return void this.passOver.set(request.name, skips - 1);
    let outcome: Outcome | undefined;
    while (this.engine && performance.now() < this.deadline) {
      outcome = runSlice(this.engine, request);
      if (outcome.kind === "crashed") this.engine = undefined;
      else if (outcome.kind !== "progress") return outcome;
    }
    if (outcome) this.passOver.set(request.name, QUERIES_PASSED_OVER);
    return undefined;
  }
}
