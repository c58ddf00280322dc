// What lies outside the shell: the document's language, title, theme and layout.

import { same } from "../core/same.ts";
import { language, text } from "../text/index.ts";
import { themeOf } from "../tools/classroom/state.ts";
import type { State } from "./state.ts";

let lastWords: { lang: string; title: string } | undefined;

/** Paper is always light, and a worksheet looks on screen as it will on paper. */
function looksOf({ classroom, lessons }: State, isPrinting: boolean): DOMStringMap {
  if (lessons.sheet && lessons.lesson) return { theme: "light", layout: "worksheet" };
  if (isPrinting) return { theme: "light", layout: "print" };
  const layout = classroom.embed ? "embed" : classroom.present ? "present" : "plain";
  return { theme: themeOf(classroom), layout };
}

export function dressDocument(state: State, isPrinting: boolean): void {
  const page = document.documentElement;
  const looks = looksOf(state, isPrinting);
  if (!same({ ...page.dataset }, looks)) Object.assign(page.dataset, looks);
  // A browser's translator sets these too, and is left to until they really change.
  const words = { lang: language, title: `${text[state.tabs.current].name} · Boardwalk` };
  if (!same(words, lastWords)) [page.lang, document.title] = [words.lang, words.title];
  lastWords = words;
}
