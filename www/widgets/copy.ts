// Copying text. Where the clipboard is refused, the text is selected in a field instead.

import { html } from "lit-html";
import type { Markup } from "../core/puzzle.ts";
import { text } from "../text/index.ts";
import { ownChange } from "./translator.ts";

async function copy({ currentTarget }: Event, make?: () => string): Promise<void> {
  const holder = (currentTarget as Element).parentElement;
  const [field, status] = [
    holder?.querySelector<HTMLInputElement>("input, textarea"),
    holder?.querySelector("span"),
  ];
  if (!field || !status) return;
  if (make) field.value = make();
  const tell = (words = "") => ownChange(() => status.replaceChildren(words));
  try {
    await navigator.clipboard.writeText(field.value);
    tell(text.shell.copied);
  } catch {
    field.hidden = false;
    field.select();
    tell(text.shell.copyByHand);
  }
  setTimeout(() => tell(), 4000);
}

/** A button alone, until the clipboard is refused. */
export const copyButton = (label: string, make: () => string): Markup => html`
  <span class="copy">
    <textarea hidden readonly aria-label=${label}></textarea>
    <button @click=${(event: Event) => copy(event, make)}>${label}</button>
    <span role="status"></span>
  </span>`;

export const copyField = (id: string, label: string, value: string): Markup => html`
  <div class="row copy-field">
    <input id=${id} readonly aria-label=${label} .value=${value}
      @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>
    <button @click=${copy}>${text.shell.copy}</button>
    <span role="status"></span>
  </div>`;
