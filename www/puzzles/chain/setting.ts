// A chain and its question, as the solver reads them from the link.

import { range } from "d3-array";
import { type ChainArrow, type ChainSetting, chainArrows, readChain } from "#solver";
import { recent, STEPS_AT_ONCE } from "../../core/recent.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";

export interface Setting extends ChainSetting {
  states: number[];
  /** Asks the solver once for each state. */
  arrowsFrom(state: number): ChainArrow[];
}

/** A chain with more states opens as its matrix. */
export const MOST_DRAWN = 12;
/** One with more than this has no diagram at all, and no table to type in. */
export const MOST_TYPED = 20;
const MOST_NAMED = 4;

const settings = recent<Setting>(STEPS_AT_ONCE);

/** Reads a problem once, however often it is drawn. Throws if it is bad. */
export const settingOf = (link: string): Setting =>
  settings(link, () => {
    const [read, known] = [readChain(link), [] as ChainArrow[][]];
    return {
      ...read,
      states: range(read.names.length),
      arrowsFrom: (state) => (known[state] ??= chainArrows(read.problem, state)),
    };
  });

/** This may be users' text. The state after the last is the one before a mix of starts. */
export const nameOf = ({ names }: Pick<Setting, "names">, state: number): string =>
  state < names.length ? names[state] || String(state) : text.chain.mix;

/** Any of some states, or where they are many, their number. */
export const namesOf = (setting: Setting, states: number[]): string =>
  states.length > MOST_NAMED
    ? text.chain.several(states.length)
    : text.chain.anyOf(states.map((it) => nameOf(setting, it))) || "∅";

export const chanceOf = (setting: Setting, from: number, to: number): ChainArrow =>
  setting.arrowsFrom(from).find((it) => it.to === to) ?? {
    to,
    chance: { ways: 0, outOf: 1 },
    written: "0",
  };

/** As its row has it, unless that is too long for a label. */
export const labelOf = ({ written, chance }: ChainArrow): string =>
  written.length <= 7 ? format.localised(written) : format.chance(chance.ways / chance.outOf);

/** Whether the answer is a number of steps. */
export const isACount = ({ ask }: Setting): boolean => ask === "time" || ask === "return";

/** Whether a walker stays in a target once it is there. */
export const stops = ({ ask }: Setting): boolean => ask === "reach" || ask === "time";

/** Whether the question is about the end, as a return always is. */
export const isEndless = ({ ask }: Setting, k: number): boolean =>
  k === Infinity || ask === "return";
