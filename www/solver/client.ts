// Turns what views ask for into orders. A query that is no longer asked for is dropped.

import type { SolverError } from "#solver";
import { same } from "../core/same.ts";
import type { Answer, Job, Query, QueryName, Solver } from "../core/solver.ts";
import type { AtOnce } from "./at-once.ts";
import type { Order, Outcome, Report, Request } from "./messages.ts";

const MILLISECONDS_OF_A_PAUSE = 80;
const UNASKED = { answer: undefined, latest: undefined, progress: undefined, failure: undefined };

interface Orders {
  order(order: Order): void;
  renew(): void;
}

interface Slot {
  /** The queries that may yet be answered, by request id. The last is the one that is wanted. */
  sent: Map<number, unknown>;
  id: number;
  query: unknown;
  outcome?: Outcome;
  latest?: { query: unknown; answer: unknown };
}

export class Client {
  readonly solver = this.scope("");
  /** Whether something that the current drawing needs is still being worked out. */
  busy = false;
  private readonly slots = new Map<string, Slot>();
  private readonly asked = new Set<string>();
  private readonly connection: Orders;
  private requests = 0;
  private hasExtras = true;

  constructor(
    connect: (listener: (report: Report) => void) => Orders,
    private readonly redraw: () => void,
    /** Words a refusal, or without one, a crash. */
    private readonly describe: (error?: SolverError) => string,
    private readonly atOnce?: AtOnce,
  ) {
    this.connection = connect((report) => this.note(report) && this.redraw());
  }

  /** Runs `draw`, then drops whatever it did not ask for. Without extras, a `want` asks for nothing. */
  during(draw: () => void, hasExtras = true): void {
    this.hasExtras = hasExtras;
    this.asked.clear();
    this.busy = false;
    if (this.atOnce) this.atOnce.during(draw);
    else draw();
    for (const slot of this.slots.keys()) {
      if (this.asked.has(slot)) continue;
      this.slots.delete(slot);
      this.connection.order({ slot });
    }
  }

  /** The solver's memory only ever grows, so the way to give it back is to start another. */
  freeMemory(): void {
    this.connection.renew();
  }

  private scope(prefix: string, isSmall = false): Solver {
    return {
      need: (name, query) => this.ask(prefix + name, name, query, true, isSmall),
      want: (name, query) => this.ask(prefix + name, name, query, false, isSmall),
      latest: (name) => this.slots.get(prefix + name)?.latest as never,
      scope: (name, small = isSmall) => this.scope(`${prefix}${name}/`, small),
    };
  }

  private ask<Name extends QueryName>(
    key: string,
    name: Name,
    query: Query<Name>,
    urgent: boolean,
    isSmall: boolean,
  ): Job<Name> {
    if (!urgent && !this.hasExtras) return UNASKED;
    this.asked.add(key);
    let slot = this.slots.get(key);
    if (!slot || !same(slot.query, query))
      slot = this.begin(key, { id: ++this.requests, name, query, urgent }, isSmall);
    const { outcome, latest } = slot;
    if (urgent && (!outcome || outcome.kind === "progress")) this.busy = true;
    return {
      answer: outcome?.kind === "answer" ? (outcome.answer as Answer<Name>) : undefined,
      latest: latest as Job<Name>["latest"],
      progress: outcome?.kind === "progress" ? outcome.progress : undefined,
      failure: this.failureOf(outcome),
    };
  }

  private begin(key: string, request: Request, isSmall: boolean): Slot {
    const [last, { id, query, urgent }] = [this.slots.get(key), request];
    const wasOpen = last && (!last.outcome || last.outcome.kind === "progress");
    const sent = (last?.sent ?? new Map()).set(id, query);
    // Progress carries over, so that its bar does not blink during a drag.
    const outcome = last?.outcome?.kind === "progress" ? last.outcome : undefined;
    const slot = { sent, id, query, outcome, latest: last?.latest };
    this.slots.set(key, slot);
    const known = isSmall ? this.atOnce?.attempt(request) : undefined;
    if (known) this.note({ ...known, slot: key, request: id });
    // A slow extra waits for a drag to pause, or it would take the processor from the board.
    const waits = !known && isSmall && !urgent && (wasOpen || this.atOnce?.wasSlow(request.name));
    if (wasOpen && (known || waits)) this.connection.order({ slot: key });
    const order = () =>
      this.slots.get(key)?.id === id && this.connection.order({ slot: key, request });
    if (waits) setTimeout(order, MILLISECONDS_OF_A_PAUSE);
    else if (!known) order();
    return slot;
  }

  private failureOf(outcome: Outcome | undefined): string | undefined {
    if (outcome?.kind === "refused") return this.describe(outcome.error);
    return outcome?.kind === "crashed" ? this.describe() : undefined;
  }

  /** Returns false if the report is about a query that has been dropped. */
  private note(report: Report): boolean {
    const slot = this.slots.get(report.slot);
    if (!slot?.sent.has(report.request)) return false;
    if (report.kind === "answer") {
      slot.latest = { query: slot.sent.get(report.request), answer: report.answer };
      slot.outcome = undefined;
    }
    if (report.request === slot.id || report.kind === "progress") slot.outcome = report;
    for (const id of slot.sent.keys()) if (id < report.request) slot.sent.delete(id);
    return true;
  }
}
