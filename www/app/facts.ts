// Facts are the numbers of a screen, by name. Lessons quote them and ask for them.

import type { Decimal } from "#solver";
import * as format from "../text/format.ts";

export interface Fact {
  written: string;
  /** How to mark a guess. A fact without either can be quoted but not asked for. */
  number?: { value: Decimal; most: number };
  choice?: { value: string; among: Record<string, string> };
  /** Set where the screen's working does not lead to this fact, and so is no hint. */
  unworked?: boolean;
  /** Set where luck decides how near a guess comes, so that none is right or wrong. */
  unmarked?: boolean;
}

/** Each asks the solver when called, and gives nothing until the answer is in. */
export type Facts = Record<string, () => Fact | undefined>;

export const chanceFact = (value: Decimal | number | undefined): Fact | undefined =>
  value === undefined
    ? undefined
    : { written: format.percent(value), number: { value: format.toDecimal(value), most: 1 } };

/** A number from 0 to `most`, shown to so many decimals. */
export const amountFact = (
  value: number | undefined,
  most: number,
  decimals = 0,
): Fact | undefined =>
  value === undefined
    ? undefined
    : {
        written: format.bounded(value, decimals),
        number: { value: format.toDecimal(value), most },
      };

export const wordFact = (written: string | undefined): Fact | undefined =>
  written === undefined ? undefined : { written };

export const unworked = (fact: Fact | undefined): Fact | undefined =>
  fact && { ...fact, unworked: true };

export const leftToLuck = (fact: Fact | undefined): Fact | undefined =>
  fact && { ...fact, unworked: true, unmarked: true };
