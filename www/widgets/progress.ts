import { html, nothing } from "lit-html";
import type { Markup } from "../core/puzzle.ts";
import { text } from "../text/index.ts";

export const progressBar = (done: number | undefined): Markup =>
  done === undefined
    ? nothing
    : html`<progress aria-label=${text.shell.working} .value=${done}></progress>`;
