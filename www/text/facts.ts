// Facts, with their numbers written in the language of the moment.

import type { Decimal } from "#solver";
import type { Fact } from "../core/facts.ts";
import * as format from "./format.ts";

/** A count has no natural ceiling, and a low one would hint at the answer. */
const ANY_COUNT = 10_000_000;

type Amount = Decimal | number;

const numberFact = (written: string, value: Amount, most: number, isShare: boolean): Fact => ({
  written,
  number: { value: format.toDecimal(value), most, isShare },
});

export const chanceFact = (value: Amount | undefined): Fact | undefined =>
  value === undefined ? undefined : numberFact(format.percent(value), value, 1, true);

/** So many out of `whole`, which may be guessed as a percentage of it. */
export const partFact = (
  value: number | undefined,
  whole: number,
  decimals = 0,
): Fact | undefined =>
  value === undefined ? undefined : numberFact(format.bounded(value, decimals), value, whole, true);

/** A number of things that is no part of a whole. */
export const countFact = (value: Amount | undefined, decimals = 0): Fact | undefined =>
  value === undefined
    ? undefined
    : numberFact(format.amount(value, decimals), value, ANY_COUNT, false);

export const wordFact = (written: string | undefined): Fact | undefined =>
  written === undefined ? undefined : { written };
