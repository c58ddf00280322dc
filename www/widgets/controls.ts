// Small controls and the card that holds them.

import { html, noChange, nothing } from "lit-html";
import type { Card, Markup } from "../core/puzzle.ts";
import { text } from "../text/index.ts";
import { isLeftAlone, watched } from "./dragging.ts";

interface ButtonOptions {
  id?: string;
  primary?: boolean;
  disabled?: boolean;
  /** Like `disabled`, for a button that must keep the focus when its own press switches it off. */
  idle?: boolean;
  /** A double click counts as one press, even if the first has put another such button in its place. */
  once?: boolean;
}

export function button(label: string, press: () => unknown, options: ButtonOptions = {}): Markup {
  const { id, primary, disabled = false, idle, once } = options;
  return html`<button id=${id ?? nothing} class=${primary ? "primary" : nothing}
    ?disabled=${disabled} aria-disabled=${idle ?? nothing}
    @click=${({ detail }: MouseEvent) => idle || (once && detail > 1) || press()}>${label}</button>`;
}

/** A button that shows only a sign, such as an arrow. It keeps the focus while it cannot be used. */
export const signButton = (
  sign: string,
  label: string,
  press: (event: Event) => void,
  isPossible = true,
): Markup =>
  html`<button aria-label=${label} title=${label} aria-disabled=${!isPossible}
    @click=${isPossible ? press : nothing}>${sign}</button>`;

export function checkbox(label: string, checked: boolean, set: (checked: boolean) => void): Markup {
  const change = ({ target }: Event) => set((target as HTMLInputElement).checked);
  return html`
    <label><input type="checkbox" .checked=${checked} @change=${change}> ${label}</label>`;
}

/** The value of the field, slider or menu that an event came from. */
export const typedIn = ({ target }: Event): string => (target as HTMLInputElement).value;

/** A labelled field that is read when it is left. It then shows the value in use, whatever was typed. */
export function field(
  id: string,
  label: string,
  value: string,
  accept: (typed: string) => void,
): Markup {
  const change = (event: Event) => {
    accept(typedIn(event));
    (event.target as HTMLInputElement).value = value;
  };
  return html`
    <label class="field">${label}
      <input id=${id} autocomplete="off" .value=${value} @change=${change}>
    </label>`;
}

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

/** `close` gives it a button for that. */
export function card({ id, kind, title, actions, body }: Card, close?: () => void): Markup {
  const cross = html`
    <button class="close" aria-label=${text.shell.close} aria-expanded="true" @click=${close}>×</button>`;
  return html`
    <section id=${id} class="card ${kind}" ${watched}>
      <header>
        <h2>${title}</h2>
        <div class="actions">${actions} ${close && cross}</div>
      </header>
      ${isLeftAlone(id) ? noChange : body()}
    </section>`;
}

/** Brings a part of the page into view once the next drawing has filled it. */
export function scrollTo(id: string): void {
  requestAnimationFrame(() => document.getElementById(id)?.scrollIntoView({ block: "nearest" }));
}
