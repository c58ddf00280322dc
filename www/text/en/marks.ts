// Marking a class's answers, and the slips that explain wrong ones.

import type { Mark } from "#solver";
import { grammar } from "../grammar.ts";

const { number, plural } = grammar("en");

export const marks = {
  marks: { right: "right", wrong: "wrong", coarse: "too coarse to tell", blank: "blank" },
  total: ({ all, right, wrong, blank, coarse }: Record<Mark | "all", number>) =>
    `${number(right)} of ${number(all)} right. Wrong: ${number(wrong)}. Blank: ${number(blank)}.${coarse ? ` Too coarse to tell: ${number(coarse)}.` : ""}`,
  commonest: (count: number) =>
    `The commonest slip, in ${plural(count, { one: "# answer", other: "# answers" })}:`,
  lesson: "A lesson on it:",
  moreDigits: "Give at least two significant digits.",
  marking: "Marking…",
  save: "Save the marked sheet",
  private: "Nothing leaves this browser.",
  columns: { name: "Name", given: "Answer", right: "Right answer", mark: "Mark", remark: "Remark" },
  slips: {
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
