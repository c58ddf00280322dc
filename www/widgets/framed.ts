import { html, nothing } from "lit-html";
import { addressOf } from "../core/link.ts";
import type { Markup } from "../core/puzzle.ts";
import { text } from "../text/index.ts";
import { copyField } from "./copy.ts";

/**
 * For a screen that saves or prints. A sandboxed frame blocks both without telling the page, and
 * may block the link too, so its address can also be copied.
 */
export function framedWarning(link: string): Markup {
  if (window.parent === window) return nothing;
  const words = text.share;
  const address = addressOf(link);
  return html`
    <div class="framed">
      <p>${words.framed} <a href=${address} target="_blank">${words.openInFull}</a></p>
      ${copyField("full-page", words.openInFull, address)}
    </div>`;
}
