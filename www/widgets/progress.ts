import { html, nothing } from "lit-html";
import type { Markup } from "../core/puzzle.ts";
import { text } from "../text/index.ts";
import { button } from "./controls.ts";

export const progressBar = (done: number | undefined): Markup =>
  done === undefined
    ? nothing
    : html`<progress aria-label=${text.shell.working} .value=${done}></progress>`;

/** A progress bar with its Stop. */
export const working = (done: number | undefined, stop: () => void): Markup =>
  done === undefined
    ? nothing
    : html`<div class="row">${progressBar(done)}${button(text.experiment.stop, stop)}</div>`;
