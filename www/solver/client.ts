// What views use to ask the solver. A view asks for all that it wants each time it is drawn, and
// gets what is known so far. A query that is no longer asked for is dropped.

import { same } from "../app/same.ts";
import { text } from "../text/index.ts";
import { Connection } from "./connection.ts";
import type { Answer, Outcome, Query, QueryName, Report } from "./queries.ts";

export interface Job<Name extends QueryName> {
  /** The answer to the very query that was asked. */
  answer: Answer<Name> | undefined;
  /** The newest answer of all, with its query. During a drag it trails by a frame. */
  latest: { query: Query<Name>; answer: Answer<Name> } | undefined;
  /** The share done, once the work has gone on long enough to be worth showing. */
  progress: number | undefined;
  /** Why there will be no answer, in words. */
  failure: string | undefined;
}

export interface Solver {
  /** For the board and the answer: these go first, and the page is busy until they are in. */
  need<Name extends QueryName>(name: Name, query: Query<Name>): Job<Name>;
  /** For everything else. */
  want<Name extends QueryName>(name: Name, query: Query<Name>): Job<Name>;
  /** One query of each name can be open at a time; a scope has a set of its own. */
  scope(name: string, needsAll?: boolean): Solver;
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
  private readonly connection: Connection;
  private requests = 0;

  constructor(
    wasm: ArrayBuffer,
    private readonly redraw: () => void,
  ) {
    this.connection = new Connection(wasm, (report) => this.receive(report));
  }

  /** Runs `draw`, then drops whatever it did not ask for. */
  during(draw: () => void): void {
    this.asked.clear();
    this.busy = false;
    draw();
    for (const slot of this.slots.keys()) {
      if (this.asked.has(slot)) continue;
      this.slots.delete(slot);
      this.connection.order({ slot });
    }
  }

  private scope(prefix: string, needsAll = false): Solver {
    return {
      need: (name, query) => this.ask(prefix + name, name, query, true),
      want: (name, query) => this.ask(prefix + name, name, query, needsAll),
      scope: (name, all = needsAll) => this.scope(`${prefix}${name}/`, all),
    };
  }

  private ask<Name extends QueryName>(
    key: string,
    name: Name,
    query: Query<Name>,
    urgent: boolean,
  ): Job<Name> {
    this.asked.add(key);
    let slot = this.slots.get(key);
    if (!slot || !same(slot.query, query)) {
      const id = ++this.requests;
      const sent = (slot?.sent ?? new Map()).set(id, query);
      // Progress carries over, so that its bar does not blink during a drag.
      const outcome = slot?.outcome?.kind === "progress" ? slot.outcome : undefined;
      slot = { sent, id, query, outcome, latest: slot?.latest };
      this.slots.set(key, slot);
      this.connection.order({ slot: key, request: { id, name, query, urgent } });
    }
    const { outcome, latest } = slot;
    if (urgent && (!outcome || outcome.kind === "progress")) this.busy = true;
    return {
      answer: outcome?.kind === "answer" ? (outcome.answer as Answer<Name>) : undefined,
      latest: latest as Job<Name>["latest"],
      progress: outcome?.kind === "progress" ? outcome.progress : undefined,
      failure: describeFailure(outcome),
    };
  }

  private receive(report: Report): void {
    const slot = this.slots.get(report.slot);
    if (!slot?.sent.has(report.request)) return;
    if (report.kind === "answer") {
      slot.latest = { query: slot.sent.get(report.request), answer: report.answer };
      slot.outcome = undefined;
    }
    if (report.request === slot.id || report.kind === "progress") slot.outcome = report;
    for (const id of slot.sent.keys()) if (id < report.request) slot.sent.delete(id);
    this.redraw();
  }
}

function describeFailure(outcome: Outcome | undefined): string | undefined {
  if (outcome?.kind === "refused") return text.problems.describe(outcome.problem);
  return outcome?.kind === "crashed" ? text.shell.crashed : undefined;
}

/** A job's newest answer, if its query has these values: extras must match the board on screen. */
export function answerFor<Name extends QueryName>(
  { latest }: Job<Name>,
  part: Partial<Query<Name>>,
): Answer<Name> | undefined {
  return latest && same(latest.query, { ...(latest.query as object), ...part })
    ? latest.answer
    : undefined;
}
