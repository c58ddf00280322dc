// The expected number of empty squares against the number of steps, and its long-run value.

import { nice } from "d3-array";
import { html, nothing } from "lit-html";
import type { RobotsSeries } from "#solver";
import type { Markup, Screen, Table } from "../app/puzzle.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { chartEnd, dragChart } from "../walk/cards.ts";
import { fold } from "../walk/state.ts";
import { card } from "../widgets/controls.ts";
import { progressBar } from "../widgets/progress.ts";
import { stepChart } from "../widgets/step-chart.ts";
import type { Shown } from "./index.ts";
import type { RobotsState } from "./state.ts";

export const askSeries = ({ state, solver }: Screen<RobotsState>) =>
  solver.want("robotsSeries", { problem: { n: state.n, k: chartEnd(state) } });

export function seriesTable(screen: Screen<RobotsState>): Table[] {
  const series = askSeries(screen).answer;
  if (!series) return [];
  const rows = () => [
    ["k", "expected_empty"],
    ...Array.from(series.expected, (empty, step) => [step, empty]),
  ];
  return [{ id: "series", rows }];
}

function chart(
  screen: Screen<RobotsState>,
  { expected, longRun, byE, scattered }: RobotsSeries,
  step: number,
): Markup {
  const words = text.robots.chart;
  const last = expected.length - 1;
  const [, max] = nice(0, Math.max(byE, ...longRun, ...expected.subarray(0, 20)), 5);
  const [even, odd] = longRun.map((value) => format.fixed(value, 3));
  return html`
    ${stepChart({
      label: words.title,
      last,
      step,
      valueAt: (at) => expected[at],
      y: { min: 0, max },
      levels: [
        ...longRun.map((value) => ({ value, kind: "truth" })),
        { value: byE, kind: "guide" },
      ],
      drag: dragChart(screen, last),
    })}
    <p id="long-run" class="muted">
      <i class="key truth"></i> ${rich(odd ? words.alternates(even, odd) : words.settles(even))}
      <i class="key guide"></i> ${words.compare(format.fixed(byE, 3), format.fixed(scattered, 3))}
    </p>`;
}

export function chartCard(screen: Screen<RobotsState>, shown: Shown): Markup {
  if (!screen.shows.answer) return nothing;
  const { n, k } = shown.query.problem;
  const body = () => {
    const { latest, progress } = askSeries(screen);
    return latest?.query.problem.n === n
      ? chart(screen, latest.answer, k)
      : html`<div class="figure plot">${progressBar(progress)}</div>`;
  };
  return card({ id: "chart", title: text.robots.chart.title, body, fold: fold(screen, "chart") });
}
