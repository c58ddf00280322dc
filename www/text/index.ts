// Every string that the page shows, in the language of the moment.

import { en } from "./en/index.ts";
import { pt } from "./pt/index.ts";
import { ro } from "./ro/index.ts";
import { vi } from "./vi/index.ts";

/** English sets the shape, so a string that another language lacks fails the type check. */
export type Catalogue = typeof en;

export const languages = { en, pt, vi, ro } satisfies Record<string, Catalogue>;

export type Language = keyof typeof languages;
export const languageIds = Object.keys(languages) as Language[];

export let language: Language = "en";
export let text: Catalogue = en;

/** Switches to `chosen`, or else to the first of the browser's languages that the page has. */
export function speak(chosen: Language | undefined): void {
  const known = (tag: string) => languageIds.filter((id) => id === tag.toLowerCase().split("-")[0]);
  language = chosen ?? navigator.languages.flatMap(known)[0] ?? "en";
  text = languages[language];
}
