// The frame around every puzzle: question, answer, board, sliders, cards and messages.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import type { Fact } from "../core/facts.ts";
import type { Markup, View } from "../core/puzzle.ts";
import { factOn } from "../core/puzzle.ts";
import { language, text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { story } from "../tools/examples/story.ts";
import { lessonBanner, lessonQuiz } from "../tools/lessons/banner.ts";
import { playingStep } from "../tools/lessons/player.ts";
import { worksheet } from "../tools/lessons/worksheet.ts";
import { sightOf } from "../tools/live/sights.ts";
import { role } from "../tools/live/state.ts";
import { studentCard } from "../tools/live/student.ts";
import { classBar } from "../tools/live/teacher.ts";
import { predictCard } from "../tools/predict/card.ts";
import { card } from "../widgets/controls.ts";
import { dialog } from "../widgets/dialog.ts";
import { drawFor } from "../widgets/dragging.ts";
import { framedWarning } from "../widgets/framed.ts";
import { keyed } from "../widgets/keyed.ts";
import { menu, menuWord } from "../widgets/menu.ts";
import { progressBar } from "../widgets/progress.ts";
import { ownChange } from "../widgets/translator.ts";
import { toolMenus, topBar } from "./bar.ts";
import { moreMenu, panelOf } from "./panel.ts";
import { isFirstScreen } from "./puzzles.ts";
import { tools } from "./tools.ts";
import { transport } from "./transport.ts";
import type { WholePage } from "./whole-page.ts";

/** A screen reader hears the result only once it has stood still for this long. */
const QUIET_MILLISECONDS = 600;

export function shell(page: WholePage, cardsWait: boolean, isPrinting: boolean): Markup {
  const { tabs, shell, lessons, predict, classroom, sliders, live } = page.state;
  drawFor(sliders.dragged);
  if (lessons.sheet && lessons.lesson && role !== "student")
    return [worksheet(page, lessons.lesson), shell.dialog && openDialog(page, page.view())];
  const view = page.view();
  const step = playingStep(page, view);
  // Where a step asks for something else, that takes the place of the puzzle's own ask and answer.
  const other = step && !step.hasStrayed && step.step.asks !== "answer" ? step : undefined;
  const spotlight = step ? undefined : view.spotlight;
  const { rule, ask } = { ...view.question, ...spotlight };
  const instead = other ? { fact: other.fact, note: nothing } : spotlight;
  const isWaiting = view.progress !== undefined || view.failure !== undefined;
  const opener = (id: string) => () =>
    page.update({ shell: { dialog: `menu-${id}`, playing: false } });
  const word = (id: string, words: Markup) =>
    menuWord(id, words, shell.dialog === `menu-${id}`, opener(id));
  // An embed, an exercise and a print have no panel in which to look up what the words leave to a table.
  const isApart =
    classroom.embed || view.turn?.isOn || (isPrinting && !view.panel.open.includes("moves"));
  const quiz = step && lessonQuiz(page, step);
  const asked = step ? step.fact : factOn(view);
  const sight = role === "teacher" ? sightOf(page, view, asked) : undefined;
  const { board, caption } = sight ?? view;
  // What a tool does about a drawing is a change, and so comes after it.
  queueMicrotask(() => tools.map((it) => it.drawn?.(page, view)));
  const isFresh = isFirstScreen(tabs.current, page.screenLink());
  const kinds = {
    waiting: isWaiting,
    "in-lesson": Boolean(step),
    fresh: isFresh,
    comparing: "before" in view.facts,
    teaching: role === "teacher",
    studying: role === "student",
    following: role === "student" && !live.room.free,
    unseated: role === "student" && !live.room.screen,
    practising: Boolean(view.turn?.isOn),
  };
  // The panel is built afresh, and so scrolled to its top, for each tab and each step.
  const panel = keyed(
    [tabs.current, language, step?.number].join(),
    panelOf(view.panel, cardsWait, opener("more")),
  );
  return html`
    ${topBar(page)}
    <main class=${classMap(kinds)} data-dragged=${sliders.dragged ?? nothing}
      data-puzzle=${tabs.current} data-hide=${predict.hide}>
      <div class=${classMap({ first: true, drawn: !!view.isDrawing, "hands-on": !!view.beside })}>
        <section class="ask">
          ${step ? lessonBanner(page, step) : isFresh ? nothing : story(page)}
          <p id="question" style="--digits: ${String(view.step.value).length}">${rich(other ? rule : `${rule} ${ask}`, word)}</p>
          <div class="given" inert>${isApart ? view.given?.() : nothing}</div>
          ${answer(page, view, instead)}
          ${view.actions && html`<div class="actions changed">${view.actions}</div>`}
          ${role === "student" ? studentCard(page, view, quiz) : predictCard(page, view, quiz)}
          ${role === "teacher" ? classBar(page, view) : nothing}
          ${classroom.embed ? linkToFullPage(page) : nothing}
        </section>
        <section class="stage">
          <div class="modes">${sight ? nothing : view.modes}</div>
          <div id="board" class="hero">${keyed(tabs.current + language, board())}</div>
          <div class="caption"><div>${caption}</div></div>
          ${transport(page, view)}
        </section>
        <div class="beside">${view.beside && keyed(view.beside.id, card(view.beside))}</div>
      </div>
      ${panel}
    </main>
    ${openDialog(page, view) ?? alert(page, shell.notice ?? view.failure)}
    ${openMenu(page, view)} ${announcer(page, view, instead)}`;
}

/** A fact that takes the place of the answer in the headline. */
type Instead = { fact: Fact | undefined; note: Markup } | undefined;

function answer({ shows }: WholePage, view: View, other: Instead): Markup {
  const replaced = other && { headline: other.fact?.written ?? "…", note: other.note, tone: "" };
  const shown = shows.answer ? view.answer && { ...view.answer, ...replaced } : undefined;
  return html`
    <div class="answer">
      <strong id="answer" class=${shown?.tone ?? ""} data-value=${shown?.printed ?? nothing}
        >${shows.answer ? (shown?.headline ?? "…") : "?"}</strong>
      <span class="note">${shows.answer ? shown?.note : text.shell.hidden}</span>
      ${progressBar(view.progress)}
    </div>`;
}

function alert(page: WholePage, message: string | undefined): Markup {
  if (!message) return nothing;
  const dismiss = () =>
    page.update({ shell: { notice: undefined }, sliders: { typed: undefined } });
  const cross = html`<button aria-label=${text.shell.dismiss} @click=${dismiss}>×</button>`;
  return html`
    <div class="notice">
      <p role="alert">${message}</p>
      ${page.state.shell.notice && cross}
    </div>`;
}

function announcer(page: WholePage, view: View, other: Instead): Markup {
  const result = page.shows.answer
    ? (other?.fact?.written ?? view.answer?.headline)
    : text.shell.hidden;
  const spoken =
    view.spoken ??
    (result && `${view.step.label} ${view.step.end?.isOn ? "∞" : view.step.value}: ${result}`);
  if (spoken && view.progress === undefined) {
    page.after(`say ${spoken}`, QUIET_MILLISECONDS, () => {
      ownChange(() => document.getElementById("announcer")?.replaceChildren(spoken));
    });
  }
  return html`<p id="announcer" class="unseen" role="status"></p>`;
}

function openDialog(page: WholePage, view: View): Markup {
  const tool = tools.find(({ id }) => id === page.state.shell.dialog);
  const contents = tool?.dialog?.(page, view);
  if (!tool || !contents) return undefined;
  const close = () =>
    page.state.shell.dialog === tool.id && page.update({ shell: { dialog: undefined } });
  // All that is outside an open dialog is out of reach, so messages go inside it.
  const warning = tool.saves ? framedWarning(page.link()) : nothing;
  const body = [warning, contents.body, alert(page, page.state.shell.notice)];
  return keyed(tool.id, dialog({ id: tool.id, title: contents.title, body, close }));
}

function openMenu(page: WholePage, view: View): Markup {
  const menus: View["menus"] = {
    ...view.menus,
    ...toolMenus(page),
    more: () => moreMenu(view.panel),
  };
  const isOpen = (id: string) => page.state.shell.dialog === `menu-${id}`;
  const id = Object.keys(menus).find(isOpen);
  const close = () => id && isOpen(id) && page.update({ shell: { dialog: undefined } });
  return id && keyed(id, menu(id, menus[id](), close));
}

function linkToFullPage(page: WholePage): Markup {
  const link = page.link({ classroom: { embed: false } });
  return html`<a class="full-page" target="_blank" href=${link}>${text.share.openInFull}</a>`;
}
