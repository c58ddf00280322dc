// A marked sheet's totals, remarks and table, for the page and the command alike.

import { greatest, rollups } from "d3-array";
import type { Mark, MarkedRow, Slip } from "#solver";
import type { Table } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";

type LessonId = keyof typeof text.course;

/** The lesson that is about each slip, or comes nearest. */
const LESSONS: Record<Slip, LessonId> = {
  unequalOutcomes: "outcomes",
  moveTooFew: "firstMove",
  moveTooMany: "firstMove",
  power: "firstMove",
  complement: "waiting",
  fromOne: "firstMove",
  occupied: "linearity",
  byE: "linearity",
  shortcut: "proof",
};

export function totalsOf(rows: MarkedRow[]): Record<Mark | "all", number> {
  const totals = { all: rows.length, right: 0, wrong: 0, coarse: 0, blank: 0 };
  for (const { mark } of rows) totals[mark] += 1;
  return totals;
}

/** Of several that are as common, the first in the sheet. */
export function commonestSlip(
  rows: MarkedRow[],
): { slip: Slip; count: number; lesson: LessonId } | undefined {
  const counts = rollups(
    rows.flatMap(({ slip }) => slip ?? []),
    ({ length }) => length,
    (slip) => slip,
  );
  const [slip, count = 0] = greatest(counts, ([, count]) => count) ?? [];
  return slip && { slip, count, lesson: LESSONS[slip] };
}

export function remarkOn({ mark, slip, fault }: MarkedRow): string {
  if (fault) return text.refusals.describe(fault);
  return slip ? text.marks.slips[slip] : mark === "coarse" ? text.marks.moreDigits : "";
}

function problemCells({ problem }: MarkedRow): Record<string, number | { text: string }> {
  if (problem.puzzle === "chase") return { board: { text: problem.board } };
  return { n: problem.n, k: problem.k, ...("start" in problem && problem.start) };
}

export function markedTable(rows: MarkedRow[]): Pick<Table, "rows"> {
  const { name, given, right, mark, remark } = text.marks.columns;
  const cells = (row: MarkedRow) => [
    { text: row.name },
    ...Object.values(problemCells(row)),
    { text: row.given },
    row.printed,
    { text: text.marks.marks[row.mark] },
    { text: remarkOn(row) },
  ];
  return {
    rows: () => [
      [name, ...Object.keys(problemCells(rows[0])), given, right, mark, remark],
      ...rows.map(cells),
    ],
  };
}
