// Facts are the numbers of a screen, by name. Lessons quote them and ask for them.

import type { Against, GuessTarget, Key, Slips } from "#solver";

export interface Fact {
  written: string;
  /** How to mark a guess. A fact without either can be quoted but not asked for. */
  number?: GuessTarget;
  choice?: { value: string; among: Record<string, string>; shortcut?(): string | undefined };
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

/** What marks answers to a fact. `printed` is the right answer as a marked sheet gives it. */
export function keyOf({ number, choice, slips }: Fact, printed?: string): Key | undefined {
  if (choice) return { printed: choice.value, shortcut: choice.shortcut?.() };
  const { mantissa = 0, exponent = 0 } = number?.value ?? {};
  const digits = mantissa === Infinity ? "inf" : `${Number(mantissa.toPrecision(12))}`;
  return (
    number && {
      printed: printed ?? (exponent ? `${digits}e${exponent}` : digits),
      number,
      slips: slips?.(),
    }
  );
}

/** What a class's answers are marked against. */
export interface AnswerKey {
  /** The question or the worksheet, as a catalogue string. */
  title: string;
  /** Missing until the solver has been heard. */
  against: Against | undefined;
  /** The right answers as the page writes them, one sheet after another. */
  written: (string | undefined)[];
  failure: string | undefined;
}
