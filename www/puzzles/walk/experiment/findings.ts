// What the solver has found so far for the experiment on screen.

import type { Plan, Repeats, Sample } from "#solver";
import { same } from "../../../core/same.ts";
import { answerFor, type Job } from "../../../core/solver.ts";
import * as format from "../../../text/format.ts";
import type { Shown, WalkScreen } from "../asking.ts";

/** An experiment at the limit is made in so many batches. */
const BATCHES = 100;

export interface Findings {
  plan: Plan;
  sampling: Job<"walkSample">;
  /** While many runs are being made: the share that is done, and how many a stop would keep. */
  progress: { share: number; kept: number } | undefined;
  /** While more runs are being added, the sample so far stays on screen. */
  sample: Sample | undefined;
  /** Missing while the answer is hidden, and where it is infinite. */
  truth: number | undefined;
  /** Missing unless the hundred repeats are asked for. */
  repeating: Job<"walkRepeats"> | undefined;
  repeats: Repeats | undefined;
}

/** Nothing until a run has been asked for. Samples of another question than the board's are left out. */
export function findingsOf(screen: WalkScreen, shown: Shown): Findings | undefined {
  const { state, solver, question, shows } = screen;
  const { seed, runs } = state;
  if (runs === 0 || seed === undefined) return undefined;
  const plan = { seed, runs };
  // Runs are asked for a batch at a time, so that the estimate moves and Stop has something to keep.
  const done = solver.latest("walkSample");
  const isGoingOn = done && same(done.query.question, question) && done.query.plan.seed === seed;
  const batch = Math.ceil(shown.answer.mostRuns / BATCHES);
  const next =
    runs > shown.answer.mostRuns
      ? runs
      : Math.min(runs, (isGoingOn ? done.answer.runs : 0) + batch);
  const sampling = solver.want("walkSample", { question, plan: { seed, runs: next } });
  const { latest, failure } = sampling;
  const isThisExperiment =
    same(latest?.query.question, shown.query.question) && latest?.query.plan.seed === seed;
  const sample = isThisExperiment && !failure ? latest?.answer : undefined;
  const exact = sample && shows.answer ? format.toNumber(sample.truth) : undefined;
  const truth = exact === Infinity ? undefined : exact;
  const repeating = state.repeat ? solver.want("walkRepeats", { question, plan }) : undefined;
  const repeats = repeating && answerFor(repeating, { question: shown.query.question, plan });
  const made = sample?.runs ?? 0;
  const isLong = !failure && made < runs && (runs > batch || sampling.progress !== undefined);
  const progress = isLong ? { share: made / runs, kept: made || Math.min(runs, batch) } : undefined;
  return { plan, progress, sampling, sample, truth, repeating, repeats };
}

/** How many of the intervals cover the truth. */
export const covering = ({ covers }: Repeats): number => covers.filter(Boolean).length;
