import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Markup } from "../core/puzzle.ts";
import { language, text } from "../text/index.ts";

function drawn(address: string, id: string): Markup {
  try {
    const code = generate(address);
    const side = code.size + 8;
    return html`
      <svg id=${id} class="qr" viewBox="-4 -4 ${side} ${side}" role="img" aria-label=${text.share.qr}>
        <path d=${toSvgPath(code)} />
      </svg>`;
  } catch {
    return html`<p class="warning">${text.share.tooLong}</p>`;
  }
}

export const qrCode = (address: string, id = "qr"): Markup =>
  guard([address, language], () => drawn(address, id));
