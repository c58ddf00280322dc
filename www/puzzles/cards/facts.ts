// The numbers of any chain that lessons may quote or ask for.

import type { Decimal } from "#solver";
import { type Facts, leftToLuck, unworked } from "../../core/facts.ts";
import { chanceFact, countFact, partFact, wordFact } from "../../text/facts.ts";
import * as format from "../../text/format.ts";
import { askMixing } from "./chain.ts";
import { askClasses } from "./classes.ts";
import { covering } from "./experiment/findings.ts";
import { askStopping } from "./stopping.ts";
import type { Asker } from "./subject.ts";
import { askTree } from "./tree.ts";

export const answerFact = (isCount: boolean, value: Decimal | number | undefined) =>
  isCount ? countFact(value, 2) : chanceFact(value);

/** `pinned` is the state that is asked about. */
export function chainFacts(
  asker: Asker,
  isCount: boolean,
  answer: Decimal | undefined,
  pinned: number,
): Facts {
  const { state, solver, question } = asker;
  const plan = { seed: state.seed ?? 0, runs: state.runs };
  const exact = () => solver.want("chainExact", { question }).answer;
  const sample = () => solver.scope("whole").want("chainSample", { question, plan }).answer;
  const repeats = () => solver.want("chainRepeats", { question, plan }).answer;
  const sampleFact = (value: number | undefined) =>
    unworked(answerFact(isCount && !sample()?.standIn, value));
  const digits = (all: string | undefined) => wordFact(all && format.digits(all));
  return {
    answer: () => answerFact(isCount, answer),
    fraction: () => digits(exact()?.fraction),
    surviving: () => digits(exact()?.counted),
    rolls: () => digits(exact()?.rolls),
    outcomes: () => countFact(askTree(asker).answer?.outcomes),
    mean: () => unworked(countFact(askStopping(asker).answer?.mean, 2)),
    median: () => unworked(countFact(askStopping(asker).answer?.median)),
    period() {
      const found = askClasses(asker).answer;
      return unworked(countFact(found?.classes[found.of[pinned]]?.period));
    },
    classes: () => unworked(countFact(askClasses(asker).answer?.classes.length)),
    share: () => unworked(chanceFact(askMixing(asker).answer?.shares[pinned])),
    estimate: () => sampleFact(sample()?.seen.estimate.value),
    margin: () => sampleFact(repeats()?.margin),
    truth: () => leftToLuck(answerFact(isCount, answer)),
    covering() {
      const found = repeats();
      const intervals = found?.covers.length;
      return intervals ? leftToLuck(partFact(covering(found), intervals)) : undefined;
    },
  };
}
