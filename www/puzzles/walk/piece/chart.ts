// The answer against the number of moves, and how long the knight lasts.

import { nice } from "d3-array";
import { html, nothing } from "lit-html";
import type { Lifetime } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { toggle } from "../../../widgets/controls.ts";
import { answerAt } from "../../cards/series.ts";
import type { Charting } from "../asking.ts";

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
  column: ({ ask }) => (ask === "time" ? "expected_moves" : "chance"),
  actions: ({ state, update, setting }) =>
    setting.ask === "time"
      ? nothing
      : toggle(text.knight.chart.log, state.chart === "log", (on) =>
          update({ chart: on ? "log" : "linear" }),
        ),
  plot({ state, setting }, series, longRun) {
    const limit = format.toNumber(longRun?.limit ?? Infinity);
    const level = (value: number) => (Number.isFinite(value) ? [{ value, kind: "truth" }] : []);
    if (state.chart === "linear" || setting.ask === "time") {
      const valueAt = (k: number) => format.toNumber(answerAt(series, k));
      const [, top] = nice(0, Math.max(series.largest, limit < 1e9 ? limit : 0) || 1, 2);
      return {
        valueAt,
        y: {
          min: 0,
          max: top,
          label:
            state.numbers !== "decimal" && setting.ask !== "time" ? format.briefPercent : undefined,
        },
        levels: level(limit < 1e9 ? limit : Infinity),
      };
    }
    const valueAt = (k: number) => Math.log10(series.mantissas[k]) + series.exponents[k];
    const min = Math.min(-1, Math.floor(series.lowestPower));
    const label = (power: number) =>
      power < -2 ? format.powerOfTen(power) : format.brief(10 ** power);
    return { valueAt, y: { min, max: 0, whole: true, label }, levels: level(Math.log10(limit)) };
  },
  describe({ lifetime, limit }, { ask }) {
    const written = limit && (ask === "time" ? format.amount(limit, 2) : format.percent(limit));
    const key = limit?.mantissa === Infinity ? nothing : html`<i class="key truth"></i>`;
    return html`${written && [key, " ", rich(text.end.limit(written))]} ${lifetime && describe(lifetime)}`;
  },
};
