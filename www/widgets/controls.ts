// Small controls and the card that holds them.

import { html, nothing } from "lit-html";
import type { Markup } from "../app/puzzle.ts";

/** A row of buttons, of which one is pressed. */
export function segmented<Value extends string>(
  label: string,
  options: Partial<Record<Value, string>>,
  current: Value | undefined,
  choose: (value: Value) => void,
): Markup {
  const option = (value: Value) => html`
    <button data-choice=${value} aria-pressed=${value === current} @click=${() => choose(value)}>
      ${options[value]}
    </button>`;
  return html`
    <div class="segmented" role="group" aria-label=${label}>
      ${(Object.keys(options) as Value[]).map(option)}
    </div>`;
}

export const toggle = (label: string, on: boolean, set: (on: boolean) => void): Markup =>
  html`<button aria-pressed=${on} @click=${() => set(!on)}>${label}</button>`;

export interface Card {
  id: string;
  title: string;
  /** Buttons beside the title. */
  actions?: Markup;
  /** Called only while the card is open, so that a closed card asks the solver for nothing. */
  body(): Markup;
  /** Without this, the card is always open. */
  fold?: { open: boolean; set(open: boolean): void };
}

export function card({ id, title, actions, body, fold }: Card): Markup {
  const heading = fold
    ? html`<button class="fold" aria-expanded=${fold.open} @click=${() => fold.set(!fold.open)}>${title}</button>`
    : title;
  return html`
    <section id=${id} class="card">
      <header>
        <h2>${heading}</h2>
        <div class="actions">${actions}</div>
      </header>
      ${fold?.open === false ? nothing : body()}
    </section>`;
}

/** Brings a card into view once the next drawing has filled it. */
export function scrollToCard(id: string): void {
  requestAnimationFrame(() => document.getElementById(id)?.scrollIntoView({ block: "nearest" }));
}
