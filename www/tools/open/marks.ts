// The marks of a class's answers: their summary above the list, and each row's cells in it.

import { html, nothing } from "lit-html";
import type { MarkedRow, PuzzleId } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import type { Job } from "../../core/solver.ts";
import { asCsv } from "../../text/csv.ts";
import { decimalMark } from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { button } from "../../widgets/controls.ts";
import { download } from "../../widgets/download.ts";
import { progressBar } from "../../widgets/progress.ts";
import { commonestSlip, markedTable, remarkOn, totalsOf } from "./sheet.ts";
import type { OpenPage } from "./state.ts";

const SIGNS = { right: "✓", wrong: "✗", coarse: "≈", blank: "–" };

export const askMarks = (
  { solver }: OpenPage,
  bytes: Uint8Array,
  puzzle: PuzzleId,
): Job<"inputMarks"> => solver.want("inputMarks", { bytes, puzzle, decimalMark: decimalMark() });

export function summary(
  { shows }: OpenPage,
  { answer, failure, progress }: Job<"inputMarks">,
): Markup {
  const words = text.marks;
  if (failure) return html`<p class="open-fault" role="alert">${failure}</p>`;
  if (!answer) return html`<p class="muted">${words.marking}</p>${progressBar(progress)}`;
  const commonest = commonestSlip(answer.rows);
  const save = () =>
    download(
      "boardwalk-marks.csv",
      new Blob([asCsv(markedTable(answer.rows))], { type: "text/csv" }),
    );
  const advice =
    commonest &&
    html`<p>
      ${words.commonest(commonest.count)} ${words.slips[commonest.slip]} ${words.lesson}
      <a href="#/lesson?lesson=${commonest.lesson}">${text.course[commonest.lesson].title}</a>
    </p>`;
  return html`
    <div id="marks">
      <p><b>${words.total(totalsOf(answer.rows))}</b></p>
      ${advice}
      <div class="row">
        ${shows.answer ? button(words.save, save) : nothing} <span class="muted">${words.private}</span>
      </div>
    </div>`;
}

export const markCell = (row: MarkedRow | undefined): Markup =>
  row
    ? html`<td class="mark ${row.mark}">
        <span translate="no">${row.given}</span> <b>${SIGNS[row.mark]}&nbsp;${text.marks.marks[row.mark]}</b>
        <small>${remarkOn(row)}</small>
      </td>`
    : html`<td class="mark muted">…</td>`;
