import { packed } from "../core/unpack.ts";
import { learn } from "../text/index.ts";
import type { translations } from "../text/translations.ts";

export const loadTranslations = (): Promise<void> =>
  packed.run<typeof translations>("translations").then(learn);
