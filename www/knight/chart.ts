// Survival against the number of moves, and what becomes of it in the long run.

import { html, nothing } from "lit-html";
import type { KnightLongRun, KnightSeries } from "#solver";
import type { Markup, Screen, Table } from "../app/puzzle.ts";
import { same } from "../app/same.ts";
import { answerFor } from "../solver/client.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { chartEnd, dragChart } from "../walk/cards.ts";
import { fold } from "../walk/state.ts";
import { card, toggle } from "../widgets/controls.ts";
import { progressBar } from "../widgets/progress.ts";
import { stepChart } from "../widgets/step-chart.ts";
import type { Shown } from "./index.ts";
import { type KnightState, problemOf } from "./state.ts";

const askSeries = ({ state, solver }: Screen<KnightState>) =>
  solver.want("knightSeries", { problem: { ...problemOf(state), k: chartEnd(state) } });

const chanceAt = ({ mantissas, exponents }: KnightSeries, move: number) => ({
  mantissa: mantissas[move],
  exponent: exponents[move],
});

export function seriesTable(screen: Screen<KnightState>): Table[] {
  const series = askSeries(screen).answer;
  if (!series) return [];
  const row = (_: number, move: number) => [move, format.inFull(chanceAt(series, move))];
  return [{ id: "series", rows: () => [["k", "chance"], ...Array.from(series.mantissas, row)] }];
}

function chart(screen: Screen<KnightState>, series: KnightSeries, step: number): Markup {
  const last = series.mantissas.length - 1;
  const common = { label: text.knight.chart.title, last, step, drag: dragChart(screen, last) };
  if (screen.state.chart === "linear") {
    const valueAt = (move: number) => format.toNumber(chanceAt(series, move));
    return stepChart({ ...common, valueAt, y: { min: 0, max: 1 } });
  }
  const valueAt = (move: number) => Math.log10(series.mantissas[move]) + series.exponents[move];
  const min = Number.isFinite(valueAt(last)) ? Math.min(-1, Math.floor(valueAt(last))) : -1;
  const label = (power: number) =>
    power < -2 ? format.powerOfTen(power) : format.brief(10 ** power);
  return stepChart({ ...common, valueAt, y: { min, max: 0, whole: true, label } });
}

function longRun({ shareKept, alternates, expectedMoves }: KnightLongRun): Markup {
  const words = text.knight.chart;
  if (shareKept === undefined) return words.fallsAtOnce;
  // Close to 1, it is the digits of what is lost that matter.
  const share = (value: number) => format.share(value, shareKept > 0.99 ? 4 : 2);
  const [low, high] = alternates?.map(share) ?? [];
  const kept =
    low === high ? words.kept(share(shareKept)) : words.keptInTurn(share(shareKept), low, high);
  return rich(`${kept} ${words.lasts(format.fixed(expectedMoves, expectedMoves < 100 ? 3 : 1))}`);
}

export function chartCard(screen: Screen<KnightState>, shown: Shown): Markup {
  const { state, update, solver, shows } = screen;
  if (!shows.answer) return nothing;
  const { n, k, start } = shown.query.problem;
  const body = () => {
    const { latest, progress } = askSeries(screen);
    const series =
      latest && same({ ...latest.query.problem, k }, shown.query.problem)
        ? latest.answer
        : undefined;
    const ending = solver.want("knightLongRun", { n: state.n, start: problemOf(state).start });
    const end = answerFor(ending, { n, start });
    return html`
      ${series ? chart(screen, series, k) : html`<div class="figure plot">${progressBar(progress)}</div>`}
      <p id="long-run" class="muted">${end ? longRun(end) : text.knight.chart.working}</p>`;
  };
  const log = toggle(text.knight.chart.log, state.chart === "log", (on) =>
    update({ chart: on ? "log" : "linear" }),
  );
  return card({
    id: "chart",
    title: text.knight.chart.title,
    actions: log,
    body,
    fold: fold(screen, "chart"),
  });
}
