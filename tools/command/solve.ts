// The package's main export. The build bundles it, with the page's wasm, into dist/solve.mjs.

import { gridOfLink, LinkSteps, replayLink } from "#solver";
import { InputError, maxInputBytes, printout, refusing } from "./solver.ts";

export { InputError, maxInputBytes };

/** The puzzles that `solve` knows. */
export type Puzzle = "knight" | "robots" | "chase";

export interface Options {
  /** Called many times a second during long work, with the share that is done. */
  onProgress?(done: number): void;
}

export interface SolveOptions extends Options {
  /** Gives an answer about one piece as a fraction in lowest terms. */
  exact?: boolean;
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
  return [...printout(String(puzzle), input, options)].join("");
}

/**
 * Gives what `boardwalk answer` prints: for the link on each line, its page's answer and a newline.
 * Rejects with an `InputError` if any link is bad.
 */
export async function answer(
  links: string | Uint8Array,
  options: SolveOptions = {},
): Promise<string> {
  return [...printout(undefined, links, options)].join("");
}

/** What the squares show. The first three are of the knight's tab and the chain's, and the rest of the robots'. */
export type View =
  "survival" | "position" | "survivors" | "empty" | "occupied" | "crowd" | "follow";

/** Each of these takes the place of the link's own. */
export interface GridOptions extends Options {
  /** `Infinity` asks about the end. */
  k?: number;
  view?: View;
}

/** A number for each square. That of (x, y) is `values[y * width + x] * 10 ** exponent`. */
export interface Grid {
  /** `Infinity` in the end. */
  k: number;
  width: number;
  height: number;
  /** By rows from the bottom. */
  values: Float64Array;
  /** 0 unless all the numbers are below 0.01, or some is above a million. */
  exponent: number;
  /** A value that is above 0 and below this was too small to carry beside the others. */
  below: number;
  /** Those of a chain's states, if it has any. For dice and bags, the values whose chances these are. */
  names: string[];
}

/** The numbers on the board of any link but a chase's. Rejects with an `InputError` if it is bad. */
export async function grid(link: string, options: GridOptions = {}): Promise<Grid> {
  return refusing(() => gridOfLink(withOptions(link, options), options.onProgress));
}

/** The grids after 0, 1, 2 and so on moves, up to k. Each is worked out from the one before. */
export function* steps(link: string, options: GridOptions = {}): Generator<Grid, void> {
  const all = refusing(() => new LinkSteps(withOptions(link, options)));
  const count = all.left;
  try {
    for (let next = all.take(); next; next = all.take()) {
      yield next;
      options.onProgress?.(1 - all.left / count);
    }
  } finally {
    all.free();
  }
}

/** A chase in which both play their best. */
export interface Replay {
  width: number;
  height: number;
  /** Missing where no path joins the starts. */
  winner: "A" | "B" | undefined;
  /** The starts, and then where the players stand after each turn, as [x, y]. A has the first turn. */
  turns: { a: [number, number]; b: [number, number] }[];
}

/** The best play on the board of a chase's link. Rejects with an `InputError` if it is bad. */
export async function replay(link: string): Promise<Replay> {
  return refusing(() => replayLink(String(link)));
}

/** Of two parameters with one name, the later counts. */
function withOptions(link: string, { k, view }: GridOptions): string {
  const given = Object.entries({ k: k === Infinity ? "inf" : k, view }).filter(
    ([, it]) => it !== undefined,
  );
  const more = given
    .map(([name, value]) => `&${name}=${encodeURIComponent(String(value))}`)
    .join("");
  return more && !/#.*\?/s.test(link) ? `${link}?${more}` : link + more;
}
