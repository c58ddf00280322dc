// All that a class has sent, marked: a row for each student's answer to each question.

import type { Form, Showing } from "#solver";
import type { Cell, View } from "../../core/puzzle.ts";
import type { Solver } from "../../core/solver.ts";
import { blockingSolver } from "../../solver/blocking.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { plain } from "../../text/rich.ts";
import { StepViews } from "../lessons/numbers.ts";
import { factNamed } from "../lessons/player.ts";
import { markIfReadable, slipOf } from "../predict/guesses.ts";
import { contributions, entriesOf, type Room } from "./room.ts";
import type { LivePage } from "./state.ts";

/** What was sent, the answer, the right one, the mark and a remark. */
type Result = [student: number, ...cells: string[]];

export const nameOf = (room: Room, student: number): string =>
  room[`name ${student}`] || text.live.student(student);

function guesses(room: Room, question: string, view: View, asks: string): Result[] {
  const fact = (asks === "answer" && view.spotlight?.fact) || factNamed(view.facts, asks);
  const among = new Map(Object.entries(fact?.choice?.among ?? {}));
  return [1, 2].flatMap((round) =>
    entriesOf(room, question, "guess", round).map(({ student, guess }): Result => {
      const marked = fact && markIfReadable(guess, fact);
      const mark = !marked
        ? "unread"
        : marked.isCoarse
          ? "coarse"
          : marked.mark === "right"
            ? "right"
            : "wrong";
      const slip = fact && slipOf(guess, fact);
      const sent = text.live.sent[round > 1 ? "second" : "guess"];
      return [
        student,
        sent,
        among.get(guess) ?? guess,
        fact?.written ?? "",
        fact?.unmarked ? "" : text.marks.marks[mark],
        slip ? text.marks.slips[slip] : "",
      ];
    }),
  );
}

function work(room: Room, id: string, { naming, facts }: View, solver: Solver): Result[] {
  if (!naming) return [];
  const [{ question }, words, all] = [naming, text.live, contributions(room, id)];
  const grids = entriesOf(room, id, "cells").map(({ student, sheet, typed }): Result => {
    const [form, showing] = sheet.split(" ") as [Form, Showing];
    const cells =
      solver.need("chainExercise", { question, wanted: { form, showing, typed } }).answer?.cells ??
      [];
    const blanks = cells.flatMap((it, at) =>
      it.isGiven ? [] : [{ ...it, typed: typed[at] || "–" }],
    );
    const slips = new Set(blanks.flatMap(({ slip }) => (slip ? text.marks.slips[slip] : [])));
    const mark = text.turn.progress(
      blanks.filter((it) => it.mark === "right").length,
      blanks.length,
    );
    return [
      student,
      words.sent.cells,
      blanks.map((it) => it.typed).join("; "),
      blanks.map((it) => it.written).join("; "),
      mark,
      [...slips].join(" "),
    ];
  });
  const runs = entriesOf(room, id, "runs").map(({ student }, at): Result => {
    const pool = solver.need("chainPool", { question, class: [all[at]] }).answer;
    const estimate = pool?.runs ? format.brief(pool.estimate.value) : "";
    return [
      student,
      words.sights.runs,
      estimate,
      facts.answer()?.written ?? "",
      "",
      plain(words.runCount(pool?.runs ?? 0)),
    ];
  });
  return [...grids, ...runs];
}

export function resultsOf({ state, screens }: LivePage): Cell[][] {
  const [{ room }, solver] = [state.live, blockingSolver()];
  const answered = new Set(
    Object.keys(room).flatMap((name) => (name.startsWith("entry ") ? name.split(" ")[2] : [])),
  );
  const rows = [...answered].flatMap((id, at) => {
    const asked = room[`question ${id}`];
    if (!asked) return [];
    const view = new StepViews({ screens, solver }, true).of(asked);
    const ask =
      (asked.asks === "answer" && view.spotlight?.ask) || (view.askFor(asked.asks) ?? view.title);
    const title = plain(`${view.question.rule} ${ask}`);
    return [...guesses(room, id, view, asked.asks), ...work(room, id, view, solver)].map(
      ([student, ...cells]) => ({
        student,
        cells: [
          student,
          { text: nameOf(room, student) },
          at + 1,
          ...[title, ...cells].map((text) => ({ text })),
        ],
      }),
    );
  });
  const { roles, columns } = text.marks;
  const [number, place, what] = text.live.columns;
  const head = [
    number,
    roles.student,
    place,
    roles.problem,
    what,
    roles.answer,
    columns.right,
    columns.mark,
    columns.remark,
  ];
  return [
    head.map((text) => ({ text })),
    ...rows.sort((a, b) => a.student - b.student).map((it) => it.cells),
  ];
}
