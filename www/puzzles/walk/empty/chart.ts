// The expected number of empty squares against the number of steps, and its long-run value.

import { nice } from "d3-array";
import { html, nothing } from "lit-html";
import type { EmptySquares } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import type { Charting } from "../asking.ts";

function describe({ limits, byE, scattered }: EmptySquares): Markup {
  const words = text.robots.chart;
  const [even, odd] = limits.map((value) => format.fixed(value, 3));
  return html`
    <i class="key truth"></i> ${rich(odd ? words.alternates(even, odd) : words.settles(even))}
    <i class="key guide"></i> ${words.compare(format.fixed(byE, 3), format.fixed(scattered, 3))}`;
}

export const chart: Charting = {
  column: () => "expected_empty",
  plot(_, { mantissas: expected, exponents, largest }, longRun) {
    const valueAt = (k: number) => expected[k] * 10 ** exponents[k];
    if (!longRun) return undefined;
    if (!longRun.empty) return { valueAt, y: { min: 0, max: nice(0, Math.max(1, largest), 5)[1] } };
    const { limits, byE } = longRun.empty;
    const [, max] = nice(0, Math.max(byE, ...limits, ...expected.subarray(0, 20)), 5);
    return {
      valueAt,
      y: { min: 0, max },
      levels: [...limits.map((value) => ({ value, kind: "truth" })), { value: byE, kind: "guide" }],
    };
  },
  describe: ({ empty }) => (empty ? describe(empty) : nothing),
};
