// Plays a lesson: each step opens its screen on the live page, with the answer hidden.

import "./lessons.css";
import { html, nothing } from "lit-html";
import type { App } from "../app/app.ts";
import type { Fact, Facts } from "../app/facts.ts";
import type { Markup } from "../app/puzzle.ts";
import { type PuzzleScreen, readPuzzle, withPuzzle } from "../app/puzzle-link.ts";
import { Refusal } from "../app/refusal.ts";
import { Hide, type State } from "../app/state.ts";
import { text } from "../text/index.ts";
import { builtIn, lessonIds } from "./built-in.ts";
import { isPacked, type Lesson, type Step, unpackLesson } from "./lesson.ts";

let lastUnpacked: { name: string; lesson: Lesson } | undefined;

/** A built-in lesson by its name, or a packed one. Throws if it is neither. */
export function lessonNamed(name: string): Lesson {
  if (isPacked(name)) {
    if (lastUnpacked?.name !== name) lastUnpacked = { name, lesson: unpackLesson(name) };
    return lastUnpacked.lesson;
  }
  const id = lessonIds.find((known) => known === name);
  if (!id) throw new Refusal(text.shell.notAChoice(name.slice(0, 40), lessonIds));
  return builtIn(id);
}

/** Throws if the lesson has no such step. Steps count from 1. */
export function stepOf(name: string, number: number): Step {
  const { steps } = lessonNamed(name);
  if (!steps[number - 1]) throw new Refusal(text.lessons.noSuchStep(number, steps.length));
  return steps[number - 1];
}

const screens = new Map<string, PuzzleScreen>();

/** Reading a link without a seed draws one, so each is read only once. */
export function screenOf(link: string): PuzzleScreen {
  const screen = screens.get(link) ?? readPuzzle(link);
  screens.set(link, screen);
  return screen;
}

export const atStep = (state: State, lesson: string, step: number): State => ({
  ...withPuzzle(state, screenOf(stepOf(lesson, step).link)),
  lesson,
  step,
  hide: Hide.all,
  guesses: [],
  playing: false,
  dialog: undefined,
});

export function stepLessonBy(app: App, by: number): void {
  const { lesson, step } = app.state;
  if (lesson && lessonNamed(lesson).steps[step + by - 1])
    app.update(atStep(app.state, lesson, step + by));
}

export const factNamed = (facts: Facts, name: string): Fact | undefined =>
  Object.hasOwn(facts, name) ? facts[name]() : undefined;

/** Puts in the numbers. Braces around anything but a fact's name are left as they are. */
export const filled = (words: string, facts: Facts): string =>
  words.replace(/\{(\w+)\}/g, (written, name) =>
    Object.hasOwn(facts, name) ? (facts[name]()?.written ?? "…") : written,
  );

export interface Playing {
  banner: Markup;
  fact: Fact | undefined;
  takeaway: Markup;
}

/** The step's numbers are those of its own screen, wherever the class has dragged the sliders since. */
export function playingStep(app: App): Playing | undefined {
  const { lesson: name, step: number } = app.state;
  if (!name) return undefined;
  const words = text.lessons;
  const { title, steps } = lessonNamed(name);
  const step = steps[number - 1];
  const state = withPuzzle(app.state, screenOf(step.link));
  const { facts } = app.still(state, app.solver.scope("step"));
  const leave = () => app.update({ lesson: undefined, step: 1, hide: Hide.off, guesses: [] });
  const isLast = number === steps.length;
  const banner = html`
    <div class="lesson">
      <header>
        <h2><span>${title || words.untitled}</span> <span class="muted">${words.progress(number, steps.length)}</span></h2>
        <div class="actions">
          <button aria-label=${words.previous} aria-disabled=${number === 1} @click=${() => stepLessonBy(app, -1)}>‹</button>
          <button id="next-step" @click=${isLast ? leave : () => stepLessonBy(app, 1)}>${isLast ? words.finish : words.next}</button>
          <button aria-label=${words.leave} title=${words.leave} @click=${leave}>×</button>
        </div>
      </header>
      <p id="prompt" aria-live="polite" tabindex=${step.prompt.length > 200 ? 0 : nothing}>${filled(step.prompt, facts)}</p>
    </div>`;
  const takeaway = filled(step.takeaway, facts);
  return {
    banner,
    fact: factNamed(facts, step.asks),
    takeaway: takeaway ? html`<p id="takeaway">${takeaway}</p>` : nothing,
  };
}
