import type { Role } from "#solver";
import { count, list, plain } from "../../core/params.ts";
import type { Stages } from "../../core/puzzle.ts";
import type { Part } from "../../core/tool.ts";

/** The stages of predict-then-reveal, as the link's `hide` counts them. */
export const Hide = { off: 0, all: 1, previousShown: 2, sumShown: 3, revealed: 4 } as const;

interface PredictState {
  hide: number;
  /** As they were typed. */
  guesses: string[];
  /** The guesses that were made for other questions, by question. */
  elsewhere: Record<string, string[]>;
  /** How far a clicker has moved k since the reveal, which it takes back before it hides anything. */
  clicksOn: number;
  /** The guess that was last checked. */
  checked: string | undefined;
  /** The pasted answers with their names, by question: a line each, with a tab between. */
  named: Record<string, string>;
  /** What became of the rows that were last pasted, or which of their columns could hold the answers. */
  account: string | undefined;
  doubt: { written: string; roles: Role[]; columns: { at: number; name: string }[] } | undefined;
}

export type PredictParts = { predict: PredictState };

export const predictPart: Part<PredictState> = {
  initial: {
    hide: Hide.off,
    guesses: [],
    elsewhere: {},
    clicksOn: 0,
    checked: undefined,
    named: {},
    account: undefined,
    doubt: undefined,
  },
  link: { hide: count(Hide.revealed), guesses: list(plain, ";") },
  passing: ["checked", "account", "doubt"],
  kept: ["elsewhere", "named"],
};

/** Guesses stay with the question that they were made for, and come back with it. */
export function onQuestion(
  { guesses, elsewhere }: PredictState,
  from: string,
  to: string,
): Partial<PredictState> {
  // A large chain's question is a long key, and a drag would look one up in every frame.
  if (guesses.length + Object.keys(elsewhere).length === 0) return {};
  const { [to]: earlier = [], ...others } = elsewhere;
  return {
    guesses: earlier,
    elsewhere: guesses.length > 0 ? { ...others, [from]: guesses } : others,
  };
}

export function stagesShown(hide: number): Stages {
  const reached = (stage: number) => hide === Hide.off || hide >= stage;
  return {
    previous: reached(Hide.previousShown),
    sum: reached(Hide.sumShown),
    answer: reached(Hide.revealed),
  };
}
