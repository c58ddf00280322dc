// The experiment's chart in the place of the board, large enough for the back row.

import type { View } from "../../../core/puzzle.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import type { Topic } from "../subject.ts";
import { isOfAChance, repeatsChart, trendChart } from "./charts.ts";
import { findingsOf } from "./findings.ts";
import { coverage, standInNote, trendKey } from "./words.ts";

/** Nothing unless it is asked for. A run that is being watched needs the board. */
export function enlarged(subject: Topic): Pick<View, "board" | "caption"> | undefined {
  const { state } = subject;
  const findings = state.enlarge && !state.watch ? findingsOf(subject) : undefined;
  if (!findings || findings.sampling.failure) return undefined;
  const words = text.experiment;
  const { sample, truth, repeating, repeats } = findings;
  if (!sample) return { board: () => undefined, caption: words.trend };
  const [inPercent, note] = [isOfAChance(subject, sample), standInNote(subject, sample)];
  if (!repeating || repeating.failure) {
    const caption = rich(`${note} ${words.trend}. ${trendKey(sample, truth)}`);
    return { board: () => trendChart(sample.seen, truth, inPercent), caption };
  }
  const key = repeats?.margin === undefined ? "" : words.repeatsKey;
  return {
    board: () => repeats && repeatsChart(repeats, truth, inPercent),
    caption: rich(`${note} ${key} ${repeats ? coverage(repeats, sample, truth) : ""}`),
  };
}
