// What each column is taken for, over its first cells, for the teacher to check and change.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Marks, Role, SolverError } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { button, typedIn } from "../../widgets/controls.ts";
import { refusal } from "./list.ts";
import { answerColumns, cellsOf, columnName, isWorksheet } from "./report.ts";
import { change } from "./source.ts";
import type { OpenPage } from "./state.ts";

/** One question has one column of answers, so choosing another frees the last. */
function setRole(page: OpenPage, marks: Marks, column: number, role: Role): void {
  const isFreed = (other: Role) => role === "answer" && other === "answer" && !isWorksheet(marks);
  const roles = marks.roles.map((it, at) => (at === column ? role : isFreed(it) ? "unused" : it));
  change(page, { roles, skip: 0 });
}

export function roleCards(page: OpenPage, marks: Marks): Markup {
  const words = text.marks;
  const rows = marks.firstRows.map(cellsOf);
  const card = (role: Role, column: number) => {
    const name = columnName(marks, column);
    const choose = (event: Event) => setRole(page, marks, column, typedIn(event) as Role);
    const option = ([value, label]: [string, string]) =>
      html`<option value=${value} .selected=${live(value === role)}>${label}</option>`;
    return html`
      <li class=${role}>
        <select aria-label=${words.roleOf(name)} @change=${choose}>${Object.entries(words.roles).map(option)}</select>
        <b translate="no" title=${name}>${name}</b>
        ${rows.map((cells) => html`<span translate="no">${cells[column] || "\u00a0"}</span>`)}
      </li>`;
  };
  return html`<ul id="roles" aria-label=${words.rolesTitle}>${marks.roles.map(card)}</ul>`;
}

/** Why nothing is marked yet, with a button for each column that could hold the answers. */
export function roleQuestion(page: OpenPage, marks: Marks, fault: SolverError): Markup {
  const isOneOfSeveral = fault.cause.kind === "severalColumns" && !isWorksheet(marks);
  const option = (column: number) =>
    button(columnName(marks, column), () => setRole(page, marks, column, "answer"), {
      primary: true,
    });
  return html`
    ${refusal(`${text.refusals.describe(fault)} ${isOneOfSeveral ? text.marks.which : text.marks.setRoles}`)}
    ${isOneOfSeveral ? html`<div class="row" translate="no">${answerColumns(marks).map(option)}</div>` : nothing}`;
}
