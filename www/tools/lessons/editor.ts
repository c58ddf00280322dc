// Where teachers build their own lesson, a screen at a time.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Markup } from "../../core/puzzle.ts";
import { Refusal } from "../../core/refusal.ts";
import { text } from "../../text/index.ts";
import { button, typedIn } from "../../widgets/controls.ts";
import { download } from "../../widgets/download.ts";
import { changeDraft, readOwnLesson, undoDraft } from "./draft.ts";
import { LESSON_LIMITS, packLesson, writeLesson } from "./lesson.ts";
import { startLesson } from "./player.ts";
import type { LessonPage } from "./state.ts";
import { askedOn, stepEditor, textField } from "./step-editor.ts";

async function openFile(page: LessonPage, input: HTMLInputElement): Promise<void> {
  const [file] = input.files ?? [];
  if (!file) return;
  const written = file.size > LESSON_LIMITS.bytes ? undefined : await file.text().catch(() => "");
  input.value = "";
  page.attempt(() => {
    if (written === undefined) throw new Refusal(text.lessons.tooBig);
    changeDraft(page, () => readOwnLesson(page, written));
  });
}

function addStep(page: LessonPage): void {
  const link = page.screenLink();
  const step = { link, prompt: page.state.lessons.prompt, takeaway: "", asks: askedOn(link) };
  changeDraft(page, (lesson) => ({ ...lesson, steps: [...lesson.steps, step] }));
  page.update({ lessons: { prompt: "" } });
}

/** The buttons that act on the whole lesson. */
function actions(page: LessonPage): Markup {
  const words = text.lessons.editor;
  const draft = () => page.state.lessons.draft;
  const start = (sheet: boolean) => startLesson(page, packLesson(draft().lesson), sheet);
  const share = () => {
    start(false);
    page.update({ shell: { dialog: "share" } });
  };
  const save = () => {
    const file = new Blob([writeLesson(draft().lesson)], { type: "application/json" });
    download("boardwalk-lesson.json", file);
  };
  const unlessEmpty = { disabled: draft().lesson.steps.length === 0 };
  return html`
    <div class="row">
      ${button(text.lessons.start, () => start(false), unlessEmpty)}
      ${button(words.share, share, unlessEmpty)}
      ${button(text.lessons.worksheet, () => start(true), unlessEmpty)}
      ${button(words.save, save, unlessEmpty)}
      ${button(words.open, () => document.getElementById("lesson-file")?.click())}
      ${button(words.undo, () => undoDraft(page), { disabled: draft().before.length === 0 })}
      <input id="lesson-file" type="file" accept=".json,application/json" hidden
        @change=${(event: Event) => openFile(page, event.target as HTMLInputElement)}>
    </div>`;
}

export function editor(page: LessonPage): Markup {
  const words = text.lessons.editor;
  const {
    draft: { lesson, isKept },
    prompt,
  } = page.state.lessons;
  const retitle = (event: Event) =>
    page.attempt(() => changeDraft(page, (now) => ({ ...now, title: typedIn(event) }), "title"));
  return html`
    <div class="editor">
      <div class="adding">
        ${textField(words.newPrompt, prompt, (prompt) => page.update({ lessons: { prompt } }))}
        ${button(words.add, () => page.attempt(() => addStep(page)), { primary: true })}
      </div>
      <label>${words.title}
        <input maxlength="120" placeholder=${text.lessons.untitled} .value=${live(lesson.title)}
          @input=${retitle}>
      </label>
      ${actions(page)}
      <ol>${lesson.steps.map((step, index) => stepEditor(page, step, index))}</ol>
      <p class="muted small-print">
        ${isKept ? words.kept : words.notKept} ${words.numbers} ${text.predict.practice}
      </p>
    </div>`;
}
