// Bad input is thrown: by Rust as data, and by the page as a Refusal.

import { isProblem } from "../solver/queries.ts";
import { text } from "../text/index.ts";

/** Its message is already in the user's words. */
export class Refusal extends Error {}

/** The words for bad input. Anything else is a bug, and is thrown on. */
export function wordsFor(thrown: unknown): string {
  if (thrown instanceof Refusal) return thrown.message;
  if (isProblem(thrown)) return text.problems.describe(thrown);
  throw thrown;
}
