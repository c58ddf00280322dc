// A whole class's guesses at once. Their names are kept for the teacher, apart from the guesses.

import { html, nothing } from "lit-html";
import { type Marks, markAtOnce } from "#solver";
import { type Fact, keyOf } from "../../core/facts.ts";
import type { Page } from "../../core/page.ts";
import type { Markup } from "../../core/puzzle.ts";
import { Refusal } from "../../core/refusal.ts";
import { text } from "../../text/index.ts";
import { button } from "../../widgets/controls.ts";
import { answerColumns, columnName } from "../open/report.ts";
import { openClass } from "../open/source.ts";
import type { OpenParts } from "../open/state.ts";
import type { PredictParts } from "./state.ts";

export type PredictPage = Page<PredictParts & OpenParts>;

const MOST_GUESSES = 200;
const MOST_LINES_NAMED = 10;

export function addGuesses(page: PredictPage, ...more: string[]): void {
  const { guesses } = page.state.predict;
  if (guesses.length + more.length > MOST_GUESSES)
    throw new Refusal(text.predict.tooMany(MOST_GUESSES));
  page.update({ predict: { guesses: [...guesses, ...more] } });
}

const quoted = (cell: string) => `"${cell.replaceAll('"', '""')}"`;

/** Lines are named by their numbers alone, since this is on the projector. */
function accountOf({ students, aside }: Marks, added: number): string {
  const lines = (those: { row: { line: number } }[]) => {
    const all = those.map(({ row }) => row.line);
    return all.slice(0, MOST_LINES_NAMED).join(", ") + (all.length > MOST_LINES_NAMED ? "…" : "");
  };
  const marked = (mark: string) =>
    students.filter(({ answers: [it] }) => it.mark === mark || (mark === "unread" && it.fault));
  const left = { blank: marked("blank"), unread: marked("unread"), aside };
  const notes = Object.entries(left).map(([kind, those]) =>
    those.length > 0 ? text.predict.leftOut[kind as keyof typeof left](lines(those)) : "",
  );
  return [text.predict.added(added), ...notes].filter(Boolean).join(" ");
}

function add(page: PredictPage, fact: Fact, written: string, column?: number): void {
  const marks = markAtOnce({
    bytes: new TextEncoder().encode(written),
    against: { keys: { link: page.screenLink(), sheets: [[keyOf(fact)]] } },
    roles:
      column === undefined
        ? undefined
        : page.state.predict.doubt?.roles.map((it, at) =>
            it === "answer" && at !== column ? "unused" : it,
          ),
  });
  if (marks.fault?.cause.kind === "severalColumns") {
    const columns = answerColumns(marks).map((at) => ({ at, name: columnName(marks, at) }));
    page.update({
      predict: { doubt: { written, roles: marks.roles, columns }, account: undefined },
    });
    return;
  }
  if (marks.fault) throw marks.fault;
  const read = marks.students.flatMap(({ answers: [it] }) =>
    it.mark === "blank" || it.fault ? [] : [it],
  );
  const { guesses, named } = page.state.predict;
  addGuesses(page, ...read.map(({ given, winner }) => winner ?? given));
  const rows = marks.students.map(
    ({ name, answers }) => `${quoted(name)}\t${quoted(answers[0].given)}\n`,
  );
  const earlier = guesses.length > 0 ? (named[page.question()] ?? "") : "";
  page.update({
    predict: {
      named: { ...named, [page.question()]: earlier + rows.join("") },
      account: accountOf(marks, read.length),
      doubt: undefined,
    },
  });
}

export function classField(page: PredictPage, fact: Fact): Markup {
  const words = text.predict;
  const take = (event: Event, pasted?: string) =>
    page.attempt(() => {
      const holder = (event.currentTarget as Element).closest("details");
      const field = holder?.querySelector("textarea");
      if (!holder || !field) return;
      add(page, fact, pasted ?? field.value);
      if (pasted === undefined) field.value = "";
      holder.open = false;
      holder.querySelector("summary")?.focus();
    });
  // What is pasted is read at once, so that the names are never on screen.
  const paste = (event: ClipboardEvent) => {
    event.preventDefault();
    take(event, event.clipboardData?.getData("text/plain") ?? "");
  };
  const { doubt, account } = page.state.predict;
  const option = ({ at, name }: { at: number; name: string }) =>
    button(name, () => page.attempt(() => add(page, fact, doubt?.written ?? "", at)));
  return html`
    <details id="class-answers">
      <summary>${words.paste}</summary>
      <textarea rows="3" aria-label=${words.paste} placeholder=${words.pasteHint} @paste=${paste}></textarea>
      <button @click=${(event: Event) => take(event)}>${words.addAll}</button>
    </details>
    <p id="pasted" role="status">${doubt ? words.whichColumn : account}</p>
    ${doubt ? html`<div class="row" translate="no">${doubt.columns.map(option)}</div>` : nothing}`;
}

/** Opens the pasted answers with their names and marks. */
export function namesButton(page: PredictPage): Markup {
  const { guesses, named, account } = page.state.predict;
  const rows = named[page.question()];
  const { student, answer } = text.marks.roles;
  const press = () => openClass(page, `${student}\t${answer}\n${rows}`);
  return rows && (guesses.length > 0 || account)
    ? button(text.predict.whoSaidWhat, press, { id: "who-said-what" })
    : nothing;
}
