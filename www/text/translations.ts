// The languages other than English. On the page, this is a script of its own.

import { handOver } from "../core/unpack.ts";
import { pt } from "./pt/index.ts";
import { ro } from "./ro/index.ts";
import { vi } from "./vi/index.ts";

export const translations = { pt, vi, ro };

handOver(translations);
