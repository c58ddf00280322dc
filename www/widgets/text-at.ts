import { nothing, svg } from "lit-html";
import type { Markup } from "../core/puzzle.ts";

/** Words in a figure, centred on (x, y) unless `kind`, their class, is "start" or "end". */
export const textAt = (x: number, y: number, words: string, kind?: string, size?: number): Markup =>
  svg`<text class=${kind ?? nothing} x=${x} y=${y} font-size=${size ?? nothing}>${words}</text>`;
