// The commands that work something out.

import { createReadStream } from "node:fs";
import { Failure } from "../shell.mjs";
import { printAll, printEach, progress } from "./output.mjs";
import { reason } from "./reason.mjs";

/** @typedef {typeof import("#command")} Module */
/** @typedef {{ exact?: boolean, json?: boolean, steps?: boolean, csv?: boolean, xlsx?: boolean, answers?: string[], by?: string }} Flags */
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
      const puzzle = await puzzleOf(module, operands[0], exact);
      const input = await fileOf(module, operands);
      await printEach(module.printout(puzzle, input, { exact, onProgress: progress() }));
    },
  },
  check: {
    flags: ["csv", "xlsx", "answers"],
    async run(module, operands, form) {
      if (form.xlsx && (form.csv || process.stdout.isTTY))
        throw misuse("--xlsx prints a workbook and nothing else. Send it to a file: > marks.xlsx");
      if (operands.length === 0)
        throw misuse("Give a link in quotes, or say knight, robots or chase.");
      const options = { ...form, onProgress: progress() };
      const key = operands[0].includes("#")
        ? module.keyOfLink(operands[0], options)
        : await puzzleOf(module, operands[0]);
      const { parts, isAllRight } = await module.check(
        key,
        await fileOf(module, operands),
        options,
      );
      await printAll(parts);
      if (!isAllRight) process.exitCode = SOME_WRONG;
    },
  },
  link: {
    flags: ["by"],
    async run(module, operands, { by }) {
      const name = operands[0]?.toLowerCase();
      if (name === undefined)
        throw misuse("Say what the file holds: knight, robots, chase or chain.");
      if (by !== undefined && (name !== "chain" || !["rows", "columns"].includes(by)))
        throw misuse("--by is for a chain, and takes rows or columns.");
      const puzzle = name === "chain" ? name : await puzzleOf(module, name);
      const { notes, lines } = module.links(
        puzzle,
        await fileOf(module, operands),
        by === undefined ? by : by === "columns",
      );
      console.error(notes);
      await printAll(lines);
    },
  },
  answer: {
    flags: ["exact", "json"],
    async run({ printout, answersAsJson, maxInputBytes }, [link = "-", surplus], { exact, json }) {
      if (surplus !== undefined)
        throw misuse("Give one link, in quotes, or several on standard input.");
      const links = link === "-" ? await readInput(link, maxInputBytes) : link;
      const pieces = printout(undefined, links, { exact, onProgress: progress() });
      await printEach(pieces, json ? answersAsJson : undefined);
    },
  },
  grid: {
    flags: ["steps", "json"],
    async run({ gridText }, [link, surplus], { steps, json }) {
      if (link === undefined || surplus !== undefined) throw misuse("Give one link, in quotes.");
      await printEach(gridText(link, { steps, json, onProgress: progress() }));
    },
  },
};

/** @type {(module: Module, name: string | undefined, exact?: boolean) => Promise<import("boardwalk").Puzzle>} */
async function puzzleOf({ solve }, name, exact) {
  if (name === undefined) throw misuse("Say which puzzle to solve: knight, robots or chase.");
  const puzzle = /** @type {import("boardwalk").Puzzle} */ (name);
  // A dry run on no input finds a wrong puzzle or option before anyone types.
  await solve(puzzle, "", { exact }).catch((error) => {
    if (error.code !== "empty") throw error;
  });
  return puzzle;
}

/** @type {(module: Module, operands: string[]) => Promise<Uint8Array>} */
async function fileOf({ maxInputBytes, unpacked }, [, file, surplus]) {
  if (surplus !== undefined) throw misuse("Give one file at a time.");
  return unpacked(await readInput(file, maxInputBytes));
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
