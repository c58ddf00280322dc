// What is said of a sample, both in its card and under its enlarged chart.

import type { ObservedSample, Repeats } from "#solver";
import { text } from "../../../text/index.ts";
import { quoted } from "../../../text/rich.ts";
import type { Topic } from "../subject.ts";
import { covering } from "./findings.ts";

/** Names what the runs observe in place of the answer. The reason would give a hidden answer away. */
export function standInNote(
  { runs }: Topic,
  { standIn }: ObservedSample,
  withReason = false,
): string {
  if (!standIn) return "";
  const words = text.end.experiment;
  if (standIn.kind === "cut") return words.cut(standIn.steps);
  if (standIn.kind !== "earlyShare")
    return `${withReason ? words.infinite : ""} ${words[standIn.kind]}`;
  return words.earlyShare(quoted(runs.target), standIn.moves);
}

export const noInterval = ({ seen: { fewestRuns } }: ObservedSample): string =>
  fewestRuns === undefined ? text.experiment.noInterval : text.experiment.tooFew(fewestRuns);

export function trendKey({ seen }: ObservedSample, truth: number | undefined): string {
  const words = text.experiment;
  return `${seen.estimate.interval ? words.trendKey : ""} ${truth === undefined ? "" : words.truthKey}`;
}

export function coverage(
  repeats: Repeats,
  sample: ObservedSample,
  truth: number | undefined,
): string {
  if (repeats.margin === undefined) return noInterval(sample);
  return truth === undefined
    ? ""
    : text.experiment.coverage(covering(repeats), repeats.covers.length);
}
