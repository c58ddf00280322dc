import { html } from "lit-html";
import type { Markup } from "../app/puzzle.ts";
import { text } from "../text/index.ts";

/** A button that copies `value`. If the clipboard is refused, it shows the value selected instead. */
export function copyButton(label: string, value: string): Markup {
  async function copy({ currentTarget }: Event): Promise<void> {
    const [status, field] =
      (currentTarget as Element).parentElement?.querySelectorAll("span, input") ?? [];
    try {
      await navigator.clipboard.writeText(value);
      status.replaceChildren(text.shell.copied);
      setTimeout(() => status.replaceChildren(), 2000);
    } catch {
      Object.assign(field, { hidden: false });
      (field as HTMLInputElement).select();
    }
  }
  return html`
    <span class="copy">
      <button @click=${copy}>${label}</button>
      <span role="status"></span>
      <input hidden readonly aria-label=${text.shell.copyByHand} .value=${value}>
    </span>`;
}
