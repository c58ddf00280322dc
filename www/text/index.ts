// Every string that the page shows, in the language of the moment.

import * as en from "./en/index.ts";

/** English sets the shape, so a string that another language lacks fails the type check. */
export type Catalogue = typeof en;

export const languageNames = { en: "English", pt: "Português", vi: "Tiếng Việt", ro: "Română" };
export type Language = keyof typeof languageNames;
export const languageIds = Object.keys(languageNames) as Language[];

const learnt: Partial<Record<Language, Catalogue>> = { en };

export let language: Language = "en";
export let text: Catalogue = en;

/** Each translation is packed apart, so that a page waits only for the one that it speaks. */
export function learn(id: Language, catalogue: Catalogue): void {
  learnt[id] = catalogue;
}

/** `chosen`, or else the first of the browser's languages that the page has. */
export function preferred(chosen: Language | undefined): Language {
  const known = (tag: string) => languageIds.filter((id) => id === tag.toLowerCase().split("-")[0]);
  return chosen ?? navigator.languages.flatMap(known)[0] ?? "en";
}

/** Switches to the preferred language, or returns false and speaks English if that is not learnt yet. */
export function speak(chosen: Language | undefined): boolean {
  const wanted = preferred(chosen);
  [language, text] = learnt[wanted] ? [wanted, learnt[wanted]] : ["en", en];
  return language === wanted;
}
