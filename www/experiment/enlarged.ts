// The experiment's chart in the place of the board, large enough for the back row.

import type { Screen, View } from "../app/puzzle.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { repeatsChart, trendChart } from "./charts.ts";
import { type Experiment, planOf } from "./state.ts";
import { covering, finishedRepeats, type Subject, sampleSoFar, truthShown } from "./subject.ts";

type Stage = Pick<View, "board" | "caption">;

/** Nothing unless it is asked for. A run that is being watched needs the board. */
export function enlarged(
  { state, shows }: Screen<Experiment>,
  subject: Subject,
): Stage | undefined {
  const plan = planOf(state);
  if (!plan || !state.enlarge || state.watch || subject.sample(plan).failure) return undefined;
  const words = text.experiment;
  const sample = sampleSoFar(subject, plan);
  const truth = truthShown(sample, shows);
  if (!state.repeat || subject.repeats(plan).failure) {
    const caption = `${words.trend}. ${words.trendKey} ${shows.answer ? words.truthKey : ""}`;
    return { board: sample && trendChart(sample, truth), caption };
  }
  const repeats = finishedRepeats(subject, plan);
  const coverage =
    repeats && shows.answer ? words.coverage(covering(repeats), repeats.covers.length) : "";
  return {
    board: sample && repeats && repeatsChart(repeats, sample, truth),
    caption: rich(`${words.repeatsKey} ${coverage}`),
  };
}
