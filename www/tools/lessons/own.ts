// "My lessons": the shelf, above the editor of the lesson that is chosen on it.

import { html, nothing } from "lit-html";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { button, toggle } from "../../widgets/controls.ts";
import { editor } from "./editor.ts";
import { linkedLesson, openChosen, saveEntries, saveFile } from "./files.ts";
import { BLANK_LESSON, type Lesson, writeShelf } from "./lesson.ts";
import {
  chosen,
  destroy,
  type Entry,
  entries,
  faultOf,
  isKept,
  labelOf,
  moveTo,
  newId,
  put,
  shelve,
  titleOf,
  twinOf,
  withoutCopy,
} from "./shelf.ts";
import type { LessonPage } from "./state.ts";

const ONCE = { once: true };

/** Puts a new lesson on the shelf, ready to be named. */
export function begin(page: LessonPage, lesson: Lesson): void {
  put(page, newId(), lesson);
  page.update({ lessons: { tab: "own" } });
  requestAnimationFrame(() => document.getElementById("lesson-title")?.focus());
}

function deleted(page: LessonPage): Markup {
  const words = text.lessons.shelf;
  const all = entries(page, "bin");
  const ask = (destroying: string | undefined) => page.update({ lessons: { destroying } });
  const question = (entry: Entry) => html`
    <span role="alert">${words.forGood(labelOf(entry, all))}</span>
    ${button(words.keep, () => ask(undefined), ONCE)}
    ${button(words.yes, () => destroy(page, entry), ONCE)}`;
  const choices = (entry: Entry) => html`
    <s>${labelOf(entry, all)}</s>
    ${button(words.restore, () => moveTo(page, "shelf", entry), ONCE)}
    ${button(words.destroy, () => ask(entry.id), ONCE)}`;
  const row = (entry: Entry) =>
    html`<li class="actions">${entry.id === page.state.lessons.destroying ? question(entry) : choices(entry)}</li>`;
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
    toggle(labelOf(entry, all), entry.id === now?.id, () =>
      page.update({ lessons: { editing: entry.id } }),
    );
  const copy = () =>
    now?.lesson && begin(page, { ...now.lesson, title: words.copyOf(titleOf(now).slice(0, 100)) });
  const saveAll = () => saveEntries(page, "lessons", writeShelf(lessons), all);
  const addOpen = (lesson: Lesson) => page.update({ lessons: { editing: shelve(page, lesson) } });
  const unsaved = withoutCopy(page).map((entry) => labelOf(entry, all));
  const linked = linkedLesson(page);
  return html`
    ${isKept(page) ? nothing : html`<p id="not-kept" role="alert">${words.notKept}</p>`}
    <div class="own">
      <p class="muted">${words.kept}</p>
      <div id="shelf" class="row" role="group" aria-label=${text.lessons.tabs.own}>${all.map(spine)}</div>
      ${unsaved.length > 0 ? html`<p id="only-here">${words.onlyHere(unsaved.join(", "))}</p>` : nothing}
      <div class="actions">
        ${button(words.new, () => begin(page, BLANK_LESSON), ONCE)}
        ${button(words.copy, copy, { ...ONCE, idle: !now?.lesson })}
        ${button(words.delete, () => now && moveTo(page, "bin", now), { ...ONCE, idle: !now || Boolean(now.isGone) })}
        ${button(words.open, () => document.getElementById("lesson-file")?.click())}
        ${button(words.saveAll, saveAll, { idle: lessons.length === 0 })}
        ${linked && !twinOf(page, linked) ? button(words.addOpen, () => addOpen(linked)) : nothing}
        <input id="lesson-file" type="file" accept=".json,application/json" multiple hidden
          @change=${(event: Event) => openChosen(page, event.target as HTMLInputElement)}>
      </div>
      ${deleted(page)}
    </div>
    ${now?.isGone ? html`<p class="warning" role="status">${words.gone}</p>` : nothing}
    ${now?.fault ? unreadable(now) : editor(page, now?.lesson ?? BLANK_LESSON)}`;
}
