// A lesson on paper: its questions, and then a worked key that starts on a new page.

import "./worksheet.css";
import { range } from "d3-array";
import { html, nothing } from "lit-html";
import type { Markup, View } from "../../core/puzzle.ts";
import { newSeed } from "../../core/seed.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { button, typedIn } from "../../widgets/controls.ts";
import { framedWarning } from "../../widgets/framed.ts";
import { Hide, stagesShown } from "../predict/state.ts";
import type { Step } from "./lesson.ts";
import { factNamed, filled, lessonNamed, promptOf } from "./player.ts";
import { type LessonPage, MOST_VARIANTS } from "./state.ts";
import { variantSteps } from "./variants.ts";

interface Sheet {
  title: string;
  label: string;
  steps: Step[];
}

const viewOf = ({ screens, solver }: LessonPage, { link }: Step, hide: number): View =>
  screens.viewOf(link, stagesShown(hide), solver.scope(`sheet ${hide} ${link}`, true));

const item = (view: View, words: Markup): Markup => html`
  <li>
    <div class="picture" inert>${view.board}</div>
    <div class="words">${words}</div>
  </li>`;

function question(page: LessonPage, step: Step): Markup {
  const view = viewOf(page, step, Hide.all);
  const prompt = promptOf(step, view.facts);
  const { rule, ask } = view.question;
  // Paper has no sliders, so where the puzzle's own ask is left out, the title gives k.
  const setting = `${rule} ${step.asks === "answer" ? ask : `${view.title}.`}`;
  const words = html`
    <p class=${prompt ? "muted" : ""}>${rich(setting)}</p>
    <div inert>${view.given?.()}</div>
    <p class="plain">${prompt}</p>
    <p class="blank">${text.lessons.sheet.answer}</p>`;
  return item(view, words);
}

function solution(page: LessonPage, step: Step): Markup {
  const view = viewOf(page, step, Hide.off);
  const fact = factNamed(view.facts, step.asks);
  const exactly = step.asks === "answer" ? view.answer?.note : nothing;
  const words = html`
    <p><strong>${fact?.written}</strong> <span class="muted">${exactly}</span></p>
    <p class="plain">${filled(step.takeaway, view.facts)}</p>
    <div class="working">${fact?.unworked ? nothing : view.working()}</div>`;
  return item(view, words);
}

const questionSheet = (page: LessonPage, { title, label, steps }: Sheet): Markup => html`
  <section class="sheet questions">
    <header><h2>${title}</h2><span>${label}</span></header>
    <p class="blank">${text.lessons.sheet.name}</p>
    <ol>${steps.map((step) => question(page, step))}</ol>
  </section>`;

const keySheet = (page: LessonPage, { title, label, steps }: Sheet): Markup => html`
  <section class="sheet solutions">
    <header><h2>${text.lessons.sheet.key(title)}</h2><span>${label}</span></header>
    <ol>${steps.map((step) => solution(page, step))}</ol>
  </section>`;

function variantChoice(page: LessonPage): Markup {
  const words = text.lessons.sheet;
  const { variants, paper } = page.state.lessons;
  const choose = (event: Event) =>
    page.update({ lessons: { variants: Number(typedIn(event)), paper: paper || newSeed() } });
  const reseed = () => page.update({ lessons: { paper: newSeed() } });
  const option = (count: number) => {
    const label = count ? words.variants(count) : words.asWritten;
    return html`<option value=${count} ?selected=${count === variants}>${label}</option>`;
  };
  return html`
    <select aria-label=${words.questions} @change=${choose}>
      ${range(MOST_VARIANTS + 1).map(option)}
    </select>
    ${variants ? button(text.experiment.newSeed, reseed) : nothing}`;
}

export function worksheet(page: LessonPage, name: string): Markup {
  const words = text.lessons.sheet;
  const { title, steps } = lessonNamed(name);
  const { variants, paper } = page.state.lessons;
  // Variants are of the puzzles' own rules, and would be no practice for others.
  const links = steps.map(({ link }) => link).filter((link) => !page.screens.isChanged(link));
  const puzzles = links.map(page.screens.puzzleOf);
  const canVary = variantSteps(puzzles, paper, 0).length > 0;
  const variant = (number: number): Sheet => ({
    title: words.practice,
    label: words.variant(number, String(paper)),
    steps: variantSteps(puzzles, paper, number),
  });
  const asWritten = { title: title || text.lessons.untitled, label: "", steps };
  const sheets = canVary && variants > 0 ? range(1, variants + 1).map(variant) : [asWritten];
  const close = () => page.update({ lessons: { sheet: false, variants: 0, paper: 0 } });
  return html`
    <header class="bar sheet-bar">
      <h1>${text.lessons.worksheet}</h1>
      <div class="tools">
        ${canVary ? variantChoice(page) : nothing}
        ${button(words.print, () => print(), { primary: true })} ${button(text.shell.close, close)}
      </div>
    </header>
    <main class="paper">
      ${framedWarning(page.link())}
      ${sheets.map((sheet) => questionSheet(page, sheet))}
      ${sheets.map((sheet) => keySheet(page, sheet))}
    </main>`;
}
