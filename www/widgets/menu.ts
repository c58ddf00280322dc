// A word of a sentence that opens a menu.

import { html, nothing } from "lit-html";
import type { Markup, Menu, MenuItem } from "../core/puzzle.ts";
import { modal } from "./dialog.ts";

/** Not a `<button>`, which could not break across the sentence's lines. */
export function menuWord(id: string, words: Markup, isOpen: boolean, open: () => void): Markup {
  const key = (event: KeyboardEvent) => {
    if (!["Enter", " ", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    open();
  };
  return html`<span id="word-${id}" class="word" role="button" tabindex="0" aria-haspopup="menu"
    aria-expanded=${isOpen} @click=${open} @keydown=${key}>${words}</span>`;
}

function moveFocus(event: KeyboardEvent): void {
  const items = [...(event.currentTarget as Element).querySelectorAll("button")];
  const now = items.indexOf(event.target as HTMLButtonElement);
  const next = { ArrowDown: now + 1, ArrowUp: now - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next % items.length)?.focus();
}

/** Drops from the word with this id. It is a modal dialog, so that nothing clips or covers it. */
export function menu(id: string, { label, groups }: Menu, close: () => void): Markup {
  const word = [...(document.getElementById(`word-${id}`)?.getClientRects() ?? [])].at(-1);
  const item = ({ id, label, isChosen, icon, choose }: MenuItem) => {
    const press = () => {
      close();
      choose();
    };
    return html`
      <button id=${id ?? nothing} role=${isChosen === undefined ? "menuitem" : "menuitemradio"} tabindex="-1"
        aria-checked=${isChosen ?? nothing} ?autofocus=${isChosen} @click=${press}>
        ${icon && html`<svg viewBox="-11 -11 22 22" aria-hidden="true">${icon}</svg>`}${label}
      </button>`;
  };
  const group = (items: MenuItem[]) => html`<div role="group">${items.map(item)}</div>`;
  const outside = ({ target, currentTarget }: Event) => target === currentTarget && close();
  return html`
    <dialog class="menu" aria-label=${label} style="--x: ${word?.left}px; --y: ${word?.bottom}px"
      ${modal()} @cancel=${close} @close=${close} @click=${outside}>
      <div role="menu" aria-label=${label} @keydown=${moveFocus}>${groups.map(group)}</div>
    </dialog>`;
}

/** A button that opens the menu with this id. `label` names one that shows only a sign. */
export const menuButton = (
  id: string,
  words: string,
  open: () => void,
  label?: string,
): Markup => html`
  <button id="word-${id}" class=${label ? "" : "drops"} aria-haspopup="menu" aria-label=${label ?? nothing}
    @click=${open}>${words}</button>`;
