// One step of the teacher's own lesson, in the editor.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { splitLink } from "../../core/link.ts";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { button, signButton, typedIn } from "../../widgets/controls.ts";
import { changeLesson } from "./edits.ts";
import { LESSON_LIMITS, type Step } from "./lesson.ts";
import { StepViews } from "./numbers.ts";
import type { LessonPage } from "./state.ts";

export const textField = (
  label: string,
  value: string,
  set: (value: string) => void,
): Markup => html`
  <label>${label}
    <textarea rows="3" maxlength=${LESSON_LIMITS.characters} .value=${live(value)}
      @input=${(event: Event) => set(typedIn(event))}></textarea>
  </label>`;

/** A pinned square is most likely what the question is about. */
export const askedOn = (link: string): string =>
  "pin" in splitLink(link).params ? "square" : "answer";

/** The choice of what a step asks, that question in words, and any number that its screen lacks. */
export function askedChoice(page: LessonPage, step: Step, set: (asks: string) => void): Markup {
  const { link, asks } = step;
  const words = text.lessons.editor;
  const views = new StepViews(page, false);
  const { facts, askFor, title } = views.of(step);
  const missing = views.missing(step, facts).map((name) => `{${name}}`);
  const names = new Map(Object.entries(words.facts));
  const more = [
    "limit",
    "mean",
    "median",
    "period",
    "alone",
    "reversed",
    "before",
    "difference",
  ].filter((name) => name in facts);
  const option = (name: string) => {
    const label = names.get(name) ?? `{${name}}`;
    return html`<option value=${name} .selected=${live(name === asks)}>${label}</option>`;
  };
  return html`
    <div class="asked">
      <label>${words.asks}
        <select @change=${(event: Event) => set(typedIn(event))}>
          ${[...new Set(["answer", askedOn(link), ...more, asks])].map(option)}
        </select>
      </label>
      <p>${rich(askFor(asks) ?? `${title}.`)}</p>
      ${missing.length > 0 ? html`<p class="refusal" role="status">${words.missing(missing.join(", "))}</p>` : nothing}
    </div>`;
}

export function stepEditor(page: LessonPage, step: Step, index: number, count: number): Markup {
  const words = text.lessons.editor;
  const { puzzleOf } = page.screens;
  const changeSteps = (change: (steps: Step[]) => Step[], field?: string) =>
    page.attempt(() =>
      changeLesson(page, (lesson) => ({ ...lesson, steps: change(lesson.steps) }), field),
    );
  const changeStep = (change: Partial<Step>, field?: string) =>
    changeSteps(
      (steps) => steps.map((it, at) => (at === index ? { ...it, ...change } : it)),
      field,
    );
  const edit = (part: keyof Step) => (value: string) =>
    changeStep({ [part]: value }, `${part} ${index}`);

  const move = (by: number, label: string, sign: string) => {
    const to = index + by;
    const press = ({ currentTarget }: Event) => {
      const swapped = (at: number) => (at === index ? to : at === to ? index : at);
      changeSteps((steps) => steps.map((_, at) => steps[swapped(at)]));
      // The focus goes with the step, so that pressing again moves it further.
      const list = (currentTarget as Element).closest("ol");
      list?.children[to].querySelector<HTMLElement>(`[aria-label="${label}"]`)?.focus();
    };
    return signButton(sign, label, press, to >= 0 && to < count);
  };
  const show = () => page.update({ screen: { link: step.link }, shell: { dialog: undefined } });
  const useScreen = () => {
    const link = page.screenLink();
    changeStep({ link, asks: puzzleOf(link) === puzzleOf(step.link) ? step.asks : askedOn(link) });
  };
  const remove = () => changeSteps((steps) => steps.filter((_, at) => at !== index));
  return html`
    <li>
      <div class="row">
        <b>${index + 1}. ${text[puzzleOf(step.link)].name}</b>
        <code>${step.link.slice(2, 60)}</code>
        ${button(words.show, show)} ${button(words.useScreen, useScreen)}
        ${move(-1, words.up, "↑")} ${move(1, words.down, "↓")} ${button(words.remove, remove, { once: true })}
      </div>
      <div class="pair">
        ${textField(words.prompt, step.prompt, edit("prompt"))}
        ${textField(words.takeaway, step.takeaway, edit("takeaway"))}
      </div>
      ${askedChoice(page, step, edit("asks"))}
    </li>`;
}
