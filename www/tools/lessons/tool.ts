// The "Lessons" button: the built-in lessons, and the teacher's own.

import { html } from "lit-html";
import type { Markup } from "../../core/puzzle.ts";
import type { Tool } from "../../core/tool.ts";
import { text } from "../../text/index.ts";
import { button, segmented } from "../../widgets/controls.ts";
import { builtIn, type LessonId, topics } from "./built-in.ts";
import { openGiven, shelveLinked } from "./files.ts";
import { begin, ownLessons } from "./own.ts";
import { startLesson } from "./player.ts";
import { chooseLast, watchShelf } from "./shelf.ts";
import type { LessonPage, LessonParts } from "./state.ts";

function entry(page: LessonPage, id: LessonId): Markup {
  const words = text.lessons;
  const { title, summary } = text.course[id];
  return html`
    <li>
      <div><h4>${title}</h4><p class="muted">${summary}</p></div>
      <div class="row">
        ${button(words.start, () => startLesson(page, id), { primary: true })}
        ${button(words.worksheet, () => startLesson(page, id, true))}
        ${button(words.adapt, () => begin(page, builtIn(id)))}
      </div>
    </li>`;
}

function readyLessons(page: LessonPage): Markup {
  const words = text.lessons;
  const group = ({ topic, level, lessons }: (typeof topics)[number]) => html`
    <h3>${words.topics[topic]} <span class="muted">${words.levels[level]}</span></h3>
    <ol>${lessons.map((id) => entry(page, id))}</ol>`;
  return html`<div class="course">${topics.map(group)}</div>`;
}

export const lessonsTool: Tool<LessonParts> = {
  id: "lessons",
  label: () => text.lessons.title,
  saves: true,
  opens: openGiven,
  start(page) {
    watchShelf(page);
    shelveLinked(page);
    chooseLast(page);
    addEventListener("hashchange", () => shelveLinked(page));
  },
  dialog(page) {
    const { title, tabs } = text.lessons;
    const { tab } = page.state.lessons;
    const choice = segmented(title, tabs, tab, (tab) => page.update({ lessons: { tab } }));
    return { title, body: [choice, tab === "own" ? ownLessons(page) : readyLessons(page)] };
  },
};
