// The experiment's chart as numbers, for export.

import type { Estimate } from "#solver";
import type { Table } from "../../../core/puzzle.ts";
import type { Findings } from "./findings.ts";

const cellsOf = ({ value, interval }: Estimate) => [
  value,
  interval?.low ?? "",
  interval?.high ?? "",
];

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
        ...repeats.estimates.map((estimate, index) => [
          index + 1,
          ...cellsOf(estimate),
          estimate.interval ? Number(repeats.covers[index]) : "",
        ]),
      ])
    );
  }
  return (
    sample &&
    (() => [
      ["runs", "estimate", "low", "high"],
      ...sample.seen.trend.map(([runs, estimate]) => [runs, ...cellsOf(estimate)]),
    ])
  );
}
