// Facts, with their numbers written in the language of the moment.

import type { Decimal } from "#solver";
import type { Fact } from "../core/facts.ts";
import * as format from "./format.ts";
import { text } from "./index.ts";

type Amount = Decimal | number;

const numberFact = (written: string, value: Amount, whole?: number): Fact => ({
  written,
  number: { value: format.toDecimal(value), whole },
});

export const chanceFact = (value: Amount | undefined): Fact | undefined =>
  value === undefined ? undefined : numberFact(format.percent(value), value, 1);

/** So many out of `whole`, which may be guessed as a percentage of it. */
export const partFact = (
  value: Amount | undefined,
  whole: number,
  decimals = 0,
): Fact | undefined =>
  value === undefined ? undefined : numberFact(format.amount(value, decimals, whole), value, whole);

/** A number of things that is no part of a whole. */
export const countFact = (value: Amount | undefined, decimals = 0): Fact | undefined =>
  value === undefined ? undefined : numberFact(format.amount(value, decimals), value);

export const wordFact = (written: string | undefined): Fact | undefined =>
  written === undefined ? undefined : { written };

/** Nothing follows from a condition that cannot happen. */
export const noFact = (): Fact => ({ written: text.draws.none.headline });
