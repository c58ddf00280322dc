// The box, and below it what the reader made of it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { InputListing, InputReading, Problem } from "#solver";
import type { App } from "../app/app.ts";
import type { Markup } from "../app/puzzle.ts";
import { puzzleIds } from "../puzzles.ts";
import { text } from "../text/index.ts";
import { segmented } from "../widgets/controls.ts";
import { PAGE_LENGTH, problemList } from "./list.ts";
import { saveProblem } from "./problem.ts";
import { change, edit, isTyping, openFiles } from "./source.ts";

export function openDialog(app: App): Markup {
  const { bytes, puzzle, skip, file } = app.state.source;
  const job = bytes && app.solver.want("inputListing", { bytes, puzzle, skip, take: PAGE_LENGTH });
  // The last listing stays up during an edit, so that the dialog does not jump. A new file's waits.
  const listing = file && job?.latest?.query.bytes !== bytes ? undefined : job?.latest?.answer;
  const failure = app.state.source.failure ?? job?.failure;
  const isBusy = isTyping() || (job !== undefined && !job.answer && !job.failure);
  const waiting = job && html`<p class="muted">${text.open.reading}</p>`;
  return html`
    ${box(app, listing)}
    <div class="row">${fileButtons(app)}</div>
    ${file?.isOneOfMany ? html`<p>${text.open.oneFile(file.name)}</p>` : nothing}
    <section id="open-result" aria-busy=${isBusy}>
      ${failure ? refusal(failure) : listing ? result(app, listing) : waiting}
    </section>`;
}

function box(app: App, listing: InputListing | undefined): Markup {
  const { typed, file } = app.state.source;
  const isTooLong = file && listing && !listing.fault && listing.text === undefined;
  return html`
    <label for="open-text">${text.open.box}</label>
    <textarea id="open-text" rows="5" wrap="off" spellcheck="false" autocapitalize="off" autofocus
      placeholder=${isTooLong ? text.open.tooLongToEdit(file.name) : text.open.examples}
      .value=${live(typed ?? listing?.text ?? "")}
      @input=${({ target }: Event) => edit(app, (target as HTMLTextAreaElement).value)}></textarea>`;
}

function fileButtons(app: App): Markup {
  async function chosen({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    if (input.files) await openFiles(app, input.files);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  }
  const choose = () => document.getElementById("open-file")?.click();
  return html`
    <input id="open-file" type="file" hidden @change=${chosen}>
    <button @click=${choose}>${text.open.chooseFile}</button>
    <span class="open-name muted">${app.state.source.file?.name}</span>
    <button id="open-save" @click=${() => saveProblem(app)}>${text.open.save}</button>`;
}

function result(app: App, listing: InputListing): Markup {
  if (listing.fault) return refusal(text.problems.describe(listing.fault));
  const [reading, rival] = listing.readings;
  const isInBox = (app.state.source.typed ?? listing.text) !== undefined;
  const outcome = () => (reading.fault ? explain(reading.fault, isInBox) : found(app, reading));
  return html`
    <div class="row">${text.open.readAs} ${puzzleChoice(app)}</div>
    ${rival ? question(app, listing.readings) : outcome()}`;
}

function puzzleChoice(app: App): Markup {
  const names = Object.fromEntries(puzzleIds.map((id) => [id, text[id].name]));
  const choose = (choice: string) =>
    change(app, { puzzle: puzzleIds.find((id) => id === choice), skip: 0 });
  const options = { automatic: text.open.automatic, ...names };
  return segmented<string>(
    text.open.readAs,
    options,
    app.state.source.puzzle ?? "automatic",
    choose,
  );
}

function question(app: App, readings: InputReading[]): Markup {
  function choose({ puzzle }: InputReading): void {
    change(app, { puzzle, skip: 0 });
    // These buttons are about to go, and the focus must not go with them.
    document.querySelector<HTMLElement>(`#open-result [data-choice=${puzzle}]`)?.focus();
  }
  const option = (reading: InputReading) => html`
    <button class="primary" @click=${() => choose(reading)}>
      ${text.open.found[reading.puzzle](reading.count)}
    </button>`;
  return html`
    <p role="status"><b>${text.open.unclear}</b></p>
    <div class="row">${readings.map(option)}</div>`;
}

function found(app: App, reading: InputReading): Markup {
  return html`
    <p role="status">
      <b>${text.open.found[reading.puzzle](reading.count)}.</b>
      <span class="muted">${reading.notes.map(text.open.note).join(" ")}</span>
    </p>
    ${problemList(app, reading)}`;
}

const refusal = (message: string): Markup =>
  html`<p class="open-fault" role="alert">${message}</p>`;

function explain(problem: Problem, isInBox: boolean): Markup {
  const { line } = problem;
  return html`
    ${refusal(text.problems.describe(problem))}
    ${line && isInBox ? html`<button @click=${() => selectLine(line)}>${text.open.goToLine(line)}</button>` : nothing}`;
}

function selectLine(line: number): void {
  const box = document.querySelector<HTMLTextAreaElement>("#open-text");
  if (!box) return;
  const lines = box.value.split("\n");
  const end = lines.slice(0, line).join("\n").length;
  box.focus();
  box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
  box.scrollTop = (box.scrollHeight * (line - 0.5)) / lines.length - box.clientHeight / 2;
}
