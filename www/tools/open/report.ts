// A class's marks in words and as a table, for the page and the command alike.

import { greatest, groups, rollups, sort } from "d3-array";
import type { Mark, MarkedAnswer, Marks, Row, SetAside, Slip } from "#solver";
import type { Cell } from "../../core/puzzle.ts";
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
  reversed: "bayes",
  noCondition: "twoWay",
  putBack: "replacement",
  notPutBack: "replacement",
  equalTotals: "sampleSpaces",
  overlap: "andOrNot",
  transposed: "longRun",
  atForReached: "comingHome",
  equalShares: "longRun",
  unweighted: "firstMove",
  onlySafe: "firstMove",
  added: "replacement",
  independent: "twoWay",
  undivided: "twoWay",
};
const MOST_COMMONEST = 4;

export const cellsOf = ({ cells }: Row): string[] => cells.split("\u001f");
export const answersIn = ({ students }: Marks): MarkedAnswer[] =>
  students.flatMap((it) => it.answers);

/** Whether a student has more than one question, so that answers go by their numbers. */
export const isWorksheet = ({ questions }: Marks): boolean => questions.some((it) => it.place > 0);

/** A column's heading, or else its number. */
export const columnName = ({ headings }: Marks, column: number): string =>
  headings[column] || text.marks.column(column + 1);

export const answerColumns = ({ roles }: Marks): number[] =>
  roles.flatMap((role, column) => (role === "answer" ? [column] : []));

export function totalsOf(answers: MarkedAnswer[]): Record<Mark | "all", number> {
  const totals = { all: answers.length, right: 0, wrong: 0, coarse: 0, blank: 0, unread: 0 };
  for (const { mark } of answers) totals[mark] += 1;
  return totals;
}

/** The totals of each of a worksheet's questions, over all its variants. */
export function totalsByQuestion(marks: Marks): string[] {
  if (!isWorksheet(marks)) return [];
  const byPlace = groups(answersIn(marks), ({ question }) => marks.questions[question].place);
  return sort(byPlace, ([place]) => place).map(
    ([place, answers]) =>
      `${text.marks.question(place + 1)}: ${text.marks.total(totalsOf(answers))}`,
  );
}

/** Of several that are as common, the first in the sheet. */
export function commonestSlip(
  answers: MarkedAnswer[],
): { slip: Slip; count: number; lesson: LessonId } | undefined {
  const counts = rollups(
    answers.flatMap(({ slip }) => slip ?? []),
    ({ length }) => length,
    (slip) => slip,
  );
  const [slip, count = 0] = greatest(counts, ([, count]) => count) ?? [];
  return slip && { slip, count, lesson: LESSONS[slip] };
}

/** The wrong answers to one question that are worth the same, the commonest first. */
export function commonestWrong(answers: MarkedAnswer[]): { answer: MarkedAnswer; count: number }[] {
  const wrong = answers.filter(({ mark }) => mark === "wrong");
  wrong.sort((a, b) => a.question - b.question || (a.value ?? 0) - (b.value ?? 0) || 0);
  const isAlike = (a: MarkedAnswer, b: MarkedAnswer) =>
    a.question === b.question &&
    (a.given === b.given || (a.value && b.value && Math.abs(a.value / b.value - 1) < 1e-9));
  const counted: { answer: MarkedAnswer; count: number }[] = [];
  for (const answer of wrong) {
    const last = counted.at(-1);
    if (last && isAlike(last.answer, answer)) last.count += 1;
    else counted.push({ answer, count: 1 });
  }
  return counted.sort((a, b) => b.count - a.count).slice(0, MOST_COMMONEST);
}

export function remarkOn({ mark, slip, fault }: MarkedAnswer): string {
  if (fault) return text.refusals.describe(fault);
  return slip ? text.marks.slips[slip] : mark === "coarse" ? text.marks.moreDigits : "";
}

export const whyAside = ({ why }: SetAside): string =>
  typeof why === "string" ? text.marks.aside[why] : text.refusals.describe(why.fault);

export const accountOf = ({ students, aside }: Marks): string =>
  text.marks.account(students.length + aside.length, students.length, aside.length);

/** A cell is a number only where nothing is lost by that. */
const asWritten = (cell: string): Cell =>
  /^-?\d/.test(cell) && cell.length < 16 && String(Number(cell)) === cell
    ? Number(cell)
    : { text: cell };

/** The teacher's own columns, and then three for each answer. Rows that were set aside say why. */
export function* markedRows(marks: Marks): Generator<Cell[]> {
  const { headings, roles, students, aside, questions } = marks;
  const words = text.marks;
  const { right, mark, remark } = words.columns;
  const added = (students[0]?.answers ?? []).flatMap(({ question }) =>
    [right, mark, remark].map((it) =>
      isWorksheet(marks) ? `${it} ${questions[question].place + 1}` : it,
    ),
  );
  const own = headings.map(
    (it, column) => it || (roles[column] === "unused" ? "" : words.roles[roles[column]]),
  );
  yield [...own, ...added].map((it) => ({ text: it }));
  const rows = [...students, ...aside.filter(({ why }) => why !== "heading")];
  for (const each of sort(rows, ({ row }) => row.line)) {
    const cells = cellsOf(each.row);
    const fitted = headings.map((_, at) =>
      at < headings.length - 1 ? (cells[at] ?? "") : cells.slice(at).join(),
    );
    const marked =
      "why" in each
        ? [{ text: "" }, { text: words.setAside }, { text: whyAside(each) }]
        : each.answers.flatMap((it) => [
            printedCell(questions[it.question].printed),
            { text: words.marks[it.mark] },
            { text: remarkOn(it) },
          ]);
    yield [...fitted.map(asWritten), ...marked];
  }
}

const printedCell = (printed: string): Cell =>
  /^-?\d/.test(printed) ? printed : { text: printed };
