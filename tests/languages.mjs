// Teaches the catalogue every language, which the page unpacks one by one.

import * as en from "../www/text/en/index.ts";
import { learn } from "../www/text/index.ts";
import * as pt from "../www/text/pt/index.ts";
import * as ro from "../www/text/ro/index.ts";
import * as vi from "../www/text/vi/index.ts";

export const languages = { en, pt, vi, ro };

for (const [id, catalogue] of Object.entries(languages)) learn(id, catalogue);
