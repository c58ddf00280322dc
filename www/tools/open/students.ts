// Each student's marks, a page at a time, and the rows that were set aside.

import { html, nothing } from "lit-html";
import type { Mark, MarkedAnswer, Marks, SetAside, Student } from "#solver";
import type { AnswerKey } from "../../core/facts.ts";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { describe, PAGE_LENGTH, pager, showButton } from "./list.ts";
import { cellsOf, remarkOn, whyAside } from "./report.ts";
import type { OpenPage } from "./state.ts";

export const SIGNS: Record<Mark, string> = {
  right: "✓",
  coarse: "≈",
  wrong: "✗",
  unread: "?",
  blank: "–",
};
/** The saved sheet has them all. */
const MOST_ASIDE = 200;

export function studentList(page: OpenPage, marks: Marks, key: AnswerKey | undefined): Markup {
  const words = text.marks;
  const { skip } = page.state.open;
  const rightAnswer = ({ question }: MarkedAnswer) => {
    const { printed, own } = marks.questions[question];
    return own ? page.screens.writeAnswer(own.problem.puzzle, printed) : key?.written[question];
  };
  const markCell = (answer: MarkedAnswer) => {
    const isTold = page.shows.answer && answer.mark !== "right" && marks.questions.length > 1;
    return html`
      <td class="mark ${answer.mark}">
        <span translate="no">${answer.given}</span>
        <b>${SIGNS[answer.mark]}&nbsp;${words.marks[answer.mark]}</b>
        <small>${isTold ? `${words.columns.right}: ${rightAnswer(answer)}. ` : nothing}${remarkOn(answer)}</small>
      </td>`;
  };
  const row = ({ row: { line }, name, answers }: Student) => {
    const own = answers[0] && marks.questions[answers[0].question].own;
    return html`
      <tr>
        <td class="muted">${line}</td>
        <td><b class="name" translate="no">${name}</b>${own && describe(own)}</td>
        ${answers.map(markCell)}
        <td>${own && showButton(page, { ...own, line })}</td>
      </tr>`;
  };
  const heading = ({ question }: MarkedAnswer, _: number, all: MarkedAnswer[]) =>
    html`<th class="mark">${all.length > 1 ? words.question(marks.questions[question].place + 1) : words.roles.answer}</th>`;
  if (marks.students.length === 0) return nothing;
  return html`
    <table class="open-list marked">
      <thead>
        <tr>
          <th>${text.open.columns.line}</th>
          <th>${words.roles.student}</th>
          ${marks.students[0].answers.map(heading)}
          <th><span class="unseen">${text.open.columns.picture}</span></th>
        </tr>
      </thead>
      <tbody>${marks.students.slice(skip, skip + PAGE_LENGTH).map(row)}</tbody>
    </table>
    ${pager(page, marks.students.length)}`;
}

export function asideList({ aside }: Marks): Markup {
  const item = (each: SetAside) => html`
    <li>
      ${text.open.columns.line} ${each.row.line},
      <q translate="no">${cellsOf(each.row).filter(Boolean).join(", ").slice(0, 80)}</q>:
      ${whyAside(each)}
    </li>`;
  if (aside.length === 0) return nothing;
  return html`
    <details id="set-aside" ?open=${aside.length <= 5}>
      <summary>${text.marks.asideTitle(aside.length)}</summary>
      <ul>${aside.slice(0, MOST_ASIDE).map(item)}${aside.length > MOST_ASIDE ? html`<li>…</li>` : nothing}</ul>
    </details>`;
}
