// The "Lessons" button: the built-in lessons, and the teacher's own.

import { html, nothing } from "lit-html";
import type { Markup } from "../../core/puzzle.ts";
import type { Tool } from "../../core/tool.ts";
import { text } from "../../text/index.ts";
import { button, segmented } from "../../widgets/controls.ts";
import { lessonIds } from "./built-in.ts";
import { changeDraft, restoreDraft } from "./draft.ts";
import { editor } from "./editor.ts";
import { isPacked } from "./lesson.ts";
import { lessonNamed, startLesson } from "./player.ts";
import type { LessonPage, LessonParts } from "./state.ts";

function entry(page: LessonPage, name: string, summary: string): Markup {
  const words = text.lessons;
  const { title, steps } = lessonNamed(name);
  const adapt = () =>
    page.attempt(() => {
      // A draft that is under way gains the steps, and loses nothing.
      changeDraft(page, (draft) => ({
        title: draft.title || title,
        steps: [...draft.steps, ...steps],
      }));
      page.update({ lessons: { shelf: "own" } });
    });
  return html`
    <li>
      <div><h3>${title || words.untitled}</h3><p class="muted">${summary}</p></div>
      <div class="row">
        ${button(words.start, () => startLesson(page, name), { primary: true })}
        ${button(words.worksheet, () => startLesson(page, name, true))}
        ${button(words.adapt, adapt)}
      </div>
    </li>`;
}

function readyLessons(page: LessonPage): Markup {
  const { lesson } = page.state.lessons;
  return html`
    <ol class="shelf">
      ${lessonIds.map((id) => entry(page, id, text.course[id].summary))}
      ${lesson && isPacked(lesson) ? entry(page, lesson, text.lessons.fromLink) : nothing}
    </ol>`;
}

export const lessonsTool: Tool<LessonParts> = {
  id: "lessons",
  label: () => text.lessons.title,
  saves: true,
  start: restoreDraft,
  dialog(page) {
    const { title, shelves } = text.lessons;
    const { shelf } = page.state.lessons;
    const choice = segmented(title, shelves, shelf, (shelf) => page.update({ lessons: { shelf } }));
    return { title, body: [choice, shelf === "own" ? editor(page) : readyLessons(page)] };
  },
};
