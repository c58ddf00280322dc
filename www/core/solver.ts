// What views use to ask the solver. A view asks for all that it wants each time it is drawn, and
// gets what is known so far. Queries and answers are as the Rust types define them.

import type { Engine, Size } from "#solver";
import { same } from "./same.ts";

type Methods = Omit<Engine, "free" | "progress" | symbol>;

export type QueryName = keyof Methods;
export type Query<Name extends QueryName> = Parameters<Methods[Name]>[0];
export type Answer<Name extends QueryName> = NonNullable<ReturnType<Methods[Name]>>;

/** The largest board that the sliders reach. */
export const isSmall = ({ width, height }: Size): boolean => width * height <= 32 * 32;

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
  /** The newest answer of this name, without asking anything. */
  latest<Name extends QueryName>(name: Name): Job<Name>["latest"];
  /** One query of each name can be open at a time; a scope has a set of its own. Where its board
   * `isSmall`, an answer may come at once. */
  scope(name: string, isSmall?: boolean): Solver;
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
