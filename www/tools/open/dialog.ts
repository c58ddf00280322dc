// The box, and below it what the reader made of it.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import {
  type InputListing,
  type InputReading,
  type Problem,
  type SheetKind,
  type SolverError,
  writeProblem,
} from "#solver";
import type { AnswerKey } from "../../core/facts.ts";
import type { Markup } from "../../core/puzzle.ts";
import { worded } from "../../text/grammar.ts";
import { text } from "../../text/index.ts";
import { button, segmented, typedIn } from "../../widgets/controls.ts";
import { download } from "../../widgets/download.ts";
import { chainOf, chainSection, isOnChain } from "./chain.ts";
import { PAGE_LENGTH, problemList, refusal } from "./list.ts";
import { marksSection } from "./marks.ts";
import { change, edit, isTyping, openFiles } from "./source.ts";
import type { OpenPage } from "./state.ts";

export function openDialog(
  page: OpenPage,
  onScreen: Problem | undefined,
  answerKey: () => AnswerKey,
): Markup {
  const { bytes, skip, file, puzzle: choice } = page.state.open;
  const puzzle = choice === "class" || choice === "chain" ? undefined : choice;
  const job = bytes && page.solver.want("inputListing", { bytes, puzzle, skip, take: PAGE_LENGTH });
  // The last listing stays up during an edit, so that the dialog does not jump. A new file's waits.
  const listing = file && job?.latest?.query.bytes !== bytes ? undefined : job?.latest?.answer;
  const failure = page.state.open.failure ?? job?.failure;
  const isBusy = isTyping() || (job !== undefined && !job.answer && !job.failure);
  const waiting = job && html`<p class="muted">${text.open.reading}</p>`;
  return html`
    ${box(page, listing)}
    <div class="row">${fileButtons(page, onScreen)}</div>
    ${file?.isOneOfMany ? html`<p>${text.open.oneFile(file.name)}</p>` : nothing}
    <section id="open-result" class=${job || failure ? "filled" : ""} aria-busy=${isBusy}>
      ${failure ? refusal(failure) : listing ? result(page, listing, answerKey) : waiting}
    </section>`;
}

function box(page: OpenPage, listing: InputListing | undefined): Markup {
  const { typed, file } = page.state.open;
  const isTooLong = file && listing && !listing.fault && listing.text === undefined;
  // A class's names are not for the projector.
  const isUnread = typed !== undefined && !listing && page.state.open.bytes;
  if (page.state.classroom.present && (isUnread || (listing && sheetIn(page, listing))))
    return nothing;
  return html`
    <label for="open-text">${text.open.box}</label>
    <textarea id="open-text" rows="5" wrap="off" spellcheck="false" autocapitalize="off" autofocus
      placeholder=${isTooLong ? text.open.tooLongToEdit(file.name) : text.open.examples}
      .value=${live(typed ?? listing?.text ?? "")}
      @input=${(event: Event) => edit(page, typedIn(event))}></textarea>`;
}

function fileButtons(page: OpenPage, onScreen: Problem | undefined): Markup {
  async function chosen({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    if (input.files) await openFiles(page, input.files);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  }
  const save = (problem: Problem) => {
    const file = new Blob([writeProblem(problem)], { type: "text/plain" });
    download(`boardwalk-${problem.puzzle}.txt`, file);
  };
  const choose = () => document.getElementById("open-file")?.click();
  return html`
    <input id="open-file" type="file" hidden @change=${chosen}>
    ${button(text.open.chooseFile, choose)}
    <span class="open-name muted">${page.state.open.file?.name}</span>
    ${button(text.open.save, () => onScreen && save(onScreen), { id: "open-save", idle: !onScreen })}
    ${onScreen ? nothing : html`<p class="muted small-print">${text.open.unsaved}</p>`}`;
}

/** Nothing unless the text is taken as a class's answers. */
function sheetIn({ state }: OpenPage, { sheet }: InputListing): SheetKind | undefined {
  const { puzzle } = state.open;
  if (puzzle === "class") return sheet ?? { own: undefined };
  return puzzle === undefined || puzzle === sheet?.own ? sheet : undefined;
}

function result(page: OpenPage, listing: InputListing, answerKey: () => AnswerKey): Markup {
  if (listing.fault) return refusal(text.refusals.describe(listing.fault));
  const [reading, rival] = listing.readings;
  const isInBox = (page.state.open.typed ?? listing.text) !== undefined;
  const outcome = () =>
    rival
      ? question(page, listing.readings)
      : reading.fault
        ? explain(reading.fault, isInBox)
        : found(page, reading);
  const [sheet, bytes] = [sheetIn(page, listing), page.solver.latest("inputListing")?.query.bytes];
  const chain = bytes && asChain(page, bytes, sheet !== undefined || !reading.fault);
  return html`
    <div class="row">${text.open.readAs} ${puzzleChoice(page)}</div>
    ${chain ?? (sheet && bytes ? marksSection(page, bytes, sheet, answerKey) : outcome())}`;
}

/** Nothing unless the text is taken as a chain. `isClaimed` says that it reads well as something else. */
function asChain(page: OpenPage, bytes: Uint8Array, isClaimed: boolean): Markup {
  const { puzzle } = page.state.open;
  if (puzzle !== undefined && puzzle !== "chain") return undefined;
  const found = chainOf(page, new TextDecoder().decode(bytes), puzzle === "chain");
  if (typeof found === "string")
    return puzzle || (!isClaimed && isOnChain(page)) ? refusal(found) : undefined;
  const isLikely =
    found.isSure || (isOnChain(page) ? found.isAlone || !isClaimed : !isClaimed && !found.isAlone);
  return puzzle || isLikely ? chainSection(page, found) : undefined;
}

function puzzleChoice(page: OpenPage): Markup {
  const puzzleIds = ["knight", "robots", "chase", "chain"] as const;
  const names = Object.fromEntries(puzzleIds.map((id) => [id, text[id].name]));
  const choose = (choice: string) =>
    change(page, {
      puzzle: [...puzzleIds, "class" as const].find((id) => id === choice),
      isForThisText: false,
      roles: undefined,
      skip: 0,
    });
  const options = { automatic: text.open.automatic, ...names, class: text.open.classAnswers };
  return segmented<string>(
    text.open.readAs,
    options,
    page.state.open.puzzle ?? "automatic",
    choose,
  );
}

function question(page: OpenPage, readings: InputReading[]): Markup {
  function choose({ puzzle }: InputReading): void {
    change(page, { puzzle, isForThisText: true, skip: 0 });
    // These buttons are about to go, and the focus must not go with them.
    document.querySelector<HTMLElement>(`#open-result [data-choice=${puzzle}]`)?.focus();
  }
  const option = (reading: InputReading) =>
    button(text.open.found[reading.puzzle](reading.count), () => choose(reading), {
      primary: true,
    });
  return html`
    <p role="status"><b>${text.open.unclear}</b></p>
    <div class="row">${readings.map(option)}</div>`;
}

function found(page: OpenPage, reading: InputReading): Markup {
  return html`
    <p role="status">
      <b>${text.open.found[reading.puzzle](reading.count)}.</b>
      <span class="muted">${reading.notes.map((it) => worded(text.open.notes, it)).join(" ")}</span>
    </p>
    ${problemList(page, reading)}`;
}

function explain(error: SolverError, isInBox: boolean): Markup {
  const { line } = error;
  const goThere = line && isInBox && button(text.open.goToLine(line), () => selectLine(line));
  return [refusal(text.refusals.describe(error)), goThere || nothing];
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
