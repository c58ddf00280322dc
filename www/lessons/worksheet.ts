// A lesson on paper: its questions, and then a worked key that starts on a new page.

import "./worksheet.css";
import { range } from "d3-array";
import { html, nothing } from "lit-html";
import { type Variants, variants } from "#solver";
import type { App } from "../app/app.ts";
import type { Markup, View } from "../app/puzzle.ts";
import { withPuzzle } from "../app/puzzle-link.ts";
import { Hide, MOST_VARIANTS } from "../app/state.ts";
import { newSeed } from "../experiment/state.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import type { Step } from "./lesson.ts";
import {
  factNamed,
  filled,
  lessonNamed,
  promptOf,
  screenOf,
  withoutLastSentence,
} from "./player.ts";

/** So many fill one page. */
const QUESTIONS_IN_A_VARIANT = 3;

let pools: { seed: number; problems: Variants } | undefined;

/** Neighbouring numbers take neighbouring places in a pool whose answers all differ. */
function variantSteps(steps: Step[], seed: number, number: number): Step[] {
  if (pools?.seed !== seed) pools = { seed, problems: variants(seed) };
  const { knight, robots } = pools.problems;
  const links: Record<string, string[] | undefined> = {
    knight: knight.map(({ n, k, start }) => `#/knight?n=${n}&k=${k}&x=${start.x}&y=${start.y}`),
    robots: robots.map(({ n, k }) => `#/robots?n=${n}&k=${k}`),
  };
  const kinds = [...new Set(steps.map(({ link }) => screenOf(link).puzzle))].flatMap((id) =>
    links[id] ? [links[id]] : [],
  );
  return range(kinds.length && QUESTIONS_IN_A_VARIANT).map((question) => {
    const pool = kinds[question % kinds.length];
    const place = number + Math.floor((question * pool.length) / QUESTIONS_IN_A_VARIANT);
    return { link: pool[place % pool.length], prompt: "", takeaway: "", asks: "answer" };
  });
}

function viewOf(app: App, { link }: Step, hide: number): View {
  const state = { ...withPuzzle(app.state, screenOf(link)), hide };
  return app.still(state, app.solver.scope(`sheet ${hide} ${link}`, true));
}

function question(app: App, step: Step): Markup {
  const view = viewOf(app, step, Hide.all);
  const prompt = promptOf(step, view.facts);
  // Paper has no sliders, so the title says what the dropped sentence did.
  const setting =
    step.asks === "answer" ? view.question : `${withoutLastSentence(view.question)} ${view.title}.`;
  return html`
    <li>
      <div class="picture" inert>${view.board}</div>
      <div class="words">
        <p class=${prompt ? "muted" : ""}>${rich(setting)}</p>
        <p class="plain">${prompt}</p>
        <p class="blank">${text.lessons.sheet.answer}</p>
      </div>
    </li>`;
}

function solution(app: App, step: Step): Markup {
  const view = viewOf(app, step, Hide.off);
  const fact = factNamed(view.facts, step.asks);
  const exactly = step.asks === "answer" ? view.answer?.note : nothing;
  return html`
    <li>
      <div class="picture" inert>${view.board}</div>
      <div class="words">
        <p><strong>${fact?.written}</strong> <span class="muted">${exactly}</span></p>
        <p class="plain">${filled(step.takeaway, view.facts)}</p>
        <div class="working">${fact?.unworked ? nothing : view.working()}</div>
      </div>
    </li>`;
}

function controls(app: App, canVary: boolean): Markup {
  const words = text.lessons.sheet;
  const choose = (event: Event) =>
    app.update({
      variants: Number((event.target as HTMLSelectElement).value),
      paper: app.state.paper || newSeed(),
    });
  const option = (count: number) =>
    html`<option value=${count} ?selected=${count === app.state.variants}>${count ? words.variants(count) : words.asWritten}</option>`;
  return html`
    <header class="bar sheet-bar">
      <h1>${text.lessons.worksheet}</h1>
      <div class="tools">
        ${canVary ? html`<select aria-label=${words.questions} @change=${choose}>${range(MOST_VARIANTS + 1).map(option)}</select>` : nothing}
        ${canVary && app.state.variants ? html`<button @click=${() => app.update({ paper: newSeed() })}>${text.experiment.newSeed}</button>` : nothing}
        <button class="primary" @click=${() => print()}>${words.print}</button>
        <button @click=${() => app.update({ sheet: false, variants: 0, paper: 0 })}>${text.shell.close}</button>
      </div>
    </header>`;
}

export function worksheet(app: App, name: string): Markup {
  const words = text.lessons.sheet;
  const lesson = lessonNamed(name);

  const { paper: seed } = app.state;
  const canVary = variantSteps(lesson.steps, seed, 0).length > 0;
  const isVaried = canVary && app.state.variants > 0;
  const title = isVaried ? words.practice : lesson.title || text.lessons.untitled;
  const sheets = isVaried
    ? range(1, app.state.variants + 1).map((number) => ({
        label: words.variant(number, String(seed)),
        steps: variantSteps(lesson.steps, seed, number),
      }))
    : [{ label: "", steps: lesson.steps }];
  const page = (kind: string, heading: string, label: string, items: Markup) => html`
    <section class="sheet ${kind}">
      <header><h2>${heading}</h2><span>${label}</span></header>
      ${kind === "questions" ? html`<p class="blank">${words.name}</p>` : nothing}
      <ol>${items}</ol>
    </section>`;
  return html`
    ${controls(app, canVary)}
    <main class="paper">
      ${sheets.map(({ label, steps }) =>
        page(
          "questions",
          title,
          label,
          steps.map((step) => question(app, step)),
        ),
      )}
      ${sheets.map(({ label, steps }) =>
        page(
          "solutions",
          words.key(title),
          label,
          steps.map((step) => solution(app, step)),
        ),
      )}
    </main>`;
}
