import { createWriteStream } from "node:fs";
import { Socket } from "node:net";
import { Failure } from "../shell.mjs";
import { reason } from "./reason.mjs";

/**
 * Writes all of `text` to standard output, or fails with a message. A reader such as `head` may stop
 * listening early, which is no fault.
 * @param {string} text
 */
export async function print(text) {
  // For a file, Node's own stream does not notice a write that stops short.
  const stream =
    process.stdout instanceof Socket
      ? process.stdout
      : createWriteStream("", { fd: 1, autoClose: false });
  /** @type {NodeJS.ErrnoException | null | undefined} */
  const error = await new Promise((resolve) => stream.on("error", resolve).write(text, resolve));
  if (error && error.code !== "EPIPE")
    throw new Failure(`Cannot write the output: ${reason(error)}.`);
}
