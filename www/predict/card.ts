// Predict, then reveal: takes the class's guesses, and sets them beside the truth in the end.

import "./predict.css";
import { html, nothing } from "lit-html";
import type { App } from "../app/app.ts";
import type { Fact } from "../app/facts.ts";
import type { Markup, View } from "../app/puzzle.ts";
import { Refusal } from "../app/refusal.ts";
import { Hide, isHidden, MOST_GUESSES } from "../app/state.ts";
import { onward } from "../lessons/banner.ts";
import { filled, type PlayingStep } from "../lessons/player.ts";
import { text } from "../text/index.ts";
import { card } from "../widgets/controls.ts";
import { mark, markIfReadable, numberLine } from "./guesses.ts";
import { revealBy, stageAfter } from "./reveal.ts";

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
      <input id="guess" maxlength="30" autocomplete="off" aria-label=${words.guess}
        placeholder=${fact?.number?.most === 1 ? words.placeholder : words.guess}
        @input=${() => app.update({ feedback: undefined, notice: undefined })}
        @keydown=${(event: KeyboardEvent) => event.key === "Enter" && add()}>
      <button ?disabled=${!fact} @click=${add}>${words.add}</button>
      ${fact?.unmarked ? nothing : html`<button ?disabled=${!fact} @click=${check}>${words.check}</button>`}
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
    const result =
      fact && !fact.unmarked && !isHidden(hide) ? markIfReadable(guess, fact)?.mark : undefined;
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

function action(app: App, step: PlayingStep | undefined) {
  const { hide } = app.state;
  const words = text.predict;
  if (isHidden(hide)) {
    const label = [words.showPrevious, words.showSum, words.showAnswer][
      stageAfter(hide, 1, step?.fact) - Hide.previousShown
    ];
    return { label, press: () => revealBy(app, 1) };
  }
  return step
    ? onward(app, step)
    : { label: words.done, press: () => app.update({ hide: Hide.off, guesses: [] }) };
}

/** In a lesson the guesses are at the step's fact, and otherwise at the answer on screen. */
export function predictCard(app: App, view: View, step: PlayingStep | undefined): Markup {
  const { hide, guesses } = app.state;
  if (hide === Hide.off && !step) return nothing;
  const words = text.predict;
  const fact = step ? step.fact : view.facts.answer();
  const { label, press } = action(app, step);
  const asking = () => html`
    ${entry(app, fact)} ${chips(app, fact)}
    ${hide === Hide.all ? html`<p class="muted small-print">${words.practice}</p>` : nothing}`;
  const telling = () => html`
    ${step?.step.takeaway ? html`<p id="takeaway">${filled(step.step.takeaway, step.facts)}</p>` : nothing}
    ${fact && guesses.length > 0 ? numberLine(guesses, fact) : nothing} ${chips(app, fact)}`;
  return card({
    id: "predict",
    title: isHidden(hide) ? words.title : fact ? words.truth(fact.written) : words.revealed,
    actions: html`<button id="reveal" class="primary" @click=${press}>${label}</button>`,
    body: isHidden(hide) ? asking : telling,
  });
}
