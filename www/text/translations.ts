// The languages other than English. On the page, this is a script of its own.

import { handOver } from "../core/unpack.ts";
import type { Catalogue } from "./index.ts";
import * as pt from "./pt/index.ts";
import * as ro from "./ro/index.ts";
import * as vi from "./vi/index.ts";

export const translations: Record<string, Catalogue> = { pt, vi, ro };

handOver(translations);
