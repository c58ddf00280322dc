// Facts are the numbers of a screen, by name. Lessons quote them and ask for them.

import type { GuessTarget, Slips } from "#solver";

export interface Fact {
  written: string;
  /** How to mark a guess. A fact without either can be quoted but not asked for. */
  number?: GuessTarget;
  choice?: { value: string; among: Record<string, string> };
  /** The answers that known mistakes lead to. It asks the solver when called. */
  slips?(): Slips | undefined;
  /** Set where the screen's working does not lead to this fact, and so is no hint. */
  unworked?: boolean;
  /** Set where luck decides how near a guess comes, so that none is right or wrong. */
  unmarked?: boolean;
}

/** Each asks the solver when called, and gives nothing until the answer is in. */
export type Facts = Record<string, () => Fact | undefined>;

export const unworked = (fact: Fact | undefined): Fact | undefined =>
  fact && { ...fact, unworked: true };

export const leftToLuck = (fact: Fact | undefined): Fact | undefined =>
  fact && { ...fact, unworked: true, unmarked: true };

export const allUnworked = (facts: Facts): Facts =>
  Object.fromEntries(Object.entries(facts).map(([name, fact]) => [name, () => unworked(fact())]));

export const withSlips = (fact: Fact | undefined, slips: Fact["slips"]): Fact | undefined =>
  fact && { ...fact, slips };
