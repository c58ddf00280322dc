// The step's question, above the puzzle's own, and what the class is to predict.

import "./lessons.css";
import { html, nothing } from "lit-html";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { button, signButton } from "../../widgets/controls.ts";
import type { Quiz } from "../predict/card.ts";
import { focusReveal } from "../predict/reveal.ts";
import { filled, leaveLesson, type PlayingStep, stepLessonBy } from "./player.ts";
import type { LessonPage } from "./state.ts";

/** A prompt that is longer than this may scroll, so the keyboard must be able to reach it. */
const LONGEST_STILL_PROMPT = 200;

/** The next step, or after the last one, the end. */
function onward(page: LessonPage, { number, count }: PlayingStep): Quiz["onward"] {
  const press = () => {
    if (number === count) leaveLesson(page);
    else stepLessonBy(page, 1);
    focusReveal();
  };
  return { label: number === count ? text.lessons.finish : text.lessons.next, press };
}

export const lessonQuiz = (page: LessonPage, playing: PlayingStep): Quiz => ({
  fact: playing.fact,
  takeaway: () => filled(playing.step.takeaway, playing.facts),
  onward: onward(page, playing),
});

export function lessonBanner(page: LessonPage, playing: PlayingStep): Markup {
  const { title, number, count, step, facts, ask, hasStrayed } = playing;
  const words = text.lessons;
  const restore = button(words.restore, () => stepLessonBy(page, 0));
  // Where the puzzle's own question makes way for another, there is one even if the teacher typed none.
  const prompt = filled(step.prompt, facts) || (step.asks !== "answer" && ask ? rich(ask) : "");
  const tabIndex = step.prompt.length > LONGEST_STILL_PROMPT ? 0 : nothing;
  return html`
    <div class="lesson">
      <header>
        <h2><span>${title}</span> <span class="muted">${words.progress(number, count)}</span></h2>
        <div class="actions">
          ${signButton("‹", words.previous, () => stepLessonBy(page, -1), number > 1)}
          ${signButton("›", words.skip, onward(page, playing).press, number < count)}
          ${signButton("×", words.leave, () => leaveLesson(page))}
        </div>
      </header>
      <p id="prompt" aria-live="polite" tabindex=${tabIndex}>${prompt}</p>
      ${hasStrayed ? html`<p class="strayed">${words.strayed} ${restore}</p>` : nothing}
    </div>`;
}
