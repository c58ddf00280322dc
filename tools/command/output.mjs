import { createWriteStream } from "node:fs";
import { Socket } from "node:net";
import { Failure } from "../shell.mjs";
import { reason } from "./reason.mjs";

/** Work that is over sooner than this shows no progress. */
const QUIET_MILLISECONDS = 400;
const PARTS_IN_A_WRITE = 1000;
const ERASE_LINE = "\r\u001b[K";

// For a file, Node's own stream does not notice a write that stops short.
const stream =
  process.stdout instanceof Socket
    ? process.stdout
    : createWriteStream("", { fd: 1, autoClose: false });
stream.on("error", () => {});

let shown = "";

/**
 * Shows the share done on a terminal's standard error, and nothing anywhere else.
 * @returns {((done: number) => void) | undefined}
 */
export function progress() {
  if (!process.stderr.isTTY) return undefined;
  const start = performance.now();
  return (done) => {
    const words = `Working… ${Math.floor(100 * done)}%`;
    if (words === shown || performance.now() - start < QUIET_MILLISECONDS) return;
    shown = words;
    process.stderr.write(ERASE_LINE + words);
  };
}

export function endProgress() {
  if (shown) process.stderr.write(ERASE_LINE);
  shown = "";
}

/**
 * Writes all of `text` to standard output, or fails with a message. A reader such as `head` may stop
 * listening early, which is no fault.
 * @param {string | Uint8Array} text
 * @returns {Promise<boolean>} whether anyone is still listening
 */
export async function print(text) {
  if (process.stdout.isTTY) endProgress();
  /** @type {NodeJS.ErrnoException | null | undefined} */
  const error = await new Promise((resolve) => stream.write(text, resolve));
  if (error && error.code !== "EPIPE")
    throw new Failure(`Cannot write the output: ${reason(error)}.`);
  return !error;
}

/**
 * Prints each piece as it comes, and asks for no more once the reader has gone.
 * @param {Iterable<string> | AsyncIterable<string>} pieces
 * @param {(piece: string) => string} written
 */
export async function printEach(pieces, written = (piece) => piece) {
  for await (const piece of pieces) if (!(await print(written(piece)))) return;
}

/**
 * Prints many short parts in a few long writes, without ever holding them all.
 * @param {Iterable<string | Uint8Array>} parts
 */
export async function printAll(parts) {
  let batch = [];
  for (const part of parts) {
    if (batch.push(Buffer.from(part)) < PARTS_IN_A_WRITE) continue;
    if (!(await print(Buffer.concat(batch)))) return;
    batch = [];
  }
  await print(Buffer.concat(batch));
}
