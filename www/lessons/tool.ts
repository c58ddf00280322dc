// The "Lessons" button: the built-in lessons, and the teacher's own.

import { html, nothing } from "lit-html";
import type { App } from "../app/app.ts";
import type { Markup } from "../app/puzzle.ts";
import type { Tool } from "../app/tool.ts";
import { text } from "../text/index.ts";
import { segmented } from "../widgets/controls.ts";
import { lessonIds } from "./built-in.ts";
import { changeDraft, restoreDraft } from "./draft.ts";
import { editor } from "./editor.ts";
import { isPacked } from "./lesson.ts";
import { atStep, lessonNamed } from "./player.ts";

function entry(app: App, name: string, summary: string): Markup {
  const words = text.lessons;
  const adapt = () =>
    app.attempt(() => {
      // A draft that is under way gains the steps, and loses nothing.
      const { title, steps } = lessonNamed(name);
      changeDraft(app, (draft) => ({
        title: draft.title || title,
        steps: [...draft.steps, ...steps],
      }));
      app.update({ shelf: "own" });
    });
  return html`
    <li>
      <div><h3>${lessonNamed(name).title || words.untitled}</h3><p class="muted">${summary}</p></div>
      <div class="row">
        <button class="primary" @click=${() => app.update(atStep(app.state, name, 1))}>${words.start}</button>
        <button @click=${() => app.update({ ...atStep(app.state, name, 1), sheet: true })}>${words.worksheet}</button>
        <button @click=${adapt}>${words.adapt}</button>
      </div>
    </li>`;
}

function shelf(app: App): Markup {
  const { lesson } = app.state;
  return html`
    <ol class="shelf">
      ${lessonIds.map((id) => entry(app, id, text.course[id].summary))}
      ${lesson && isPacked(lesson) ? entry(app, lesson, text.lessons.fromLink) : nothing}
    </ol>`;
}

export const lessonsTool: Tool = {
  id: "lessons",
  label: () => text.lessons.title,
  start: restoreDraft,
  dialog: (app) => ({
    title: text.lessons.title,
    body: html`
      ${segmented(text.lessons.title, text.lessons.shelves, app.state.shelf, (to) => app.update({ shelf: to }))}
      ${app.state.shelf === "own" ? editor(app) : shelf(app)}`,
  }),
};
