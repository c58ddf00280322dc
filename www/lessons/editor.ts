// Where teachers build their own lesson, a screen at a time.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { App } from "../app/app.ts";
import type { Markup } from "../app/puzzle.ts";
import { puzzleLink, splitLink, withPuzzle } from "../app/puzzle-link.ts";
import { Refusal } from "../app/refusal.ts";
import { text } from "../text/index.ts";
import { download } from "../widgets/download.ts";
import { changeDraft, undoDraft } from "./draft.ts";
import {
  LESSON_LIMITS,
  type Lesson,
  packLesson,
  readLesson,
  type Step,
  writeLesson,
} from "./lesson.ts";
import { atStep, screenOf } from "./player.ts";

const typed = (event: Event) => (event.target as HTMLInputElement).value;

const field = (label: string, value: string, set: (value: string) => void): Markup => html`
  <label>${label}
    <textarea rows="3" maxlength=${LESSON_LIMITS.characters} .value=${live(value)}
      @input=${(event: Event) => set(typed(event))}></textarea>
  </label>`;

/** A pinned square is most likely what the question is about. */
const askedOn = (link: string): string => ("pin" in splitLink(link).params ? "square" : "answer");

function askedChoice({ link, asks }: Step, set: (asks: string) => void): Markup {
  const words = text.lessons.editor;
  const names = new Map(Object.entries(words.facts));
  const option = (name: string) =>
    html`<option value=${name} .selected=${live(name === asks)}>${names.get(name) ?? `{${name}}`}</option>`;
  return html`
    <label class="asked">${words.asks}
      <select @change=${(event: Event) => set(typed(event))}>${[...new Set(["answer", askedOn(link), asks])].map(option)}</select>
    </label>`;
}

function stepEditor(app: App, step: Step, index: number): Markup {
  const words = text.lessons.editor;
  const count = app.state.draft.lesson.steps.length;
  const withSteps = (change: (steps: Step[]) => Step[]) => (lesson: Lesson) => ({
    ...lesson,
    steps: change(lesson.steps),
  });
  const changed = (change: Partial<Step>) =>
    withSteps((steps) => steps.with(index, { ...steps[index], ...change }));
  const edit = (part: keyof Step) => (value: string) =>
    app.attempt(() => changeDraft(app, changed({ [part]: value }), `${part} ${index}`));
  const replace = (change: (lesson: Lesson) => Lesson) => () =>
    app.attempt(() => changeDraft(app, change));
  const move = (to: number, label: string, sign: string) => {
    const isPossible = to >= 0 && to < count;
    const swap = replace(withSteps((steps) => steps.with(index, steps[to]).with(to, steps[index])));
    const press = () => {
      swap();
      // The focus goes with the step, so that pressing again moves it further.
      document.querySelectorAll<HTMLElement>(`.editor [data-way="${sign}"]`)[to].focus();
    };
    return html`<button data-way=${sign} aria-label=${label} title=${label} aria-disabled=${!isPossible} @click=${isPossible ? press : nothing}>${sign}</button>`;
  };
  const show = () =>
    app.update({ ...withPuzzle(app.state, screenOf(step.link)), dialog: undefined });
  const link = puzzleLink(app.state);
  const asks = screenOf(step.link).puzzle === app.state.puzzle ? step.asks : askedOn(link);
  return html`
    <li>
      <div class="row">
        <b>${index + 1}. ${text[screenOf(step.link).puzzle].name}</b>
        <code>${step.link.slice(2, 60)}</code>
        <button @click=${show}>${words.show}</button>
        <button @click=${replace(changed({ link, asks }))}>${words.useScreen}</button>
        ${move(index - 1, words.up, "↑")} ${move(index + 1, words.down, "↓")}
        <button @click=${replace(withSteps((steps) => steps.toSpliced(index, 1)))}>${words.remove}</button>
      </div>
      <div class="pair">
        ${field(words.prompt, step.prompt, edit("prompt"))}
        ${field(words.takeaway, step.takeaway, edit("takeaway"))}
      </div>
      ${askedChoice(step, edit("asks"))}
    </li>`;
}

async function openFile(app: App, input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  if (!file) return;
  const written = file.size > LESSON_LIMITS.bytes ? undefined : await file.text().catch(() => "");
  input.value = "";
  app.attempt(() => {
    if (written === undefined) throw new Refusal(text.lessons.tooBig);
    changeDraft(app, () => readLesson(written));
  });
}

export function editor(app: App): Markup {
  const words = text.lessons.editor;
  const { lesson, before, isKept, prompt } = app.state.draft;
  const setPrompt = (to: string) => app.update({ draft: { ...app.state.draft, prompt: to } });
  const add = () =>
    app.attempt(() => {
      const link = puzzleLink(app.state);
      const step = { link, prompt: app.state.draft.prompt, takeaway: "", asks: askedOn(link) };
      changeDraft(app, (now) => ({ ...now, steps: [...now.steps, step] }));
      setPrompt("");
    });
  const start = (more: Partial<App["state"]>) => () =>
    app.update({ ...atStep(app.state, packLesson(app.state.draft.lesson), 1), ...more });
  const save = () =>
    download(
      "boardwalk-lesson.json",
      new Blob([writeLesson(app.state.draft.lesson)], { type: "application/json" }),
    );
  const isEmpty = lesson.steps.length === 0;
  return html`
    <div class="editor">
      <div class="adding">
        ${field(words.newPrompt, prompt, setPrompt)}
        <button class="primary" @click=${add}>${words.add}</button>
      </div>
      <label>${words.title}
        <input maxlength="120" placeholder=${text.lessons.untitled} .value=${live(lesson.title)}
          @input=${(event: Event) => app.attempt(() => changeDraft(app, (now) => ({ ...now, title: typed(event) }), "title"))}>
      </label>
      <div class="row">
        <button ?disabled=${isEmpty} @click=${start({})}>${text.lessons.start}</button>
        <button ?disabled=${isEmpty} @click=${start({ dialog: "share" })}>${words.share}</button>
        <button ?disabled=${isEmpty} @click=${start({ sheet: true })}>${text.lessons.worksheet}</button>
        <button ?disabled=${isEmpty} @click=${save}>${words.save}</button>
        <button @click=${() => document.getElementById("lesson-file")?.click()}>${words.open}</button>
        <button ?disabled=${before.length === 0} @click=${() => undoDraft(app)}>${words.undo}</button>
        <input id="lesson-file" type="file" accept=".json,application/json" hidden
          @change=${(event: Event) => openFile(app, event.target as HTMLInputElement)}>
      </div>
      <ol>${lesson.steps.map((step, index) => stepEditor(app, step, index))}</ol>
      <p class="muted small-print">${isKept ? words.kept : words.notKept} ${words.numbers} ${text.predict.practice}</p>
    </div>`;
}
