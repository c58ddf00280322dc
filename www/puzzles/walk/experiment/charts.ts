// The charts of an experiment. Each draws the truth only if it is given one.

import { max, nice } from "d3-array";
import { nothing, svg } from "lit-html";
import type { Estimate, Repeats, Sample } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { type Axis, dots, plot, type Scales, through } from "../../../widgets/plot.ts";
import type { WalkScreen } from "../asking.ts";
import { isACount } from "../setting.ts";

/** An estimate of a chance is a percentage, so its axis is too. */
export const isInPercent = ({ setting }: WalkScreen): boolean =>
  setting.ask !== "empty" && !isACount(setting);

/** An axis around these intervals and the truth. */
function around(estimates: Estimate[], truth: number | undefined, inPercent: boolean): Axis {
  const ends = [...estimates.flatMap(({ low, high }) => [low, high]), truth ?? estimates[0].value];
  const [min, max] = nice(Math.min(...ends), Math.max(...ends), 4);
  return { min, max, label: inPercent ? format.briefPercent : undefined };
}

/** Every estimate, but no interval before the tenth run: those are so wide that they would flatten the rest. */
function settled({ trend }: Sample): Estimate[] {
  const isEarly = (runs: number) => runs < 10 && trend.length >= 10;
  return trend.map(([runs, it]) => (isEarly(runs) ? { ...it, low: it.value, high: it.value } : it));
}

const truthLine = ({ y, left, right }: Scales, truth: number | undefined): Markup =>
  truth === undefined
    ? nothing
    : svg`<path class="level truth" d="M${left} ${y(truth)}H${right}" />`;

export function trendChart(sample: Sample, truth: number | undefined, inPercent: boolean): Markup {
  const draw = (scales: Scales) => {
    const edge = (side: keyof Estimate) =>
      sample.trend.map(([runs, estimate]): [number, number] => [
        scales.x(Math.log10(runs)),
        scales.y(estimate[side]),
      ]);
    return svg`
      <path class="band" d=${through([...edge("high"), ...edge("low").reverse()])} />
      ${truthLine(scales, truth)}
      <path class="series solid" d=${through(edge("value"))} />
      <path class="dots" stroke-width="8" d=${dots(edge("value").slice(-1))} />`;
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

export function histogram({ scores }: Sample, label: string, truth: number | undefined): Markup {
  const first = Math.min(scores.findIndex(Boolean), Math.floor(truth ?? scores.length));
  const last = Math.max(Array.from(scores, Boolean).lastIndexOf(true), Math.ceil(truth ?? 0));
  const draw = ({ x, y, top, bottom }: Scales) => {
    const bar = (runs: number, index: number) =>
      `M${x(first + index - 0.44)} ${bottom}V${y(runs)}H${x(first + index + 0.44)}V${bottom}z`;
    const upright = (at: number) => svg`<path class="level truth" d="M${at} ${top}V${bottom}" />`;
    return svg`
      <path class="bars" d=${Array.from(scores.subarray(first, last + 1), bar).join("")} />
      ${truth === undefined ? nothing : upright(x(truth))}`;
  };
  return plot({
    label,
    x: { min: Math.max(-0.5, first - 1.5), max: last + 1.5, whole: true },
    y: { min: 0, max: max(scores) ?? 1, whole: true },
    draw,
  });
}

/** The axis stays that of a hundred runs when there are more, so that the intervals are seen to narrow. */
export function repeatsChart(
  { estimates, covers }: Repeats,
  sample: Sample,
  truth: number | undefined,
  inPercent: boolean,
): Markup {
  const atHundred = sample.trend.filter(([runs]) => runs >= 100).slice(0, 1);
  const widened = atHundred.map(([, { low, high }]) => {
    const value = truth ?? sample.estimate.value;
    return { value, low: Math.max(0, value - (high - low)), high: value + (high - low) };
  });
  const draw = (scales: Scales) => {
    const { x, y } = scales;
    const those = (missed: boolean) =>
      estimates.flatMap((estimate, index) =>
        (truth !== undefined && !covers[index]) === missed
          ? [{ ...estimate, at: x(index + 1) }]
          : [],
      );
    const whiskers = (missed: boolean) =>
      those(missed)
        .map(({ at, low, high }) => `M${at} ${y(low)}V${y(high)}`)
        .join("");
    const cross = ({ at, value }: Estimate & { at: number }) =>
      `M${at - 4} ${y(value) - 4}l8 8m0 -8l-8 8`;
    const centres = dots(those(false).map(({ at, value }) => [at, y(value)]));
    return svg`
      <path class="whiskers" d=${whiskers(false)} />
      <path class="dots" stroke-width="4" d=${centres} />
      <path class="missed" d=${whiskers(true) + those(true).map(cross).join("")} />
      ${truthLine(scales, truth)}`;
  };
  const x = { min: 0, max: estimates.length + 1, whole: true };
  return plot({
    label: text.experiment.repeat,
    x,
    y: around([...estimates, ...widened], truth, inPercent),
    draw,
  });
}
