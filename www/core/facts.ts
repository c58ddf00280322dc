// Facts are the numbers of a screen, by name. Lessons quote them and ask for them.

import type { GuessTarget } from "#solver";

export interface Fact {
  written: string;
  /** How to mark a guess. A fact without either can be quoted but not asked for. */
  number?: GuessTarget;
  choice?: { value: string; among: Record<string, string> };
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
