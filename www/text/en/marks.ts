// Marking a class's answers, and the slips that explain wrong ones.

import type { Mark } from "#solver";
import { number, plural } from "./count.ts";

export const marks = {
  marks: {
    right: "right",
    wrong: "wrong",
    coarse: "too coarse to tell",
    blank: "blank",
    unread: "unread",
  },
  total: ({ all, right, wrong, blank, coarse, unread }: Record<Mark | "all", number>) =>
    `${number(right)} of ${number(all)} right. Wrong: ${number(wrong)}. Blank: ${number(blank)}.${coarse ? ` Too coarse to tell: ${number(coarse)}.` : ""}${unread ? ` Unread: ${number(unread)}.` : ""}`,
  commonest: (count: number) =>
    `The commonest slip, in ${plural(count, { one: "# answer", other: "# answers" })}:`,
  lesson: "A lesson on it:",
  moreDigits: "Give at least two significant digits.",
  marking: "Marking…",
  save: "Save the marked sheet",
  unsaved: "There are no marks to save yet.",
  saveCsv: "Save as CSV",
  markThese: "Mark answers…",
  rolesTitle: "What each column is for",
  against: "Marked against:",
  againstOwn: "Each row is marked against its own problem.",
  which: "Which is it?",
  setRoles: "Choose what each column is for.",
  noKey: "This question has no right answer to mark against.",
  namesHidden: "Names and rows are not shown while presenting.",
  commonestWrong: "The commonest wrong answers:",
  setAside: "set aside",
  roles: {
    student: "Student",
    answer: "Answer",
    problem: "Problem",
    sheet: "Sheet number",
    unused: "Unused",
  },
  aside: {
    heading: "A title or a heading.",
    total: "A total or an average.",
    tooLong: "It has more cells than there are columns.",
    otherProblem: "Its numbers are those of another problem.",
    noSuchSheet: "Its sheet number is not one of this worksheet’s.",
  },
  roleOf: (heading: string) => `What “${heading}” is for`,
  column: (place: number) => `Column ${place}`,
  question: (place: number) => `Question ${place}`,
  account: (read: number, marked: number, aside: number) =>
    `Rows read: ${number(read)}. Marked: ${number(marked)}. Set aside: ${number(aside)}.`,
  worksheet: (title: string) => `the worksheet “${title}”.`,
  asideTitle: (count: number) => `Set aside: ${number(count)}`,
  private: "Nothing leaves this browser.",
  columns: { right: "Right answer", mark: "Mark", remark: "Remark" },
  slips: {
    reversed: "As if the condition were turned round.",
    noCondition: "As if nothing were given.",
    putBack: "As if each one were put back.",
    notPutBack: "As if none were put back.",
    equalTotals: "As if all the totals were equally likely.",
    overlap: "As if chances could be added for events that overlap.",
    unequalOutcomes: "As if outcomes that are not equally likely were counted.",
    moveTooFew: "As if one move too few were made.",
    moveTooMany: "As if one move too many were made.",
    power: "As if every move had the first move’s chance.",
    complement: "As if the opposite event were asked for.",
    fromOne: "As if the squares were counted from 1.",
    occupied: "As if the occupied squares were asked for.",
    byE: "As if every square were empty with chance 1/e.",
    shortcut: "As if the shortcut were always right.",
  },
};
