// A quantity against the number of steps. Dragging along it sets the step.

import { range } from "d3-array";
import { nothing, svg } from "lit-html";
import type { Markup } from "../core/puzzle.ts";
import { type Axis, dots, plot, type Scales, through } from "./plot.ts";

/** Longer series are thinned to about this many points. */
const MOST_POINTS = 400;

/** A level line to compare with, and its class. */
interface Level {
  value: number;
  kind: string;
}

export interface StepChart {
  label: string;
  last: number;
  /** Not finite where there is nothing to plot. */
  valueAt(step: number): number;
  /** A second curve, to compare with. */
  before?(step: number): number;
  y: Axis;
  step: number;
  levels?: Level[];
  /** Gets `undefined` when the drag ends. */
  drag?(step: number | undefined): void;
}

/** How far a chart runs: a round number of steps that includes `step`. */
export function horizon(step: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(step, 10)));
  return Math.max(
    20,
    ...[1, 2, 5, 10]
      .map((digit) => digit * power)
      .filter((round) => round >= step)
      .slice(0, 1),
  );
}

function series({ last, valueAt, before, step, levels = [] }: StepChart, scales: Scales): Markup {
  const { x, y, left, right, top, bottom } = scales;
  const steps = [...range(0, last, Math.ceil(last / MOST_POINTS)), last];
  const pointsOf = (curve: typeof valueAt) =>
    steps
      .filter((at) => Number.isFinite(curve(at)))
      .map((at): [number, number] => [x(at), y(curve(at))]);
  const points = pointsOf(valueAt);
  const spacing = (right - left) / last;
  const isDense = spacing < 4;
  const level = ({ value, kind }: Level) =>
    svg`<path class="level ${kind}" d="M${left} ${y(value)}H${right}" />`;
  const marker = () => svg`<circle class="marker" cx=${x(step)} cy=${y(valueAt(step))} r="6.5" />`;
  return svg`
    ${levels.map(level)}
    <path class="now" d=${step <= last ? `M${x(step)} ${top}V${bottom}` : ""} />
    ${before && svg`<path class="level before" d=${through(pointsOf(before))} />`}
    <path class="series ${isDense ? "solid" : ""}" d=${through(points)} />
    <path class="dots" stroke-width=${Math.min(7, spacing * 0.8)}
      d=${isDense ? "" : dots(points)} />
    ${step <= last && Number.isFinite(valueAt(step)) ? marker() : nothing}`;
}

export const stepChart = (chart: StepChart): Markup =>
  plot({
    label: chart.label,
    x: { min: 0, max: chart.last, whole: true },
    y: chart.y,
    draw: (scales) => series(chart, scales),
    drag: chart.drag && ((at) => chart.drag?.(at === undefined ? undefined : Math.round(at))),
  });
