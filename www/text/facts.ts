// Facts, with their numbers written in the language of the moment.

import type { Decimal } from "#solver";
import type { Fact } from "../core/facts.ts";
import * as format from "./format.ts";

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
