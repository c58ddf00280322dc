import { choice, flag } from "../../core/params.ts";
import type { Part } from "../../core/tool.ts";
import { type Language, languageIds } from "../../text/index.ts";

interface ClassroomState {
  present: boolean;
  embed: boolean;
  /** Without one, the browser's language is used. */
  lang: Language | undefined;
  theme: "light" | "dark";
  /** Single-letter keys can be turned off, since speech input types them by accident. */
  letterKeys: boolean;
}

export type ClassroomParts = { classroom: ClassroomState };

export const classroomPart: Part<ClassroomState> = {
  initial: { present: false, embed: false, lang: undefined, theme: "light", letterKeys: true },
  link: { present: flag, embed: flag, lang: choice(languageIds), theme: choice(["light", "dark"]) },
};
