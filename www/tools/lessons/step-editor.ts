// One step of the teacher's own lesson, in the editor.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { splitLink } from "../../core/link.ts";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { button, signButton, typedIn } from "../../widgets/controls.ts";
import { changeDraft } from "./draft.ts";
import { LESSON_LIMITS, type Step } from "./lesson.ts";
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

function askedChoice({ link, asks }: Step, set: (asks: string) => void): Markup {
  const words = text.lessons.editor;
  const names = new Map(Object.entries(words.facts));
  const more = splitLink(link).path === "knight" ? ["limit", "mean", "median", "period"] : [];
  const option = (name: string) => {
    const label = names.get(name) ?? `{${name}}`;
    return html`<option value=${name} .selected=${live(name === asks)}>${label}</option>`;
  };
  return html`
    <label class="asked">${words.asks}
      <select @change=${(event: Event) => set(typedIn(event))}>
        ${[...new Set(["answer", askedOn(link), ...more, asks])].map(option)}
      </select>
    </label>`;
}

export function stepEditor(page: LessonPage, step: Step, index: number): Markup {
  const words = text.lessons.editor;
  const { puzzleOf } = page.screens;
  const changeSteps = (change: (steps: Step[]) => Step[], field?: string) =>
    page.attempt(() =>
      changeDraft(page, (lesson) => ({ ...lesson, steps: change(lesson.steps) }), field),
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
    return signButton(sign, label, press, to in page.state.lessons.draft.lesson.steps);
  };
  const show = () => page.update({ screen: step.link, shell: { dialog: undefined } });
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
        ${move(-1, words.up, "↑")} ${move(1, words.down, "↓")} ${button(words.remove, remove)}
      </div>
      <div class="pair">
        ${textField(words.prompt, step.prompt, edit("prompt"))}
        ${textField(words.takeaway, step.takeaway, edit("takeaway"))}
      </div>
      ${askedChoice(step, edit("asks"))}
    </li>`;
}
