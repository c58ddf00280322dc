// What the page and the scheduler say to each other.

import type { SolverError } from "#solver";
import type { QueryName } from "../core/solver.ts";

export interface Request {
  id: number;
  name: QueryName;
  query: unknown;
  urgent: boolean;
}

/** Replaces whatever was asked in a slot, or with no request, drops it. */
export interface Order {
  slot: string;
  request?: Request;
}

export type Outcome =
  | { kind: "answer"; answer: unknown }
  | { kind: "refused"; error: SolverError }
  | { kind: "progress"; progress: number }
  | { kind: "crashed" };

export type Report = Outcome & { slot: string; request: Request["id"] };
