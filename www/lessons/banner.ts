// The step's question, above the puzzle's own.

import "./lessons.css";
import { html, nothing } from "lit-html";
import type { App } from "../app/app.ts";
import type { Markup } from "../app/puzzle.ts";
import { focusReveal } from "../predict/reveal.ts";
import { text } from "../text/index.ts";
import { leaveLesson, type PlayingStep, promptOf, stepLessonBy } from "./player.ts";

/** The next step, or after the last one, the end. */
export function onward(app: App, { number, count }: PlayingStep) {
  const press = () => {
    if (number === count) leaveLesson(app);
    else stepLessonBy(app, 1);
    focusReveal();
  };
  return { label: number === count ? text.lessons.finish : text.lessons.next, press };
}

export function lessonBanner(app: App, playing: PlayingStep): Markup {
  const { title, number, count, step, facts, hasStrayed } = playing;
  const words = text.lessons;
  const next = onward(app, playing);
  return html`
    <div class="lesson">
      <header>
        <h2><span>${title}</span> <span class="muted">${words.progress(number, count)}</span></h2>
        <div class="actions">
          <button aria-label=${words.previous} title=${words.previous} aria-disabled=${number === 1}
            @click=${() => stepLessonBy(app, -1)}>‹</button>
          <button aria-label=${words.skip} title=${words.skip} aria-disabled=${number === count}
            @click=${number === count ? nothing : next.press}>›</button>
          <button aria-label=${words.leave} title=${words.leave} @click=${() => leaveLesson(app)}>×</button>
        </div>
      </header>
      <p id="prompt" aria-live="polite" tabindex=${step.prompt.length > 200 ? 0 : nothing}>${promptOf(step, facts)}</p>
      ${hasStrayed ? html`<p class="strayed">${words.strayed} <button @click=${() => stepLessonBy(app, 0)}>${words.restore}</button></p>` : nothing}
    </div>`;
}
