// The experiment's chart as numbers, for export.

import type { Table } from "../../../core/puzzle.ts";
import type { Findings } from "./findings.ts";

/** The hundred repeats where those are charted, and otherwise the estimate as the runs add up. */
export function experimentRows({
  sample,
  repeating,
  repeats,
}: Findings): Table["rows"] | undefined {
  if (repeating && !repeating.failure) {
    return (
      repeats &&
      (() => [
        ["repeat", "estimate", "low", "high", "covers"],
        ...repeats.estimates.map(({ value, low, high }, index) => [
          index + 1,
          value,
          low,
          high,
          Number(repeats.covers[index]),
        ]),
      ])
    );
  }
  return (
    sample &&
    (() => [
      ["runs", "estimate", "low", "high"],
      ...sample.trend.map(([runs, { value, low, high }]) => [runs, value, low, high]),
    ])
  );
}
