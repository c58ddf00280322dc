import { choice, flag } from "../../core/params.ts";
import type { Part } from "../../core/tool.ts";
import { type Language, languageIds } from "../../text/index.ts";

type Theme = "light" | "dark";

interface ClassroomState {
  present: boolean;
  embed: boolean;
  /** As the link has them. */
  lang: Language | undefined;
  theme: Theme | undefined;
  /** As they were last chosen in this browser, for a link that does not say. */
  ownLang: Language | undefined;
  ownTheme: Theme | undefined;
  /** Single-letter keys can be turned off, since speech input types them by accident. */
  letterKeys: boolean;
}

export type ClassroomParts = { classroom: ClassroomState };

const [lang, theme] = [choice(languageIds), choice<Theme>(["light", "dark"])];

export const classroomPart: Part<ClassroomState> = {
  initial: {
    present: false,
    embed: false,
    lang: undefined,
    theme: undefined,
    ownLang: undefined,
    ownTheme: undefined,
    letterKeys: true,
  },
  link: { present: flag, embed: flag, lang, theme },
  remembered: { ownLang: lang, ownTheme: theme, letterKeys: flag },
};

export const PREFERS_DARK = "(prefers-color-scheme: dark)";

/** The system decides until a theme is chosen. */
export const themeOf = ({ theme, ownTheme }: ClassroomState): Theme =>
  theme ?? ownTheme ?? (matchMedia(PREFERS_DARK).matches ? "dark" : "light");
