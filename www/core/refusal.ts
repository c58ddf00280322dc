// Bad input is thrown: by the solver as plain data, and by the page as one of these errors.
// `wordsFor`, in `text/`, puts any of them into the reader's language.

import type { SolverError } from "#solver";

/** Its message is already in the reader's words. */
export class Refusal extends Error {}

export class NotAChoice extends Error {
  constructor(
    readonly written: string,
    readonly choices: readonly string[],
  ) {
    super();
  }
}

/** One parameter of a link was refused. */
export class BadParam extends Error {
  constructor(
    readonly param: string,
    readonly why: unknown,
  ) {
    super();
  }
}

/** Anything else that the solver throws is a crash. */
export const isSolverError = (thrown: unknown): thrown is SolverError =>
  typeof thrown === "object" && thrown !== null && !(thrown instanceof Error) && "cause" in thrown;

/** For the browser's storage, which may be denied, full or damaged. */
export function ifPossible<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
