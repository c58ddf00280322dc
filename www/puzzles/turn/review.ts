// A class's work on one exercise: how many went wrong in each cell, and the commonest slips.

import { range, rollups, sort } from "d3-array";
import { html } from "lit-html";
import type { Picture } from "../../core/puzzle.ts";
import type { Solver } from "../../core/solver.ts";
import { text } from "../../text/index.ts";
import { needsHelp } from "./cell.ts";
import { sheet } from "./sheet.ts";
import type { Desk } from "./state.ts";

const MOST_SLIPS = 2;

export function review(desk: Desk, solver: Solver, all: string[][]): Picture {
  const { form = "step", showing, cells } = desk.exercise;
  const marked = all.flatMap((typed, student) => {
    const query = { question: desk.naming.question, wanted: { form, showing, typed } };
    const { latest } = solver.scope(`student ${student}`).want("chainExercise", query);
    return latest?.answer.cells.length === cells.length ? [latest.answer.cells] : [];
  });
  const tallies = range(cells.length).map((at) => ({
    wrong: marked.filter((it) => needsHelp(it[at])).length,
    tried: marked.filter((it) => it[at].mark).length,
  }));
  // A student who makes one slip in many cells has made it once.
  const slips = marked.flatMap((own) => [...new Set(own.flatMap(({ slip }) => slip ?? []))]);
  const commonest = sort(
    rollups(
      slips,
      (alike) => alike.length,
      (it) => it,
    ),
    ([, count]) => -count,
  ).slice(0, MOST_SLIPS);
  return {
    board: () => sheet({ ...desk, typed: [], attention: undefined, tallies }),
    caption: html`<span id="class-slips">${text.live.cellsKey} ${commonest.map(([slip, count]) => html`<b>${count}×</b> ${text.marks.slips[slip]} `)}</span>`,
  };
}
