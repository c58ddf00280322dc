// The solver's queries and answers, as the Rust types define them, and the messages that carry them.

import type { Engine, Problem } from "#solver";

type Methods = Omit<Engine, "free" | "progress" | symbol>;

export type QueryName = keyof Methods;
export type Query<Name extends QueryName> = Parameters<Methods[Name]>[0];
export type Answer<Name extends QueryName> = NonNullable<ReturnType<Methods[Name]>>;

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
  | { kind: "refused"; problem: Problem }
  | { kind: "progress"; progress: number }
  | { kind: "crashed" };

export type Report = Outcome & { slot: string; request: Request["id"] };

/** Rust throws its refusals as plain data. Anything else that it throws is a crash. */
export const isProblem = (thrown: unknown): thrown is Problem =>
  typeof thrown === "object" && thrown !== null && !(thrown instanceof Error) && "cause" in thrown;
