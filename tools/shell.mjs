// Runs other programs from the root of the checkout.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A failure that the message fully explains, so it is shown without a stack trace. */
export class Failure extends Error {}

/** @param {...string} parts */
export const inRoot = (...parts) => join(ROOT, ...parts);

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
function spawn(program, args, stdio) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === "win32" && ["npm", "npx"].includes(program);
  const options = { cwd: ROOT, shell, stdio, maxBuffer: 64 << 20 };
  return spawnSync(program, shell ? args.map(quoteForWindows) : args, {
    ...options,
    encoding: "utf8",
  });
}

/**
 * Node hands a shell its arguments joined by spaces. Backslashes before a quote must be doubled.
 * @param {string} argument
 */
export const quoteForWindows = (argument) =>
  /^[\w./:=-]+$/.test(argument)
    ? argument
    : `"${argument.replace(/(\\*)("|$)/g, (_, slashes, quote) => slashes + slashes + quote + quote)}"`;

/**
 * Runs a program in view, and says whether it succeeded.
 * @param {string} program
 * @param {...string} args
 */
export const succeeds = (program, ...args) => spawn(program, args, "inherit").status === 0;

/**
 * Runs a program in view, and fails if it does.
 * @param {string} program
 * @param {...string} args
 */
export function run(program, ...args) {
  if (!succeeds(program, ...args)) throw new Failure(`Failed: ${[program, ...args].join(" ")}`);
}

/**
 * What a program prints, or `undefined` if it is missing or fails.
 * @param {string} program
 * @param {...string} args
 */
export function output(program, ...args) {
  const { status, stdout } = spawn(program, args, "pipe");
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * The path of the first of these programs that is on PATH.
 * @param {...string} names
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const ending = process.platform === "win32" ? ".exe" : "";
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + ending)))
    .find((path) => modified(path) > 0);
}

/**
 * When a file was last written, or 0 if there is none.
 * @param {string} path
 */
export function modified(path) {
  try {
    return statSync(path).mtimeMs;
  } catch {
    return 0;
  }
}

/**
 * Runs a tool, and turns a `Failure` into its message and exit status 1.
 * @param {() => Promise<unknown>} tool
 */
export async function main(tool) {
  try {
    await tool();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
