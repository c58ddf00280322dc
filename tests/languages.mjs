// Every language's catalogue, which the page's own code can then speak too.

import * as en from "../www/text/en/index.ts";
import { learn } from "../www/text/index.ts";
import { translations } from "../www/text/translations.ts";

export const languages = { en, ...translations };

learn(languages);
