// A step's variants with their answers, and how pools of them are dealt to numbered sheets.

import { groups, range } from "d3-array";
import type { Fact } from "../../core/facts.ts";
import { splitLink } from "../../core/link.ts";
import type { Screens } from "../../core/page.ts";
import type { View } from "../../core/puzzle.ts";
import type { Solver } from "../../core/solver.ts";
import { QUESTIONS, type Step } from "./lesson.ts";
import { StepViews } from "./numbers.ts";
import { factNamed } from "./player.ts";

/** So many of a long lesson's steps are tried. */
export const MOST_TRIED = 8;

export interface Variant extends Step {
  view: View;
  fact: Fact;
}

/** Steps of one kind, grouped by their answer. */
export type Pool<Item> = Item[][];

export const asking = (link: string, asks = "answer"): Step => ({
  link,
  prompt: "",
  takeaway: "",
  asks,
});

/** Those that can be put in words and have an answer. */
export function variantsOf(
  screens: Screens,
  solver: Solver,
  { link, asks }: Step,
  seed: number,
): Variant[] {
  return [...new Set(screens.variantsOf(link, seed))].flatMap((other) => {
    const view = new StepViews({ screens, solver }, true).of({ link: other, asks });
    const fact = view.askFor(asks) && factNamed(view.facts, asks);
    return fact ? [{ ...asking(other, asks), view, fact }] : [];
  });
}

export const grouped = <Item>(items: Item[], keyOf: (item: Item) => string): Pool<Item> =>
  groups(items, keyOf).map(([, alike]) => alike);

/** Neighbouring numbers take neighbouring answers, and a pool's questions start far apart. */
export function inTurn<Item>(pool: Pool<Item>, sheet: number, at: number): Item {
  const place = sheet + Math.floor((at * pool.length) / QUESTIONS);
  const alike = pool[place % pool.length];
  return alike[Math.floor(place / pool.length) % alike.length];
}

/** Sheets count from 1, and the pools take turns on each. Without pools they are empty. */
export const sheetsFrom = <Source>(
  pools: Source[],
  sheets: number,
  pick: (pool: Source, sheet: number, at: number) => Step,
): Step[][] =>
  range(1, sheets + 1).map((sheet) =>
    range(pools.length && QUESTIONS).map((at) => pick(pools[at % pools.length], sheet, at)),
  );

/** The first, the last, and others evenly between them. */
export const spread = <Item>(items: Item[], most: number): Item[] =>
  items.length <= most
    ? items
    : range(most).map((at) => items[Math.round((at * (items.length - 1)) / (most - 1))]);

export function kindOf({ link, asks }: Step): string {
  const { view, mode, ask, unfold } = splitLink(link).params;
  return [asks, view, mode, ask, asks === "outcomes" && unfold].join();
}
