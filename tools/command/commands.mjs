// The commands that work something out.

import { createReadStream } from "node:fs";
import { Failure } from "../shell.mjs";
import { print, progress } from "./output.mjs";
import { reason } from "./reason.mjs";

/** @typedef {typeof import("#command")} Module */
/** @typedef {{ exact?: boolean, json?: boolean, steps?: boolean, csv?: boolean }} Flags */
/** @typedef {(module: Module, operands: string[], flags: Flags) => Promise<unknown>} Run */

/** The exit status of `check` when an answer is not right. Bad input has 1. */
const SOME_WRONG = 2;

/** @param {string} message */
export function misuse(message) {
  return new Failure(`${message}\nSee: boardwalk --help`);
}

/** @type {Record<string, { flags: string[], run: Run }>} */
export const commands = {
  solve: {
    flags: ["exact"],
    async run(module, operands, { exact }) {
      const { puzzle, input } = await problemsOf(module, operands, exact);
      await print(await module.solve(puzzle, input, { exact, onProgress: progress() }));
    },
  },
  check: {
    flags: ["csv"],
    async run(module, operands, { csv }) {
      const { puzzle, input } = await problemsOf(module, operands);
      const { report, isAllRight } = module.check(puzzle, input, { csv, onProgress: progress() });
      await print(report);
      if (!isAllRight) process.exitCode = SOME_WRONG;
    },
  },
  answer: {
    flags: ["exact", "json"],
    async run({ answer, answersAsJson, maxInputBytes }, [link = "-", surplus], { exact, json }) {
      if (surplus !== undefined)
        throw misuse("Give one link, in quotes, or several on standard input.");
      const links = link === "-" ? await readInput(link, maxInputBytes) : link;
      const printed = await answer(links, { exact, onProgress: progress() });
      await print(json ? answersAsJson(printed) : printed);
    },
  },
  grid: {
    flags: ["steps", "json"],
    async run({ gridText }, [link, surplus], { steps, json }) {
      if (link === undefined || surplus !== undefined) throw misuse("Give one link, in quotes.");
      for await (const part of gridText(link, { steps, json, onProgress: progress() }))
        if (!(await print(part))) break;
    },
  },
};

/** @type {(module: Module, operands: string[], exact?: boolean) => Promise<{ puzzle: import("boardwalk").Puzzle, input: Buffer }>} */
async function problemsOf({ maxInputBytes, solve }, [name, file, surplus], exact) {
  if (name === undefined) throw misuse("Say which puzzle to solve: knight, robots or chase.");
  if (surplus !== undefined) throw misuse("Give one file at a time.");
  const puzzle = /** @type {import("boardwalk").Puzzle} */ (name);
  // A dry run on no input finds a wrong puzzle or option before anyone types.
  await solve(puzzle, "", { exact }).catch((error) => {
    if (error.code !== "empty") throw error;
  });
  return { puzzle, input: await readInput(file, maxInputBytes) };
}

/**
 * Stops reading just past `limit`, so that an endless input is refused at once.
 * @param {string | undefined} file
 * @param {number} limit
 */
async function readInput(file = "-", limit) {
  const stream = file === "-" ? process.stdin : createReadStream(file);
  if (file === "-" && process.stdin.isTTY) console.error("Type the problems, then press Ctrl+D.");
  const chunks = [];
  let length = 0;
  try {
    for await (const chunk of stream) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > limit) break;
    }
  } catch (error) {
    throw new Failure(`Cannot read ${file === "-" ? "standard input" : file}: ${reason(error)}.`);
  }
  return Buffer.concat(chunks);
}
