import { repeat } from "lit-html/directives/repeat.js";
import type { Markup } from "../core/puzzle.ts";

/**
 * Builds `markup` afresh whenever `key` changes. Lit's own `keyed` does not disconnect the
 * directives in what it drops, so every old figure would stay in memory.
 */
export const keyed = (key: string, markup: Markup): Markup =>
  repeat(
    [key],
    () => key,
    () => markup,
  );
