// What the solver has found so far for the experiment on screen.

import type { ObservedSample, Plan, Repeats } from "#solver";
import { same } from "../../../core/same.ts";
import { answerFor, type Job } from "../../../core/solver.ts";
import * as format from "../../../text/format.ts";
import type { Topic } from "../subject.ts";

/** An experiment at the limit is made in so many batches. */
const BATCHES = 100;
/**
 * Stop keeps whole batches only. Were it to keep every finished run, it would keep the short ones
 * that came before a long one. A batch of endless runs is a quarter of those so far, and at least this.
 */
const FEWEST_IN_A_BATCH = 100;

export interface Findings {
  plan: Plan;
  sampling: Job<"chainSample">;
  /** While many runs are being made: the share that is done, and how many a stop would keep. */
  progress: { share: number; kept: number } | undefined;
  /** While more runs are being added, the sample so far stays on screen. */
  sample: ObservedSample | undefined;
  /** Missing while the answer is hidden, and where it is too large to chart. */
  truth: number | undefined;
  /** Missing unless the hundred repeats are asked for. */
  repeating: Job<"chainRepeats"> | undefined;
  repeats: Repeats | undefined;
}

/** Nothing until a run has been asked for. Samples of another question than the board's are left out. */
export function findingsOf(subject: Topic): Findings | undefined {
  const { state, solver, question, shown, shows } = subject;
  const { seed, runs } = state;
  if (runs === 0 || seed === undefined) return undefined;
  const plan = { seed, runs };
  // Runs are asked for a batch at a time, so that the estimate moves and Stop has something to keep.
  const done = solver.latest("chainSample");
  const isGoingOn = done && same(done.query.question, question) && done.query.plan.seed === seed;
  const before = isGoingOn ? done.answer.seen.runs : 0;
  const [mostRuns, isOpenEnded] = [subject.runs.most, subject.isEndless];
  const batch = Math.ceil(
    isOpenEnded ? Math.max(FEWEST_IN_A_BATCH, before / 4) : mostRuns / BATCHES,
  );
  const next = runs > mostRuns ? runs : Math.min(runs, before + batch);
  const sampling = solver.want("chainSample", { question, plan: { seed, runs: next } });
  // An answer that comes at once asks for no new drawing, and the next batch needs one.
  if (sampling.answer && next < runs) subject.after(`runs ${next}`, 0, () => subject.update({}));
  const { latest, failure } = sampling;
  const isThisExperiment = same(latest?.query.question, shown) && latest?.query.plan.seed === seed;
  const sample = isThisExperiment && !failure ? latest?.answer : undefined;
  const exact = sample?.truth && shows.answer ? format.toNumber(sample.truth) : undefined;
  const truth = exact === Infinity ? undefined : exact;
  const repeating = state.repeat ? solver.want("chainRepeats", { question, plan }) : undefined;
  const repeats = repeating && answerFor(repeating, { question: shown, plan });
  const made = sample?.seen.runs ?? 0;
  const isLong = !failure && made < runs && (runs > batch || sampling.progress !== undefined);
  // A batch of a fixed length is sure to end soon, but an endless one may not.
  const kept = made || (isOpenEnded ? 0 : Math.min(runs, batch));
  const share = (made + (sampling.progress ?? 0) * (next - made)) / runs;
  const progress = isLong ? { share, kept } : undefined;
  return { plan, progress, sampling, sample, truth, repeating, repeats };
}

/** The chance that the runs observe in place of the answer, if they do. */
export const otherChance = ({ standIn }: ObservedSample) =>
  standIn?.kind === "cut" ? undefined : standIn;

/** How many of the intervals cover the truth. */
export const covering = ({ covers }: Repeats): number => covers.filter(Boolean).length;
