// The robots' numbers that lessons may quote or ask for.

import type { RobotsFrame } from "#solver";
import { amountFact, chanceFact, type Facts, unworked } from "../app/facts.ts";
import type { Screen } from "../app/puzzle.ts";
import { toNumber } from "../text/format.ts";
import { valueAt } from "../widgets/heatmap.ts";
import { askSeries } from "./chart.ts";
import type { RobotsState } from "./state.ts";

export function robotsFacts(screen: Screen<RobotsState>, frame: RobotsFrame | undefined): Facts {
  const { state } = screen;
  const squares = state.n * state.n;
  const series = () => askSeries(screen).answer;
  return {
    answer: () => amountFact(frame?.expected, squares, 2),
    square() {
      const value = frame && valueAt(frame.heatmap, state.pin ?? state);
      return state.view === "crowd"
        ? amountFact(value && toNumber(value), squares, 3)
        : chanceFact(value);
    },
    longRun: () => unworked(amountFact(series()?.longRun[0], squares, 3)),
    scattered: () => unworked(amountFact(series()?.scattered, squares, 3)),
    byE: () => unworked(amountFact(series()?.byE, squares, 3)),
  };
}
