// An answer from the worker comes a frame late, so a small problem is first tried on the page's own thread.

import { Engine } from "#solver";
import type { Outcome, Request } from "./messages.ts";
import { runSlice } from "./scheduler.ts";

/** No slice is begun once so much of a drawing has gone on solving: for what is needed, and for extras. */
const MILLISECONDS = { urgent: 22, extra: 7 };
/** An extra that takes longer than this is slow, even if it is answered. */
const MILLISECONDS_OF_A_SLOW_EXTRA = 3;
/** A query that was slow is likely to be so again, so its kind is not tried for this many times as long. */
const REST = { urgent: 6, extra: 40 };

export class AtOnce {
  private engine: Engine | undefined = new Engine();
  /** In this drawing. Outside one, nothing is tried. */
  private spent = Infinity;
  private readonly restsUntil = new Map<string, number>();

  during(draw: () => void): void {
    this.spent = 0;
    draw();
    this.spent = Infinity;
  }

  wasSlow(name: string): boolean {
    return performance.now() < (this.restsUntil.get(name) ?? 0);
  }

  /** Nothing if the worker has to do it. */
  attempt(request: Request): Outcome | undefined {
    if (this.wasSlow(request.name)) return undefined;
    const kind = request.urgent ? "urgent" : "extra";
    const [most, before] = [MILLISECONDS[kind], this.spent];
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
    const took = this.spent - before;
    if (outcome?.kind === "progress" || (!request.urgent && took > MILLISECONDS_OF_A_SLOW_EXTRA))
      this.restsUntil.set(request.name, performance.now() + REST[kind] * took);
    return outcome?.kind === "answer" || outcome?.kind === "refused" ? outcome : undefined;
  }
}
