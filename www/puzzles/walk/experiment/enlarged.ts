// The experiment's chart in the place of the board, large enough for the back row.

import type { View } from "../../../core/puzzle.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import { isInPercent, repeatsChart, trendChart } from "./charts.ts";
import { covering, findingsOf } from "./findings.ts";

/** Nothing unless it is asked for. A run that is being watched needs the board. */
export function enlarged(
  screen: WalkScreen,
  shown: Shown,
): Pick<View, "board" | "caption"> | undefined {
  const { state, shows } = screen;
  const findings = state.enlarge && !state.watch ? findingsOf(screen, shown) : undefined;
  if (!findings || findings.sampling.failure) return undefined;
  const words = text.experiment;
  const { sample, truth, repeating, repeats } = findings;
  if (!repeating || repeating.failure) {
    const caption = `${words.trend}. ${words.trendKey} ${truth === undefined ? "" : words.truthKey}`;
    return { board: sample && trendChart(sample, truth, isInPercent(screen)), caption };
  }
  const coverage =
    repeats && shows.answer ? words.coverage(covering(repeats), repeats.covers.length) : "";
  return {
    board: sample && repeats && repeatsChart(repeats, sample, truth, isInPercent(screen)),
    caption: rich(`${words.repeatsKey} ${coverage}`),
  };
}
