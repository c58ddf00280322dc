// The package's main export. The build bundles it, with the page's wasm, into dist/solve.mjs.

import { answerLinks, initSync, limit, type SolverError, solve as solveBytes } from "#solver";

declare const WASM_BASE64: string;

initSync({ module: Uint8Array.from(atob(WASM_BASE64), (byte) => byte.charCodeAt(0)) });

/** The longest input that `solve` accepts, in bytes. */
export const maxInputBytes: number = limit("textBytes").max;

/** The puzzles that `solve` knows. */
export type Puzzle = "knight" | "robots" | "chase";

export interface SolveOptions {
  /** Gives an answer about one piece as a fraction in lowest terms. */
  exact?: boolean;
}

/** Input that was refused. The message names the line and the cause. */
export class InputError extends Error {
  override name = "InputError";
  /** The cause, as a word for programs, such as "offBoard". */
  readonly code: string;
  /** The line at fault, counted from 1, where there is one. */
  readonly line: number | undefined;

  constructor(message: string, code: string, line?: number) {
    super(message);
    this.code = code;
    this.line = line;
  }
}

/**
 * Gives what `boardwalk solve` prints: one answer a line, each ending in a newline.
 * Rejects with an `InputError` if any of the input is bad.
 */
export async function solve(
  puzzle: Puzzle,
  input: string | Uint8Array,
  options: SolveOptions = {},
): Promise<string> {
  return answered(input, (bytes) => solveBytes(String(puzzle), bytes, Boolean(options.exact)));
}

/**
 * Gives what `boardwalk answer` prints: for the link on each line, its page's answer and a newline.
 * Rejects with an `InputError` if any link is bad.
 */
export async function answer(
  links: string | Uint8Array,
  options: SolveOptions = {},
): Promise<string> {
  return answered(links, (bytes) => answerLinks(bytes, Boolean(options.exact)));
}

function answered(input: string | Uint8Array, work: (bytes: Uint8Array) => string): string {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  if (!(bytes instanceof Uint8Array)) {
    throw new TypeError("The input must be a string or a Uint8Array.");
  }
  try {
    // One byte too many is all that the solver needs in order to refuse.
    return work(bytes.subarray(0, maxInputBytes + 1));
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { message, cause, line } = thrown as SolverError;
    throw new InputError(message, (cause.kind === "badParam" ? cause.why.cause : cause).kind, line);
  }
}
