// "My lessons": the shelf, above the editor of the lesson that is chosen on it.

import { html, nothing } from "lit-html";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { button, toggle } from "../../widgets/controls.ts";
import { editor } from "./editor.ts";
import { openChosen, saveFile } from "./files.ts";
import { BLANK_LESSON, type Lesson, writeShelf } from "./lesson.ts";
import {
  chosen,
  destroy,
  type Entry,
  entries,
  faultOf,
  isKept,
  moveTo,
  newId,
  put,
  titleOf,
} from "./shelf.ts";
import type { LessonPage } from "./state.ts";

/** Puts a new lesson on the shelf, ready to be named. */
export function begin(page: LessonPage, lesson: Lesson): void {
  put(page, newId(), lesson);
  page.update({ lessons: { tab: "own" } });
  requestAnimationFrame(() => document.getElementById("lesson-title")?.focus());
}

function deleted(page: LessonPage): Markup {
  const words = text.lessons.shelf;
  const row = (entry: Entry) => html`
    <li class="actions">
      <s>${titleOf(entry)}</s>
      ${button(words.restore, () => moveTo(page, "shelf", entry))}
      ${button(words.destroy, () => destroy(page, entry))}
    </li>`;
  const all = entries(page, "bin");
  return all.length > 0
    ? html`<ul id="deleted" aria-label=${words.deleted}>${all.map(row)}</ul>`
    : nothing;
}

const unreadable = (entry: Entry): Markup => html`
  <p class="refusal">${faultOf(entry)}</p>
  <div>${button(text.lessons.editor.save, () => saveFile("lesson", entry.written))}</div>`;

export function ownLessons(page: LessonPage): Markup {
  const words = text.lessons.shelf;
  const [all, now] = [entries(page), chosen(page)];
  const lessons = all.flatMap(({ lesson }) => lesson ?? []);
  const spine = (entry: Entry) =>
    toggle(titleOf(entry), entry.id === now?.id, () =>
      page.update({ lessons: { editing: entry.id } }),
    );
  const copy = () =>
    now?.lesson && begin(page, { ...now.lesson, title: words.copyOf(titleOf(now).slice(0, 100)) });
  return html`
    ${isKept(page) ? nothing : html`<p id="not-kept" role="alert">${words.notKept}</p>`}
    <div class="own">
      <p class="muted">${words.kept}</p>
      <div id="shelf" class="row" role="group" aria-label=${text.lessons.tabs.own}>${all.map(spine)}</div>
      <div class="actions">
        ${button(words.new, () => begin(page, BLANK_LESSON))}
        ${button(words.copy, copy, { idle: !now?.lesson })}
        ${button(words.delete, () => now && moveTo(page, "bin", now), { idle: !now })}
        ${button(words.open, () => document.getElementById("lesson-file")?.click())}
        ${button(words.saveAll, () => saveFile("lessons", writeShelf(lessons)), { idle: lessons.length === 0 })}
        <input id="lesson-file" type="file" accept=".json,application/json" multiple hidden
          @change=${(event: Event) => openChosen(page, event.target as HTMLInputElement)}>
      </div>
      ${deleted(page)}
    </div>
    ${now?.fault ? unreadable(now) : editor(page, now?.lesson ?? BLANK_LESSON)}`;
}
