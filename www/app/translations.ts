import { runPacked } from "../core/unpack.ts";
import { learn } from "../text/index.ts";
import type { translations } from "../text/translations.ts";

export const loadTranslations = (): Promise<void> =>
  runPacked<typeof translations>("translations").then(learn);
