// Where teachers build a lesson of their own, a screen at a time.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { button, typedIn } from "../../widgets/controls.ts";
import { changeLesson, lastEdit, undo } from "./edits.ts";
import { saveEntries, startOwn } from "./files.ts";
import { type Lesson, writeLesson } from "./lesson.ts";
import { chosen } from "./shelf.ts";
import type { LessonPage } from "./state.ts";
import { askedChoice, askedOn, stepEditor, textField } from "./step-editor.ts";

/** The screen behind the dialog, as the next step. */
function adding(page: LessonPage): Markup {
  const words = text.lessons.editor;
  const nextStep = () => {
    const [link, { prompt, asks }] = [page.screenLink(), page.state.lessons];
    return { link, prompt, takeaway: "", asks: asks ?? askedOn(link) };
  };
  const add = () => {
    changeLesson(page, (lesson) => ({ ...lesson, steps: [...lesson.steps, nextStep()] }));
    page.update({ lessons: { prompt: "" } });
  };
  return html`
    <div class="adding">
      ${textField(words.newPrompt, nextStep().prompt, (prompt) => page.update({ lessons: { prompt } }))}
      ${button(words.add, () => page.attempt(add), { primary: true, once: true })}
      ${askedChoice(page, nextStep(), (asks) => page.update({ lessons: { asks } }))}
    </div>`;
}

/** The buttons that act on the whole lesson. */
function actions(page: LessonPage, lesson: Lesson): Markup {
  const words = text.lessons.editor;
  const share = () => {
    startOwn(page, lesson);
    page.update({ shell: { dialog: "share" } });
  };
  const save = () => saveEntries(page, "lesson", writeLesson(lesson), [chosen(page) ?? []].flat());
  const unlessEmpty = { disabled: lesson.steps.length === 0 };
  return html`
    <div class="row">
      ${button(text.lessons.start, () => startOwn(page, lesson), unlessEmpty)}
      ${button(words.share, share, unlessEmpty)}
      ${button(text.lessons.worksheet, () => startOwn(page, lesson, true), unlessEmpty)}
      ${button(words.save, save, unlessEmpty)}
      ${button(words.undo, () => page.attempt(() => undo(page)), { idle: !lastEdit(page) })}
    </div>`;
}

export function editor(page: LessonPage, lesson: Lesson): Markup {
  const words = text.lessons.editor;
  const { title, steps } = lesson;
  const retitle = (event: Event) =>
    page.attempt(() => changeLesson(page, (now) => ({ ...now, title: typedIn(event) }), "title"));
  return html`
    <div class="editor">
      <label>${words.title}
        <input id="lesson-title" maxlength="120" placeholder=${text.lessons.untitled}
          .value=${live(title)} @input=${retitle}>
      </label>
      ${actions(page, lesson)} ${adding(page)}
      <ol>${steps.map((step, index) => stepEditor(page, step, index, steps.length))}</ol>
      <p class="muted small-print">${words.numbers} ${words.holds} ${text.predict.practice}</p>
    </div>`;
}
