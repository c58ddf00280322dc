// An answer from the worker comes a frame late, so a small problem is first tried on the page's own thread.

import { Engine } from "#solver";
import type { Outcome, Request } from "./messages.ts";
import { runSlice } from "./scheduler.ts";

/** No slice is begun once so much of a drawing has gone on solving: for what is needed, and for extras. */
const MILLISECONDS = { urgent: 22, extra: 7 };
/** An extra that takes longer than this is slow, even if it is answered. */
const MILLISECONDS_OF_A_SLOW_EXTRA = 3;
/** A query that was slow is likely to be so again, so this many of its successors are not tried. */
const QUERIES_PASSED_OVER = 6;

export class AtOnce {
  private engine: Engine | undefined = new Engine();
  /** In this drawing. Outside one, nothing is tried. */
  private spent = Infinity;
  private readonly passOver = new Map<string, number>();

  during(draw: () => void): void {
    this.spent = 0;
    draw();
    this.spent = Infinity;
  }

  wasSlow(name: string): boolean {
    return Boolean(this.passOver.get(name));
  }

  /** Nothing if the worker has to do it. */
  attempt(request: Request): Outcome | undefined {
    const skips = this.passOver.get(request.name) ?? 0;
    if (skips > 0) return void this.passOver.set(request.name, skips - 1);
    const [most, before] = [MILLISECONDS[request.urgent ? "urgent" : "extra"], this.spent];
    let outcome: Outcome | undefined;
    for (let slices = 0; this.engine && this.spent < most; slices++) {
      if (outcome && outcome.kind !== "progress") break;
      // Setting up shows no progress, so the first slice says little about the whole.
      if (outcome && slices > 1 && this.spent - before > 2 * most * outcome.progress) break;
      const start = performance.now();
      outcome = runSlice(this.engine, request);
      this.spent += performance.now() - start;
    }
    if (outcome?.kind === "crashed") this.engine = undefined;
    const isSlowExtra = !request.urgent && this.spent - before > MILLISECONDS_OF_A_SLOW_EXTRA;
    if (isSlowExtra || outcome?.kind === "progress")
      this.passOver.set(request.name, QUERIES_PASSED_OVER);
    return outcome?.kind === "answer" || outcome?.kind === "refused" ? outcome : undefined;
  }
}
