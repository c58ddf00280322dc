// Survival against the number of moves, and how long the piece lasts.

import { nothing } from "lit-html";
import type { Lifetime } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { toggle } from "../../../widgets/controls.ts";
import type { Charting } from "../asking.ts";
import { answerAt } from "../cards/chart.ts";

function describe({ shareKept, alternates, expectedMoves }: Lifetime): Markup {
  const words = text.knight.chart;
  if (shareKept === undefined) return words.fallsAtOnce;
  // Close to 1, it is the digits of what is lost that matter.
  const share = (value: number) => format.share(value, shareKept > 0.99 ? 4 : 2);
  const [low, high] = alternates?.map(share) ?? [];
  const kept =
    low === high ? words.kept(share(shareKept)) : words.keptInTurn(share(shareKept), low, high);
  return rich(`${kept} ${words.lasts(format.fixed(expectedMoves, expectedMoves < 100 ? 3 : 1))}`);
}

export const chart: Charting = {
  column: "chance",
  actions: ({ state, update }) =>
    toggle(text.knight.chart.log, state.chart === "log", (on) =>
      update({ chart: on ? "log" : "linear" }),
    ),
  plot(state, series) {
    if (state.chart === "linear") {
      return { valueAt: (k) => format.toNumber(answerAt(series, k)), y: { min: 0, max: 1 } };
    }
    const valueAt = (k: number) => Math.log10(series.mantissas[k]) + series.exponents[k];
    const lowest = valueAt(series.mantissas.length - 1);
    const min = Number.isFinite(lowest) ? Math.min(-1, Math.floor(lowest)) : -1;
    const label = (power: number) =>
      power < -2 ? format.powerOfTen(power) : format.brief(10 ** power);
    return { valueAt, y: { min, max: 0, whole: true, label } };
  },
  describe: ({ lifetime }) => (lifetime ? describe(lifetime) : nothing),
};
