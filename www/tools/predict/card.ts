// Predict, then reveal: takes the class's guesses, and sets them beside the truth in the end.

import "./predict.css";
import { html, nothing } from "lit-html";
import type { Fact } from "../../core/facts.ts";
import type { Markup, View } from "../../core/puzzle.ts";
import { factOn } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { button, card } from "../../widgets/controls.ts";
import { feedback, MOST_LABELLED, mark, markIfReadable, numberLine } from "./guesses.ts";
import { addGuesses, classField, namesButton, type PredictPage } from "./pasted.ts";
import { focusReveal, revealBy, stageAfter } from "./reveal.ts";
import { Hide } from "./state.ts";

/** What the class is asked to predict, and what follows its reveal. */
export interface Quiz {
  fact: Fact | undefined;
  /** Called only once the answer is out, since its numbers may be work for the solver. */
  takeaway?(): string;
  onward: { label: string; press(): void };
}

const SIGNS = { right: "✓", close: "≈", wrong: "✗" };

function votes(page: PredictPage, among: Record<string, string>): Markup {
  const vote = ([value, label]: [string, string]) =>
    button(label, () => {
      page.attempt(() => addGuesses(page, value));
      focusReveal();
    });
  return html`
    <div class="row" role="group" aria-label=${text.predict.guess}>
      ${Object.entries(among).map(vote)}
    </div>`;
}

function guessField(page: PredictPage, fact: Fact | undefined): Markup {
  const words = text.predict;
  const field = () => document.getElementById("guess") as HTMLInputElement;
  const marked = () => fact && mark(field().value.trim(), fact);
  const tell = (checked?: string) =>
    page.update({ predict: { checked }, shell: { notice: undefined } });
  const add = () =>
    page.attempt(() => {
      const guess = marked()?.guess;
      if (!guess) return;
      addGuesses(page, guess);
      field().value = "";
    });
  const check = () => page.attempt(() => tell(marked()?.guess));
  const { checked } = page.state.predict;
  return html`
    <div class="row">
      <input id="guess" maxlength="30" autocomplete="off" aria-label=${words.guess}
        placeholder=${fact?.number?.whole === 1 ? words.placeholder : words.guess}
        @input=${() => tell()} @keydown=${({ key }: KeyboardEvent) => key === "Enter" && add()}>
      ${button(words.add, add, { disabled: !fact })}
      ${fact?.unmarked ? nothing : button(words.check, check, { disabled: !fact })}
    </div>
    <p id="feedback" role="status">${checked && fact && feedback(checked, fact)}</p>`;
}

/** Equal guesses share a chip. They are marked only once the answer is out. */
function chip(page: PredictPage, fact: Fact | undefined, guess: string): Markup {
  const words = text.predict;
  const { guesses } = page.state.predict;
  const among = fact?.choice?.among ?? {};
  const times = guesses.filter((other) => other === guess).length;
  const label =
    (Object.hasOwn(among, guess) ? among[guess] : guess) + (times > 1 ? ` ×${times}` : "");
  const isMarked = fact && !fact.unmarked && page.shows.answer;
  const result = isMarked ? markIfReadable(guess, fact)?.mark : undefined;
  const sign =
    result && html`<span role="img" aria-label=${words.markNames[result]}>${SIGNS[result]}</span>`;
  const rest = guesses.filter((_, index) => index !== guesses.lastIndexOf(guess));
  const remove = () => page.update({ predict: { guesses: rest } });
  const cross = html`<button aria-label=${words.remove(guess)} @click=${remove}>×</button>`;
  return html`
    <li class=${result ?? ""}>${sign} ${label} ${page.shows.answer ? nothing : cross}</li>`;
}

function chips(page: PredictPage, fact: Fact | undefined): Markup {
  const all = [...new Set(page.state.predict.guesses)].map((guess) => chip(page, fact, guess));
  if (all.length > 2 * MOST_LABELLED) {
    const summary = text.predict.count(page.state.predict.guesses.length);
    return html`<details><summary>${summary}</summary><ul class="chips">${all}</ul></details>`;
  }
  return all.length > 0 ? html`<ul class="chips">${all}</ul>` : nothing;
}

function asking(page: PredictPage, { fact }: Quiz): Markup {
  const isUntouched = page.state.predict.hide === Hide.all;
  return html`
    ${fact?.choice ? votes(page, fact.choice.among) : guessField(page, fact)}
    ${fact && (fact.number ?? fact.choice) && classField(page, fact)} ${chips(page, fact)} ${namesButton(page)}
    ${isUntouched ? html`<p class="muted small-print">${text.predict.practice}</p>` : nothing}`;
}

function telling(page: PredictPage, { fact, takeaway }: Quiz): Markup {
  const { guesses } = page.state.predict;
  const told = takeaway?.();
  return html`
    ${told ? html`<p id="takeaway">${told}</p>` : nothing}
    ${fact && guesses.length > 0 ? numberLine(guesses, fact) : nothing} ${chips(page, fact)} ${namesButton(page)}`;
}

function nextStage(page: PredictPage, { fact }: Quiz): Quiz["onward"] {
  const { showPrevious, showSum, showAnswer } = text.predict;
  const stage = stageAfter(page.state.predict.hide, 1, fact);
  const label = [showPrevious, showSum, showAnswer][stage - Hide.previousShown];
  return { label, press: () => revealBy(page, 1, fact) };
}

/** Without a quiz of its own, the class predicts the answer on screen, once that is hidden. */
export function predictCard(page: PredictPage, view: View, given: Quiz | undefined): Markup {
  if (page.state.predict.hide === Hide.off && !given) return nothing;
  const words = text.predict;
  const done = () => {
    if (view.turn?.isOn) view.turn.set(false);
    page.update({ predict: { hide: Hide.off, guesses: [] } });
  };
  const quiz = given ?? {
    fact: factOn(view),
    onward: { label: words.done, press: done },
  };
  const isOut = page.shows.answer;
  const { label, press } = isOut ? quiz.onward : nextStage(page, quiz);
  const truth = quiz.fact ? words.truth(quiz.fact.written) : words.revealed;
  const reveal = button(label, press, { id: "reveal", primary: true });
  // An exercise has fields of its own.
  if (view.turn?.isOn && !given)
    return html`<div id="predict" class="actions">${reveal} ${isOut ? nothing : button(text.turn.stop, done)}</div>`;
  return card({
    id: "predict",
    title: isOut ? truth : words.title,
    actions: reveal,
    body: () => (isOut ? telling : asking)(page, quiz),
  });
}
