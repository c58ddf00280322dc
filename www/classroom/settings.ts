// The "Settings" button: language, theme, and the list of keys.

import { html } from "lit-html";
import type { App } from "../app/app.ts";
import type { Markup } from "../app/puzzle.ts";
import type { Tool } from "../app/tool.ts";
import { language, languageIds, languages, text } from "../text/index.ts";
import { segmented } from "../widgets/controls.ts";

function body(app: App): Markup {
  const words = text.classroom;
  const names = Object.fromEntries(
    languageIds.map((id) => [id, html`<span lang=${id}>${languages[id].name}</span>`]),
  );
  const key = (keys: string[], action: string) =>
    html`<dt>${keys.map((name) => html`<kbd>${name}</kbd> `)}</dt><dd>${action}</dd>`;
  const setLetterKeys = (event: Event) =>
    app.update({ letterKeys: (event.target as HTMLInputElement).checked });
  return html`
    <div class="settings">
      <span>${words.language}</span>
      ${segmented(words.language, names, language, (lang) => app.update({ lang }))}
      <span>${words.theme}</span>
      ${segmented(words.theme, words.themes, app.state.theme, (theme) => app.update({ theme }))}
    </div>
    <p class="muted small-print">${words.translated}</p>
    <h3>${words.keys.title}</h3>
    <dl class="settings">
      ${key(["←", "→"], words.keys.step)}
      ${key([words.keys.space], words.keys.play)}
      ${key(["PageUp", "PageDown"], words.keys.clicker)}
      ${key(["↑", "↓", "←", "→"], words.keys.board)}
      ${key(["H"], words.keys.hide)}
      ${key(["F"], words.keys.present)}
      ${key(["?"], words.keys.list)}
    </dl>
    <label><input type="checkbox" .checked=${app.state.letterKeys} @change=${setLetterKeys}> ${words.keys.letters}</label>`;
}

export const settingsTool: Tool = {
  id: "settings",
  label: () => text.classroom.settings,
  dialog: (app) => ({ title: text.classroom.settings, body: body(app) }),
};
