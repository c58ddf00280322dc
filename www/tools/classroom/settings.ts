// The "Settings" button: language, theme, and the list of keys.

import { html } from "lit-html";
import type { Page } from "../../core/page.ts";
import type { Markup } from "../../core/puzzle.ts";
import type { Tool } from "../../core/tool.ts";
import { language, languageIds, languageNames, text } from "../../text/index.ts";
import { checkbox, segmented } from "../../widgets/controls.ts";
import { type ClassroomParts, themeOf } from "./state.ts";

function body(page: Page<ClassroomParts>): Markup {
  const words = text.classroom;
  const names = Object.fromEntries(
    languageIds.map((id) => [id, html`<span lang=${id}>${languageNames[id]}</span>`]),
  );
  const key = (keys: string[], action: string) =>
    html`<dt>${keys.map((name) => html`<kbd>${name}</kbd> `)}</dt><dd>${action}</dd>`;
  const { letterKeys } = page.state.classroom;
  const theme = themeOf(page.state.classroom);
  const set = (classroom: Partial<ClassroomParts["classroom"]>) => page.update({ classroom });
  return html`
    <div class="settings">
      <span>${words.language}</span>
      ${segmented(words.language, names, language, (lang) => set({ lang, ownLang: lang }))}
      <span>${words.theme}</span>
      ${segmented(words.theme, words.themes, theme, (theme) => set({ theme, ownTheme: theme }))}
    </div>
    <p class="muted small-print">${words.translated}</p>
    <h3>${words.keys.title}</h3>
    <dl class="settings">
      ${key(["←", "→"], words.keys.step)}
      ${key([words.keys.space], words.keys.play)}
      ${key(["PageUp", "PageDown", "↑", "↓"], words.keys.clicker)}
      ${key(["↑", "↓", "←", "→"], words.keys.board)}
      ${key(["H"], words.keys.hide)}
      ${key(["F"], words.keys.present)}
      ${key(["?"], words.keys.list)}
    </dl>
    ${checkbox(words.keys.letters, letterKeys, (letterKeys) => set({ letterKeys }))}`;
}

export const settingsTool: Tool<ClassroomParts> = {
  id: "settings",
  label: () => text.classroom.settings,
  dialog: (page) => ({ title: text.classroom.settings, body: body(page) }),
};
