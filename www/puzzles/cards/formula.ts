// The working behind a state's number, as a sum over the steps that lead from it or to it.

import { html } from "lit-html";
import type { Decimal, Term } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";

/** A queen may have over a hundred. */
const MOST_TERMS = 16;

export interface Sum {
  /** A term that `isOwn` is the very number that the sum is for, and is written as the unknown. */
  terms: (Pick<Term, "value" | "chance" | "written" | "falls"> & { isOwn?: boolean })[];
  /** Whether the step itself adds 1. */
  isTime: boolean;
  /** The terms are written in units of ten to this power. */
  exponent: number;
  write(value: Decimal): string;
  /** The sign that joins the sum to its result, and that result. */
  result: string[];
}

/** Where the terms share one small die, the sum is divided once. Otherwise each has its chance. */
export function formula({ terms, isTime, exponent, write, result: [sign, result] }: Sum): Markup {
  const { outOf } = terms[0].chance;
  const sides =
    outOf < 1000 && terms.every(({ chance }) => chance.outOf === outOf) ? outOf : undefined;
  const term = (
    { value, chance, falls, isOwn, written: ownChance }: Sum["terms"][number],
    index: number,
  ) => {
    const inUnits = value.mantissa && value.mantissa * 10 ** (value.exponent - exponent);
    const number = isOwn ? "x" : exponent === 0 ? write(value) : format.bounded(inUnits, 2);
    const weight = sides
      ? chance.ways > 1 && format.whole(chance.ways)
      : format.localised(ownChance);
    const product = weight ? `${weight}\u00a0×\u00a0${number}` : number;
    return html`${index ? " + " : ""}<span class=${falls ? "off" : ""}>${product}</span>`;
  };
  const sum = [terms.slice(0, MOST_TERMS).map(term), terms.length > MOST_TERMS ? " + …" : ""];
  const unit = exponent === 0 ? "" : ` × ${format.powerOfTen(exponent)}`;
  const divided = sides && sides > 1 ? ` ÷\u00a0${sides}` : "";
  const isEquation = terms.some((it) => it.isOwn);
  return html`
    <p class="formula">
      ${isEquation ? "x = " : ""}${isTime ? "1 + " : ""}${unit || divided ? ["(", sum, ")"] : sum}${unit}${divided}${isEquation ? " ⇒ x" : ""} ${sign}&nbsp;<b>${result}</b>
    </p>`;
}
