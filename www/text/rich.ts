import { html } from "lit-html";
import type { Markup } from "../core/puzzle.ts";

/** Draws a catalogue string, with what stands between `**` in bold. Not for users' text. */
export const rich = (marked: string): Markup =>
  marked.split("**").map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));
