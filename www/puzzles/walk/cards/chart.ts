// The answer against k, and what becomes of it in the long run.

import { html, nothing } from "lit-html";
import type { Decimal, Series } from "#solver";
import { inFull } from "../../../core/grid.ts";
import type { Markup, Table } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import { answerFor } from "../../../core/solver.ts";
import { text } from "../../../text/index.ts";
import { card } from "../../../widgets/controls.ts";
import { progressBar } from "../../../widgets/progress.ts";
import { horizon, stepChart } from "../../../widgets/step-chart.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import { fold } from "./fold.ts";

/** In the end, a chart runs far enough to be seen settling. */
export const chartHorizon = ({ state }: WalkScreen): number =>
  state.heldHorizon ?? horizon(state.k === Infinity ? Math.max(state.lastK, 100) : state.k);

/** Dragging along a chart that runs to `last` sets k. */
export const chartDrag =
  ({ update }: WalkScreen, last: number) =>
  (k: number | undefined) =>
    update(
      k === undefined ? { heldHorizon: undefined } : { k, heldHorizon: last, watch: undefined },
    );

function askSeries(screen: WalkScreen) {
  const question = { ...screen.question, k: chartHorizon(screen) };
  return screen.solver.want("walkSeries", { question });
}

/** k has no effect on it, so a drag of k does not ask again. */
export const askLongRun = ({ solver, question }: WalkScreen) =>
  solver.want("walkLongRun", { question: { ...question, k: 0 } });

export const answerAt = ({ mantissas, exponents }: Series, k: number): Decimal => ({
  mantissa: mantissas[k],
  exponent: exponents[k],
});

export function seriesTable(screen: WalkScreen): Table[] {
  const series = screen.setting.ask !== "return" && askSeries(screen).answer;
  if (!series) return [];
  const row = (_: number, k: number) => [k, inFull(answerAt(series, k))];
  const rows = () => [
    ["k", screen.asking.chart.column(screen.setting)],
    ...Array.from(series.mantissas, row),
  ];
  return [{ id: "series", rows }];
}

function body(screen: WalkScreen, { query: { question }, setting }: Shown): Markup {
  const { asking, words } = screen;
  const { latest, progress } = askSeries(screen);
  const isOnScreen = latest && same({ ...latest.query.question, k: question.k }, question);
  const longRun = answerFor(askLongRun(screen), { question: { ...question, k: 0 } });
  const plot = isOnScreen && asking.chart.plot(screen, latest.answer, longRun);

  const last = latest?.query.question.k ?? 0;
  const drag = chartDrag(screen, last);
  const figure = plot
    ? stepChart({ ...plot, label: words.chart.title, last, step: question.k, drag })
    : html`<div class="figure plot">${progressBar(progress)}</div>`;
  return html`
    ${figure}
    <p id="long-run" class="muted">
      ${longRun ? asking.chart.describe(longRun, setting) : text.walk.longRunPending}
    </p>`;
}

export function chartCard(screen: WalkScreen, shown: Shown): Markup {
  const { asking, shows } = screen;
  // A return has no k to be charted against, and the robots' chart is not about the one being followed.
  if (!shows.answer || screen.setting.ask === "return" || screen.state.view === "follow")
    return nothing;
  return card({
    id: "chart",
    title: screen.words.chart.title,
    actions: asking.chart.actions?.(screen),
    body: () => body(screen, shown),
    fold: fold(screen, "chart"),
  });
}
