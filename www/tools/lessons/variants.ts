// Extra practice: small problems of a lesson's puzzles, on which neighbours get different numbers.

import { range } from "d3-array";
import { type PuzzleId, variants } from "#solver";
import type { Step } from "./lesson.ts";

/** So many fill one page. */
const QUESTIONS_IN_A_VARIANT = 3;

let lastPools: { key: string; pools: string[][] } | undefined;

/** For each of the puzzles that has variants, the links of problems whose answers all differ. */
function poolsOf(puzzles: PuzzleId[], seed: number): string[][] {
  const key = [seed, ...puzzles].join();
  if (lastPools?.key !== key) {
    const pools = [...new Set(puzzles)].map((puzzle) => variants(puzzle, seed));
    lastPools = { key, pools: pools.filter((pool) => pool.length > 0) };
  }
  return lastPools.pools;
}

/** Neighbouring numbers take neighbouring places in the pools. Some puzzles give no steps at all. */
export function variantSteps(puzzles: PuzzleId[], seed: number, number: number): Step[] {
  const pools = poolsOf(puzzles, seed);
  return range(pools.length && QUESTIONS_IN_A_VARIANT).map((question) => {
    const pool = pools[question % pools.length];
    const place = number + Math.floor((question * pool.length) / QUESTIONS_IN_A_VARIANT);
    return { link: pool[place % pool.length], prompt: "", takeaway: "", asks: "answer" };
  });
}
