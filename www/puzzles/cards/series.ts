// The answer against k, and what becomes of it in the long run.

import { html } from "lit-html";
import type { Decimal, Series } from "#solver";
import { inFull } from "../../core/grid.ts";
import type { Card, Markup, Table } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import { text } from "../../text/index.ts";
import { progressBar } from "../../widgets/progress.ts";
import { horizon, type StepChart, stepChart } from "../../widgets/step-chart.ts";
import type { Asker, Topic } from "./subject.ts";

/** In the end, a chart runs far enough to be seen settling. */
export const chartHorizon = ({ state }: Asker): number =>
  state.heldHorizon ?? horizon(state.k === Infinity ? Math.max(state.lastK, 100) : state.k);

/** Dragging along a chart that runs to `last` sets k. */
export const chartDrag =
  ({ update }: Asker, last: number) =>
  (k: number | undefined) =>
    update(
      k === undefined ? { heldHorizon: undefined } : { k, heldHorizon: last, watch: undefined },
    );

export function askSeries(asker: Asker) {
  const question = { ...asker.question, k: chartHorizon(asker) };
  return asker.solver.want("chainSeries", { question });
}

export const answerAt = ({ mantissas, exponents }: Series, k: number): Decimal => ({
  mantissa: mantissas[k],
  exponent: exponents[k],
});

/** `column` heads the answers. */
export function seriesTable(asker: Asker, column: string): Table[] {
  const series = askSeries(asker).answer;
  if (!series) return [];
  const row = (_: number, k: number) => [k, inFull(answerAt(series, k))];
  return [{ id: "series", rows: () => [["k", column], ...Array.from(series.mantissas, row)] }];
}

export interface SeriesChart {
  title: string;
  actions: Markup;
  /** Gives nothing while it lacks something else that it needs. */
  plot(series: Series): Pick<StepChart, "valueAt" | "y" | "levels"> | undefined;
  /** What becomes of the answer in the long run, once that is known. */
  longRun(): Markup;
}

export function seriesCard(
  subject: Topic,
  { title, actions, plot, longRun }: SeriesChart,
): Card | undefined {
  const { shown, shows } = subject;
  const body = () => {
    const { latest, progress, failure } = askSeries(subject);
    if (failure) return html`<p class="muted">${failure}</p>`;
    const plotted =
      latest && same({ ...latest.query.question, k: shown.k }, shown) && plot(latest.answer);
    const last = latest?.query.question.k ?? 0;
    const figure = plotted
      ? stepChart({ ...plotted, label: title, last, step: shown.k, drag: chartDrag(subject, last) })
      : html`<div class="figure plot">${progressBar(progress)}</div>`;
    return html`${figure}<p id="long-run" class="muted">${longRun() ?? text.walk.longRunPending}</p>`;
  };
  return shows.answer ? { id: "chart", title, actions, body } : undefined;
}
