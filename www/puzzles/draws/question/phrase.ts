// Formulas as the menus change them. They are written out in full here, and the solver tidies them.

import type { Phrase, Weighted } from "#solver";
import { isNumber, type Setting } from "../setting.ts";

export const FORMULAS = ["until", "ask", "given"] as const;
export type FormulaName = (typeof FORMULAS)[number];

/** A formula, and the part of it to take at each level. */
export type Path = [FormulaName, ...number[]];

export const word = (op: string, ...labels: string[]): Phrase => ({ op, labels, parts: [] });
export const constant = (value: string | number): Phrase => word("constant", String(value));
export const apply = (op: string, ...parts: Phrase[]): Phrase => ({ op, labels: [], parts });

export const RELATIONS = ["=", "!=", ">=", "<=", ">", "<"] as const;
export type Relation = (typeof RELATIONS)[number];

export const isComparison = ({ op }: Phrase): boolean => RELATIONS.some((it) => it === op);
export const isEvent = (phrase: Phrase): boolean =>
  isComparison(phrase) || ["and", "or", "not", "seen"].includes(phrase.op);
export const numberIn = ({ op, labels }: Phrase): string | undefined =>
  op === "constant" && isNumber(labels[0]) ? labels[0] : undefined;

/** For `x mod 2 = 0`: x, and whether it is to be odd. */
export function parityOf({ op, parts: [left, right] }: Phrase): [Phrase, boolean] | undefined {
  const rest =
    op === "=" && left.op === "mod" && numberIn(left.parts[1]) === "2" && numberIn(right);
  return rest === "0" || rest === "1" ? [left.parts[0], rest === "1"] : undefined;
}

export const inQuotes = (label: string): string => `"${label.replaceAll('"', '""')}"`;
const plainly = (label: string): string => (/^\d+$/.test(label) ? label : inQuotes(label));

export function written({ op, labels, parts }: Phrase): string {
  const each = parts.map((it) => (it.parts.length > 0 ? `(${written(it)})` : written(it)));
  if (op === "constant") return plainly(labels[0]);
  if (parts.length > 1) return each.join(` ${op} `);
  if (parts.length > 0) return `${op === "negative" ? "-" : op}(${written(parts[0])})`;
  return labels.length > 0 ? `${op}(${labels.map(plainly)})` : op;
}

export const writtenBags = (bags: Pick<Weighted, "name" | "weight">[][]): string =>
  bags.map((bag) => bag.map(({ name, weight }) => `${inQuotes(name)}:${weight}`).join()).join(";");

/** Puts `next` in the place of a part, or takes the part out, and with it whatever it leaves empty. */
function replaced(phrase: Phrase, [at, ...below]: number[], next?: Phrase): Phrase | undefined {
  if (at === undefined) return next;
  const parts = phrase.parts.flatMap((it, own) =>
    own === at ? (replaced(it, below, next) ?? []) : it,
  );
  return parts.length < Math.min(2, phrase.parts.length) ? parts[0] : { ...phrase, parts };
}

/** The parameter that makes that change. */
export function withPart(setting: Setting, [name, ...places]: Path, next?: Phrase) {
  const whole = setting[name];
  const changed = whole ? replaced(whole, places, next) : next;
  return { [name]: changed && written(changed) };
}

/** Every part of every formula, each before its own parts. */
export function everyPart(setting: Setting): { phrase: Phrase; path: Path; parent?: Phrase }[] {
  const from = (phrase: Phrase, path: Path, parent?: Phrase): ReturnType<typeof everyPart> => [
    { phrase, path, parent },
    ...phrase.parts.flatMap((it, at) => from(it, [...path, at], phrase)),
  ];
  return FORMULAS.flatMap((name, _, __, whole = setting[name]) =>
    whole ? from(whole, [name]) : [],
  );
}

/** The formulas, with one label in the place of another. */
export function renamed(setting: Setting, from: string, to: string) {
  const rename = ({ op, labels, parts }: Phrase, parent?: Phrase): Phrase => {
    const isLabel =
      op === "constant"
        ? parent?.parts.some((it) => ["draw", "last", "bag"].includes(it.op))
        : op !== "draw";
    const self = { op, labels, parts };
    return {
      op,
      labels: labels.map((it) => (isLabel && it === from ? to : it)),
      parts: parts.map((it) => rename(it, self)),
    };
  };
  const entry = (name: FormulaName, whole = setting[name]) => [
    name,
    whole && written(rename(whole)),
  ];
  return Object.fromEntries(FORMULAS.map((name) => entry(name)));
}
