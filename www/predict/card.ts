// Predict, then reveal: takes the class's guesses, and sets them beside the truth in the end.

import "./predict.css";
import { html, nothing } from "lit-html";
import type { App } from "../app/app.ts";
import type { Fact } from "../app/facts.ts";
import type { Markup } from "../app/puzzle.ts";
import { Refusal } from "../app/refusal.ts";
import { Hide, isHidden, MOST_GUESSES } from "../app/state.ts";
import { text } from "../text/index.ts";
import { card } from "../widgets/controls.ts";
import { mark, markIfReadable, numberLine } from "./guesses.ts";
import { revealBy } from "./reveal.ts";

const SIGNS = { right: "✓", close: "≈", wrong: "✗" };

function addGuess(app: App, guess: string): void {
  if (app.state.guesses.length >= MOST_GUESSES)
    throw new Refusal(text.predict.tooMany(MOST_GUESSES));
  app.update({ guesses: [...app.state.guesses, guess] });
}

function entry(app: App, fact: Fact | undefined): Markup {
  const words = text.predict;
  if (fact?.choice) {
    const vote = ([value, label]: [string, string]) =>
      html`<button @click=${() => app.attempt(() => addGuess(app, value))}>${label}</button>`;
    return html`<div class="row" role="group" aria-label=${words.guess}>${Object.entries(fact.choice.among).map(vote)}</div>`;
  }
  const field = () => document.getElementById("guess") as HTMLInputElement;
  const marked = () => fact && mark(field().value.trim(), fact);
  const add = () =>
    app.attempt(() => {
      const guess = marked()?.guess;
      if (!guess) return;
      addGuess(app, guess);
      field().value = "";
    });
  const check = () =>
    app.attempt(() => {
      const result = marked();
      app.update({ feedback: result && words.marks[result.mark](result.guess), notice: undefined });
    });
  return html`
    <div class="row">
      <input id="guess" maxlength="30" autocomplete="off" aria-label=${words.guess} placeholder=${words.placeholder}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && add()}>
      <button ?disabled=${!fact} @click=${add}>${words.add}</button>
      <button ?disabled=${!fact} @click=${check}>${words.check}</button>
    </div>
    <p id="feedback" role="status">${app.state.feedback}</p>`;
}

/** Equal guesses share a chip. They are marked only once the answer is out. */
function chips(app: App, fact: Fact | undefined): Markup {
  const { guesses, hide } = app.state;
  const chip = (guess: string) => {
    const times = guesses.filter((other) => other === guess).length;
    const label =
      (fact?.choice && Object.hasOwn(fact.choice.among, guess) ? fact.choice.among[guess] : guess) +
      (times > 1 ? ` ×${times}` : "");
    const result = fact && !isHidden(hide) ? markIfReadable(guess, fact)?.mark : undefined;
    const remove = () =>
      app.update({ guesses: guesses.filter((_, index) => index !== guesses.lastIndexOf(guess)) });
    return html`
      <li class=${result ?? ""}>
        ${result && html`<span role="img" aria-label=${text.predict.markNames[result]}>${SIGNS[result]}</span>`} ${label}
        ${isHidden(hide) ? html`<button aria-label=${text.predict.remove(guess)} @click=${remove}>×</button>` : nothing}
      </li>`;
  };
  return guesses.length > 0
    ? html`<ul class="chips">${[...new Set(guesses)].map(chip)}</ul>`
    : nothing;
}

/** `conclusion` is shown once the answer is out. */
export function predictCard(app: App, fact: Fact | undefined, conclusion?: Markup): Markup {
  const { hide, guesses, lesson } = app.state;
  const words = text.predict;
  const hidden = isHidden(hide);
  if (hide === Hide.off && !lesson) return nothing;
  const next = [words.showPrevious, words.showSum, words.showAnswer][hide - Hide.all];
  const action = hidden
    ? { label: next, press: () => revealBy(app, 1) }
    : lesson
      ? undefined
      : { label: words.done, press: () => app.update({ hide: Hide.off, guesses: [] }) };
  const body = () =>
    hidden
      ? html`${entry(app, fact)} ${chips(app, fact)} <p class="muted small-print">${words.practice}</p>`
      : html`${conclusion} ${fact && guesses.length > 0 ? numberLine(guesses, fact) : nothing} ${chips(app, fact)}`;
  return card({
    id: "predict",
    title: hidden ? words.title : fact ? words.truth(fact.written) : words.revealed,
    actions:
      action &&
      html`<button id="reveal" class="primary" @click=${action.press}>${action.label}</button>`,
    body,
  });
}
