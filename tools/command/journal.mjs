// A class on disk: a line that names the format, and then a line for each change, as [name, value].

import { mkdir, open, readFile, rename, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Failure } from "../shell.mjs";

const FORMAT = "boardwalk-class";
const VERSION = 1;

/** @typedef {[name: string, value: any]} Change A value of null takes the name away. */

/** @type {(values: unknown[]) => string} */
const linesOf = (values) => values.map((it) => `${JSON.stringify(it)}\n`).join("");

/**
 * All that a file holds. A last line that was cut short was never acknowledged, and is left out.
 * @param {string} path
 * @returns {Promise<Map<string, any>>}
 */
export async function readJournal(path) {
  const written = await readFile(path, "utf8").catch((error) => {
    if (error.code === "ENOENT") return linesOf([{ format: FORMAT, version: VERSION }]);
    throw error;
  });
  const [head, ...changes] = written
    .split("\n")
    .slice(0, -1)
    .map((line, at) => {
      try {
        const value = JSON.parse(line);
        if (at === 0 || Array.isArray(value)) return value;
      } catch {}
      throw new Failure(
        `Line ${at + 1} of ${path} is damaged. Mend or remove that line, or move the file away.`,
      );
    });
  if (head?.format !== FORMAT) throw new Failure(`${path} is not a Boardwalk class. Move it away.`);
  if (head.version !== VERSION)
    throw new Failure(`${path} was saved by a newer Boardwalk. Open it there, or move it away.`);
  return new Map([...new Map(changes)].filter(([, value]) => value !== null));
}

/**
 * Writes the file afresh, with each name once, and keeps it open for more.
 * @param {string} path
 * @param {Iterable<Change>} all
 */
export async function startJournal(path, all) {
  const first = linesOf([{ format: FORMAT, version: VERSION }, ...all]);
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(`${path}.new`, first, { mode: 0o600, flush: true });
  await rename(`${path}.new`, path);
  const file = await open(path, "a");
  let length = Buffer.byteLength(first);
  /** @type {{ changes: Change[], written: Promise<void> } | undefined} */
  let waiting;
  /** @type {Promise<unknown>} */
  let busy = Promise.resolve();

  /** @param {Change[]} changes */
  async function write(changes) {
    waiting = undefined;
    const lines = Buffer.from(linesOf(changes));
    try {
      await file.appendFile(lines);
      await file.datasync();
      length += lines.length;
    } catch (error) {
      await file.truncate(length);
      throw error;
    }
  }

  return {
    /**
     * Settles once the changes are on the disk. All that come during one write share the next.
     * @param {Change[]} more
     */
    add(more) {
      if (!waiting) {
        /** @type {Change[]} */
        const changes = [];
        waiting = { changes, written: busy.then(() => write(changes)) };
        busy = waiting.written.catch(() => {});
      }
      waiting.changes.push(...more);
      return waiting.written;
    },
    close: () => busy.then(() => file.close()),
  };
}
