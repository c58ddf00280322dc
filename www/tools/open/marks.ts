// A class's answers, marked: the class at a glance, then its columns, its students and what was set aside.

import { html, nothing } from "lit-html";
import type { Against, Mark, Marks, SheetKind } from "#solver";
import type { AnswerKey } from "../../core/facts.ts";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { button } from "../../widgets/controls.ts";
import { downloadCsv, downloadWorkbook } from "../../widgets/download.ts";
import { progressBar } from "../../widgets/progress.ts";
import { refusal } from "./list.ts";
import {
  accountOf,
  answerColumns,
  answersIn,
  columnName,
  commonestSlip,
  commonestWrong,
  isWorksheet,
  markedRows,
  remarkOn,
  totalsByQuestion,
  totalsOf,
} from "./report.ts";
import { roleCards, roleQuestion } from "./roles.ts";
import type { OpenPage } from "./state.ts";
import { asideList, SIGNS, studentList } from "./students.ts";

/** A sheet is marked against its rows' own problems, unless the teacher has put those columns out of use. */
export function marksSection(
  page: OpenPage,
  bytes: Uint8Array,
  { own }: SheetKind,
  answerKey: () => AnswerKey,
): Markup {
  const words = text.marks;
  const { roles, puzzle } = page.state.open;
  const isOwn = own && (roles?.includes("problem") ?? puzzle !== "class");
  const key = isOwn ? undefined : answerKey();
  const against: Against | undefined = isOwn ? { own } : key?.against;
  if (key?.failure) return refusal(key.failure);
  const job = against && page.solver.want("inputMarks", { bytes, against, roles });
  if (job?.failure) return refusal(job.failure);
  // The last marks stay up while a role changes, so that its menu keeps the focus.
  const marks = job?.latest?.query.bytes === bytes ? job.latest.answer : undefined;
  if (!marks) return html`<p class="muted">${words.marking}</p>${progressBar(job?.progress)}`;
  const isPresenting = page.state.classroom.present;
  const columns = answerColumns(marks).map((at) => `“${columnName(marks, at)}”`);
  const status = html`
    <p role="status">
      <b>${marks.fault ? nothing : accountOf(marks)}</b>
      ${marks.fault || marks.roles.length === 0 ? nothing : `${words.roles.answer}: ${columns.join(", ")}.`}
      <span class="muted">${key ? words.against : words.againstOwn} ${rich(key?.title ?? "")}</span>
    </p>`;
  const details = () => [
    marks.roles.length > 0 ? roleCards(page, marks) : nothing,
    marks.fault ? nothing : [asideList(marks), studentList(page, marks, key)],
  ];
  return html`
    ${status}
    ${marks.fault ? roleQuestion(page, marks, marks.fault) : nothing} ${summary(page, marks)}
    ${isPresenting ? html`<p class="muted">${words.namesHidden}</p>` : details()}`;
}

function summary({ shows, state }: OpenPage, marks: Marks): Markup {
  const words = text.marks;
  const saveWorkbook = () => downloadWorkbook("boardwalk-marks", [...markedRows(marks)]);
  const saveCsv = () => downloadCsv("boardwalk-marks", [...markedRows(marks)]);
  const idle = marks.fault !== undefined;
  // On the projector, what the class got wrong would give away the answer that is hidden.
  const isHeld = state.classroom.present && !shows.answer;
  return html`
    <div id="marks">
      ${idle ? nothing : isHeld ? html`<p>${text.shell.hidden}</p>` : glance(marks)}
      <div class="row">
        ${button(words.save, saveWorkbook, { idle })} ${button(words.saveCsv, saveCsv, { idle })}
        <span class="muted">${idle ? words.unsaved : words.private}</span>
      </div>
    </div>`;
}

function glance(marks: Marks): Markup {
  const words = text.marks;
  const answers = answersIn(marks);
  const totals = totalsOf(answers);
  const part = (mark: Mark) =>
    totals[mark]
      ? html`<span class=${mark} style="flex-grow: ${totals[mark]}">${SIGNS[mark]}</span>`
      : nothing;
  // Where students had different problems, an answer that only one gave says nothing of the class.
  const wrong = commonestWrong(answers).filter(
    ({ count }) => count > 1 || marks.questions.length === 1,
  );
  const item = ({ answer, count }: (typeof wrong)[number]) => html`
    <li>
      ${isWorksheet(marks) ? `${words.question(marks.questions[answer.question].place + 1)}:` : nothing}
      <b translate="no">${answer.given}</b> ×${count} <span class="muted">${remarkOn(answer)}</span>
    </li>`;
  const slip = commonestSlip(answers);
  const advice =
    slip &&
    html`<p>
      ${words.commonest(slip.count)} ${words.slips[slip.slip]} ${words.lesson}
      <a href="#/lesson?lesson=${slip.lesson}">${text.course[slip.lesson].title}</a>
    </p>`;
  return html`
    <p><b>${words.total(totals)}</b></p>
    <div class="mark-bar" aria-hidden="true">${(Object.keys(SIGNS) as Mark[]).map(part)}</div>
    ${totalsByQuestion(marks).map((line) => html`<p>${line}</p>`)}
    ${wrong.length > 0 ? html`<p>${words.commonestWrong}</p><ul>${wrong.map(item)}</ul>` : nothing}
    ${advice}`;
}
