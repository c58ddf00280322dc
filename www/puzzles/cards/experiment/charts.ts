// The charts of an experiment. Each draws the truth only if it is given one.

import { max, nice, range, sum } from "d3-array";
import { nothing, svg } from "lit-html";
import type { Estimate, Interval, ObservedSample, Repeats, Sample } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { type Axis, dots, plot, type Scales, through } from "../../../widgets/plot.ts";
import type { Topic } from "../subject.ts";
import { otherChance } from "./findings.ts";

/** Where the scores range over more values than this, each bar stands for several. */
const MOST_BARS = 80;

/** Whether the runs estimate a chance, which is written and charted as a percentage. */
export const isOfAChance = ({ runs }: Topic, sample: ObservedSample): boolean =>
  otherChance(sample) !== undefined || runs.isChance;

const reachOf = ({ value, interval }: Estimate): Interval =>
  interval ?? { low: value, high: value };

/** An axis around these intervals and the truth. */
function around(estimates: Estimate[], truth: number | undefined, inPercent: boolean): Axis {
  const ends = [
    ...estimates.map(reachOf).flatMap(({ low, high }) => [low, high]),
    truth ?? estimates[0].value,
  ];
  const [min, max] = nice(Math.min(...ends), Math.max(...ends), 4);
  return { min, max, label: inPercent ? format.briefPercent : undefined };
}

/** Every estimate, but no interval before the tenth run: those are so wide that they would flatten the rest. */
function settled({ trend }: Sample): Estimate[] {
  const isEarly = (runs: number) => runs < 10 && trend.length >= 10;
  return trend.map(([runs, it]) => (isEarly(runs) ? { ...it, interval: undefined } : it));
}

const truthLine = ({ y, left, right }: Scales, truth: number | undefined): Markup =>
  truth === undefined
    ? nothing
    : svg`<path class="level truth" d="M${left} ${y(truth)}H${right}" />`;

export function trendChart(sample: Sample, truth: number | undefined, inPercent: boolean): Markup {
  const draw = (scales: Scales) => {
    const at = (runs: number, value: number): [number, number] => [
      scales.x(Math.log10(runs)),
      scales.y(value),
    ];
    const edge = (side: keyof Interval) =>
      sample.trend.flatMap(([runs, { interval }]) => (interval ? [at(runs, interval[side])] : []));
    const values = sample.trend.map(([runs, { value }]) => at(runs, value));
    const band = [...edge("high"), ...edge("low").reverse()];
    return svg`
      ${band.length > 0 ? svg`<path class="band" d=${through(band)} />` : nothing}
      ${truthLine(scales, truth)}
      <path class="series solid" d=${through(values)} />
      <path class="dots" stroke-width="8" d=${dots(values.slice(-1))} />`;
  };
  const max = Math.max(1, Math.ceil(Math.log10(sample.runs)));
  const label = (power: number) =>
    power > 4 ? format.powerOfTen(power) : format.whole(10 ** power);
  const x = { min: 0, max, whole: true, label };
  return plot({
    label: text.experiment.trend,
    x,
    y: around(settled(sample), truth, inPercent),
    draw,
  });
}

export function histogram(
  { scores, span }: Sample,
  label: string,
  truth: number | undefined,
): Markup {
  const [first, last] = [scores.findIndex(Boolean), Array.from(scores, Boolean).lastIndexOf(true)];
  // An even number, so that scores that are all even make no ragged bars.
  const places = last - first < MOST_BARS ? 1 : 2 * Math.ceil((last - first + 1) / MOST_BARS / 2);
  const wide = places * span;
  const bars = range(first, last + 1, places).map((place) => ({
    middle: place * span + (wide - 1) / 2,
    runs: sum(scores.subarray(place, place + places)),
  }));
  const draw = ({ x, y, top, bottom }: Scales) => {
    const bar = ({ middle, runs }: (typeof bars)[number]) =>
      `M${x(middle - 0.44 * wide)} ${bottom}V${y(runs)}H${x(middle + 0.44 * wide)}V${bottom}z`;
    const upright = (at: number) => svg`<path class="level truth" d="M${at} ${top}V${bottom}" />`;
    return svg`
      <path class="bars" d=${bars.map(bar).join("")} />
      ${truth === undefined ? nothing : upright(x(truth))}`;
  };
  const ends = [...bars.map(({ middle }) => middle), ...(truth === undefined ? [] : [truth])];
  const [low, high] = [Math.min(...ends) - 1.5 * wide, Math.max(...ends) + 1.5 * wide];
  return plot({
    label,
    x: { min: Math.max(-0.5, low), max: high, whole: true },
    y: { min: 0, max: max(bars, ({ runs }) => runs) ?? 1, whole: true },
    draw,
  });
}

export function repeatsChart(
  { estimates, covers }: Repeats,
  truth: number | undefined,
  inPercent: boolean,
  /** The estimate from all of them together. */
  pooled?: Estimate,
): Markup {
  const draw = (scales: Scales) => {
    const { x, y, left, right } = scales;
    const those = (missed: boolean) =>
      estimates.flatMap((estimate, index) =>
        (truth !== undefined && covers[index] === false) === missed
          ? [{ value: estimate.value, ...reachOf(estimate), at: x(index + 1) }]
          : [],
      );
    const whiskers = (missed: boolean) =>
      those(missed)
        .map(({ at, low, high }) => `M${at} ${y(low)}V${y(high)}`)
        .join("");
    const cross = ({ at, value }: { at: number; value: number }) =>
      `M${at - 4} ${y(value) - 4}l8 8m0 -8l-8 8`;
    const centres = dots(those(false).map(({ at, value }) => [at, y(value)]));
    return svg`
      ${
        pooled &&
        svg`<path class="band" d="M${left} ${y(reachOf(pooled).low)}H${right}V${y(reachOf(pooled).high)}H${left}z" />
        <path class="series solid" d="M${left} ${y(pooled.value)}H${right}" />`
      }
      <path class="whiskers" d=${whiskers(false)} />
      <path class="dots" stroke-width=${pooled ? 10 : 4} d=${centres} />
      <path class="missed" d=${whiskers(true) + those(true).map(cross).join("")} />
      ${truthLine(scales, truth)}`;
  };
  const x = { min: 0, max: estimates.length + 1, whole: true };
  return plot({
    label: pooled ? text.live.stack : text.experiment.repeat,
    x,
    y: around(estimates, truth, inPercent),
    draw,
  });
}
