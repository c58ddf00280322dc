import { html } from "lit-html";
import { AsyncDirective, directive, type ElementPart } from "lit-html/async-directive.js";
import type { Markup } from "../core/puzzle.ts";
import { text } from "../text/index.ts";

/** Opens its dialog once that is on the page, and gives the focus back when it is removed. */
class Modal extends AsyncDirective {
  private readonly opener = document.activeElement;

  render(): void {}

  override update({ element }: ElementPart): void {
    const dialog = element as HTMLDialogElement;
    queueMicrotask(() => dialog.isConnected && !dialog.open && dialog.showModal());
  }

  protected override disconnected(): void {
    queueMicrotask(() => this.opener instanceof HTMLElement && this.opener.focus());
  }
}

export const modal = directive(Modal);

interface Dialog {
  id: string;
  title: string;
  body: Markup;
  close(): void;
}

export const dialog = ({ id, title, body, close }: Dialog): Markup => html`
  <dialog id="dialog-${id}" aria-labelledby="dialog-title" ${modal()}
    @cancel=${close} @close=${close}>
    <header>
      <h2 id="dialog-title">${title}</h2>
      <button aria-label=${text.shell.close} @click=${close}>×</button>
    </header>
    ${body}
  </dialog>`;
