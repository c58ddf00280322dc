// The frame around every puzzle: tabs, tools, question, answer, board, sliders and cards.

import { html, nothing } from "lit-html";
import { lessonBanner } from "../lessons/banner.ts";
import { type PlayingStep, playingStep, withoutLastSentence } from "../lessons/player.ts";
import { worksheet } from "../lessons/worksheet.ts";
import { predictCard } from "../predict/card.ts";
import { puzzleIds } from "../puzzles.ts";
import { language, text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { tools } from "../tools.ts";
import { dialog } from "../widgets/dialog.ts";
import { keyed } from "../widgets/keyed.ts";
import { progressBar } from "../widgets/progress.ts";
import type { App } from "./app.ts";
import { writeLink } from "./link.ts";
import type { Markup, View } from "./puzzle.ts";
import { isHidden } from "./state.ts";
import { transport } from "./transport.ts";

/** A screen reader hears the result only once it has stood still for this long. */
const QUIET_MILLISECONDS = 600;

export function shell(app: App): Markup {
  const { puzzle, notice, lesson, sheet, present, embed } = app.state;
  if (sheet && lesson) return worksheet(app, lesson);
  const view = app.view();
  const step = playingStep(app, view);
  // Where a step asks for something else, that takes the place of the puzzle's question and answer.
  const other = step && !step.hasStrayed && step.step.asks !== "answer" ? step : undefined;
  const waiting = view.progress !== undefined || view.failure !== undefined;
  return html`
    <header class="bar">
      <h1 class=${present || embed ? "unseen" : ""}>Boardwalk</h1>
      ${embed ? nothing : [tabs(app), toolbar(app)]}
    </header>
    <main class=${waiting ? "waiting" : ""} data-hide=${app.state.hide}>
      <section class="ask">
        ${step && lessonBanner(app, step)}
        <p id="question">${rich(other ? withoutLastSentence(view.question) : view.question)}</p>
        ${answer(app, view, other)} ${predictCard(app, view, step)}
        ${embed ? linkToFullPage(app) : nothing}
      </section>
      <section class="stage">
        <div class="modes">${view.modes}</div>
        <div id="board" class="hero">${keyed(puzzle + language, view.board)}</div>
        <div class="caption"><div>${view.caption}</div></div>
        ${transport(app, view)}
      </section>
      ${cards(view, [puzzle, language, step?.number].join())}
    </main>
    ${openDialog(app, view) ?? alert(app, notice ?? view.failure)} ${announcer(app, view, other)}`;
}

function tabs(app: App): Markup {
  const current = puzzleIds.indexOf(app.state.puzzle);
  const choose = (index: number) => app.update({ puzzle: puzzleIds[index], playing: false });
  const move = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const index = (current + by + puzzleIds.length) % puzzleIds.length;
    choose(index);
    (event.currentTarget as HTMLElement).querySelectorAll("button")[index].focus();
  };
  // A click does not take the focus, so that the arrow keys go on stepping afterwards.
  const tab = (id: (typeof puzzleIds)[number], index: number) => html`
    <button role="tab" aria-selected=${index === current} tabindex=${index === current ? 0 : -1}
      @mousedown=${(event: Event) => event.preventDefault()} @click=${() => choose(index)}>
      ${text[id].name}
    </button>`;
  return html`
    <div class="tabs" role="tablist" aria-label=${text.shell.puzzles} @keydown=${move}>
      ${puzzleIds.map(tab)}
    </div>`;
}

function toolbar(app: App): Markup {
  return html`
    <div class="tools">
      ${tools.map((tool) => {
        const press = () =>
          tool.press ? tool.press(app) : app.update({ dialog: tool.id, playing: false });
        return html`<button id="tool-${tool.id}" @click=${press}>${tool.label(app)}</button>`;
      })}
    </div>`;
}

function answer(app: App, view: View, other: PlayingStep | undefined): Markup {
  const hidden = isHidden(app.state.hide);
  const replaced = other && { headline: other.fact?.written ?? "…", note: nothing, tone: "" };
  const shown = hidden ? undefined : view.answer && { ...view.answer, ...replaced };
  return html`
    <div class="answer">
      <strong id="answer" class=${shown?.tone ?? ""} data-value=${shown?.printed ?? nothing}
        >${hidden ? "?" : (shown?.headline ?? "…")}</strong>
      <span class="note">${hidden ? text.shell.hidden : shown?.note}</span>
      ${progressBar(view.progress)}
    </div>`;
}

/** A new `page` starts with its cards scrolled to the top. */
const cards = (view: View, page: string): Markup =>
  keyed(
    page,
    html`<section class="cards" tabindex="0" aria-label=${text.shell.details}>${view.cards()}</section>`,
  );

function alert(app: App, message: string | undefined): Markup {
  if (!message) return nothing;
  const dismiss = () => app.update({ notice: undefined, typed: undefined });
  return html`
    <div class="notice">
      <p role="alert">${message}</p>
      ${app.state.notice && html`<button aria-label=${text.shell.dismiss} @click=${dismiss}>×</button>`}
    </div>`;
}

function announcer(app: App, view: View, other: PlayingStep | undefined): Markup {
  const result = isHidden(app.state.hide)
    ? text.shell.hidden
    : (other?.fact?.written ?? view.answer?.headline);
  const spoken = view.spoken ?? (result && `${view.step.label} ${view.step.value}: ${result}`);
  if (spoken && view.progress === undefined) {
    app.after(`say ${spoken}`, QUIET_MILLISECONDS, () => {
      document.getElementById("announcer")?.replaceChildren(spoken);
    });
  }
  return html`<p id="announcer" class="unseen" role="status"></p>`;
}

function openDialog(app: App, view: View): Markup {
  const tool = tools.find(({ id }) => id === app.state.dialog);
  const contents = tool?.dialog?.(app, view);
  if (!tool || !contents) return undefined;
  const close = () => app.state.dialog === tool.id && app.update({ dialog: undefined });
  // All that is outside an open dialog is out of reach, so messages go inside it.
  const body = [contents.body, alert(app, app.state.notice)];
  return keyed(tool.id, dialog({ id: tool.id, title: contents.title, body, close }));
}

const linkToFullPage = ({ state }: App): Markup =>
  html`<a class="full-page" target="_blank" href=${writeLink({ ...state, embed: false })}>${text.share.openInFull}</a>`;
