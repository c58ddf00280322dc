// What a puzzle brings to its experiment, and what the solver has found for it so far.

import type { Decimal, Plan, Repeats, Sample } from "#solver";
import type { Stages } from "../app/puzzle.ts";
import { same } from "../app/same.ts";
import { answerFor, type Job } from "../solver/client.ts";
import * as format from "../text/format.ts";

export interface Subject {
  /** The problem on screen. Samples of any other are not shown. */
  problem: object;
  mostRuns: number;
  sample(plan: Plan): Job<"knightSample" | "robotsSample">;
  repeats(plan: Plan): Job<"knightRepeats" | "robotsRepeats">;
  number(value: number | Decimal): string;
  /** Says what was seen, in a sentence. */
  outcome(sample: Sample): string;
  words: {
    invitation: string;
    /** Names what the experiment estimates. */
    estimated: string;
    observed: string;
    exact: string;
    legend: string;
    histogram?: string;
  };
}

/** While more runs are being added, the sample so far stays on screen. */
export function sampleSoFar(subject: Subject, plan: Plan): Sample | undefined {
  const { latest, failure } = subject.sample(plan);
  const isThisExperiment =
    same(latest?.query.problem, subject.problem) && latest?.query.plan.seed === plan.seed;
  return isThisExperiment && !failure ? latest?.answer : undefined;
}

export const finishedRepeats = (subject: Subject, plan: Plan): Repeats | undefined =>
  answerFor(subject.repeats(plan), { problem: subject.problem as never, plan });

export const truthShown = (sample: Sample | undefined, shows: Stages): number | undefined =>
  sample && shows.answer ? format.toNumber(sample.truth) : undefined;

/** How many of the intervals cover the truth. */
export const covering = ({ covers }: Repeats): number => covers.filter(Boolean).length;
