// Starts the wasm for the module and the command, and turns its refusals into errors.

import { initSync as startDecoder, utf8 } from "#decoder";
import { initSync, limit, Printout, type SolverError } from "#solver";
import { fromBase116 } from "../../www/core/base116.mjs";

declare const WASM_BASE116: string;
declare const DECODER_BASE116: string;

initSync({ module: fromBase116(WASM_BASE116) });
startDecoder({ module: fromBase116(DECODER_BASE116) });

/** The longest input that `solve` accepts, in bytes. */
export const maxInputBytes: number = limit("textBytes").max;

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

/** The input in UTF-8. */
export function bytesOf(input: string | Uint8Array): Uint8Array {
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  if (!(bytes instanceof Uint8Array))
    throw new TypeError("The input must be a string or a Uint8Array.");
  // One byte too many is all that the solver needs in order to refuse.
  if (bytes.length > maxInputBytes) return bytes.subarray(0, maxInputBytes + 1);
  return typeof input === "string" ? bytes : utf8(bytes, "");
}

export function refusing<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Error) throw thrown;
    const { message, cause, line } = thrown as SolverError;
    throw new InputError(message, (cause.kind === "badParam" ? cause.why.cause : cause).kind, line);
  }
}

/** The answers to a puzzle's file, or else to links, in pieces. All are worked out before the first is given. */
export function* printout(
  puzzle: string | undefined,
  input: string | Uint8Array,
  { exact, onProgress }: { exact?: boolean; onProgress?(done: number): void },
): Generator<string, void> {
  const all = refusing(() => new Printout(puzzle, bytesOf(input), Boolean(exact), onProgress));
  try {
    for (let piece = all.take(); piece; piece = all.take()) yield piece;
  } finally {
    all.free();
  }
}
