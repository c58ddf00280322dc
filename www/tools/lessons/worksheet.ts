// A lesson on paper: its questions, and then a key that starts on a new page.

import "./worksheet.css";
import { range } from "d3-array";
import { html, nothing } from "lit-html";
import type { Markup, View } from "../../core/puzzle.ts";
import { newSeed } from "../../core/seed.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { button, toggle, typedIn } from "../../widgets/controls.ts";
import { framedWarning } from "../../widgets/framed.ts";
import { Hide } from "../predict/state.ts";
import { MOST_VARIANTS, type Step } from "./lesson.ts";
import { StepViews } from "./numbers.ts";
import { factNamed, filled, lessonNamed } from "./player.ts";
import { type Sheet, sheetsOf } from "./sheets.ts";
import type { LessonPage } from "./state.ts";
import { deal } from "./variants.ts";

const item = (view: View, words: Markup): Markup => html`
  <li class=${view.turn?.isOn ? "to-fill" : ""}>
    <div class="picture" inert>${view.board()}</div>
    <div class="words">${words}</div>
  </li>`;

function question(views: StepViews, step: Step): Markup {
  const view = views.of(step, Hide.all);
  const prompt = filled(step.prompt, view.facts, text.lessons.sheet.lacking);
  // Paper has no sliders, so where there are no words for what is asked, the title gives k.
  const ask = prompt && step.asks === "answer" ? view.question.ask : view.askFor(step.asks);
  const words = html`
    <p class=${prompt ? "muted" : ""}>${rich(`${view.question.rule} ${ask ?? `${view.title}.`}`)}</p>
    <div inert>${view.given?.()}</div>
    <p class="plain">${prompt}</p>
    <p class="blank">${text.lessons.sheet.answer}</p>`;
  return item(view, words);
}

function solution(views: StepViews, step: Step): Markup {
  const view = views.of(step);
  const fact = factNamed(view.facts, step.asks);
  const { lacking } = text.lessons.sheet;
  const exactly = step.asks === "answer" ? view.answer?.note : nothing;
  const words = html`
    <p><strong>${fact?.written ?? lacking}</strong> <span class="muted">${exactly}</span></p>
    <p class="plain">${filled(step.takeaway, view.facts, lacking)}</p>
    <div class="working">${fact?.unworked ? nothing : view.working()}</div>`;
  return item(view, words);
}

const questionSheet = (views: StepViews, { title, label, steps }: Sheet): Markup => html`
  <section class="sheet questions">
    <header><h2>${title}</h2><span>${label}</span></header>
    <p class="blank name">${text.lessons.sheet.name}</p>
    <ol>${steps.map((step) => question(views, step))}</ol>
  </section>`;

const keySheet = (views: StepViews, { title, label, steps }: Sheet): Markup => html`
  <section class="sheet solutions worked">
    <header><h2>${text.lessons.sheet.key(title)}</h2><span>${label}</span></header>
    <ol>${steps.map((step) => solution(views, step))}</ol>
  </section>`;

/** Every variant's answers, a row each. */
function keyTable(views: StepViews, sheets: Sheet[], paper: number): Markup {
  const words = text.lessons.sheet;
  const answer = (step: Step) => {
    const { facts } = views.of(step);
    const [written, fraction] = [step.asks, "fraction"].map((it) => factNamed(facts, it)?.written);
    const exactly = step.asks === "answer" && fraction?.includes("/") ? fraction : "";
    return html`<td><strong>${written ?? words.lacking}</strong> <span class="muted">${exactly}</span></td>`;
  };
  return html`
    <section class="sheet solutions">
      <header><h2>${words.key(sheets[0].title)}</h2><span>${words.seed(String(paper))}</span></header>
      <table>
        <tr><th scope="col">${words.sheetNumber}</th>${sheets[0].steps.map((_, at) => html`<th scope="col">${text.marks.question(at + 1)}</th>`)}</tr>
        ${sheets.map(({ steps }, at) => html`<tr><th scope="row">${at + 1}</th>${steps.map(answer)}</tr>`)}
      </table>
    </section>`;
}

function variantChoice(page: LessonPage, name: string): Markup {
  const words = text.lessons.sheet;
  const { variants, paper, worked } = page.state.lessons;
  const choose = (variants: number, paper: number) => {
    const { steps } = lessonNamed(name);
    const questions = variants ? deal(page.screens, steps, variants, paper) : undefined;
    page.update({ lessons: { variants, paper, questions } });
  };
  const recount = (event: Event) => choose(Number(typedIn(event)), paper || newSeed());
  const option = (count: number) => {
    const label = count ? words.variants(count) : words.asWritten;
    return html`<option value=${count} ?selected=${count === variants}>${label}</option>`;
  };
  return html`
    <select aria-label=${words.questions} @change=${recount}>
      ${range(MOST_VARIANTS + 1).map(option)}
    </select>
    ${variants ? button(text.experiment.newSeed, () => choose(variants, newSeed())) : nothing}
    ${variants ? toggle(words.worked, worked, (worked) => page.update({ lessons: { worked } })) : nothing}`;
}

export function worksheet(page: LessonPage, name: string): Markup {
  const words = text.lessons.sheet;
  const [views, sheets] = [new StepViews(page, true), sheetsOf(page, name)];
  const [{ paper, worked }, [{ isVariant }]] = [page.state.lessons, sheets];
  const pages = [
    sheets.map((sheet) => questionSheet(views, sheet)),
    isVariant ? keyTable(views, sheets, paper) : nothing,
    isVariant && !worked ? nothing : sheets.map((sheet) => keySheet(views, sheet)),
  ];
  // No page is shown short of a number, so not even the browser's own Print can put one on paper.
  const isReady = !views.isWaiting;
  const close = () =>
    page.update({
      lessons: { sheet: false, variants: 0, paper: 0, questions: undefined, worked: false },
    });
  return html`
    <header class="bar sheet-bar">
      <h1>${text.lessons.worksheet}</h1>
      <div class="tools">
        ${variantChoice(page, name)}
        ${button(words.print, () => print(), { primary: true, idle: !isReady })}
        ${button(text.marks.markThese, () => page.update({ shell: { dialog: "open" } }))}
        ${button(text.shell.close, close)}
      </div>
    </header>
    <main class="paper ${isVariant ? "variants" : ""}">
      ${framedWarning(page.link())}
      ${isReady ? pages : html`<p class="sheet" role="status">${words.waiting}</p>`}
    </main>`;
}
