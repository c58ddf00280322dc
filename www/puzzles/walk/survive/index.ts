// "What is the chance that it is still on the board?"

import { html, nothing } from "lit-html";
import type { ExactChance } from "#solver";
import type { AnswerView, Markup } from "../../../core/puzzle.ts";
import { answerFor } from "../../../core/solver.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { copyButton } from "../../../widgets/copy.ts";
import type { Asking, Shown, WalkScreen } from "../asking.ts";
import { numbersOf, unitNote } from "../marks.ts";
import { chart } from "./chart.ts";
import { facts } from "./facts.ts";
import { pieces } from "./piece.ts";

function answer({ solver, question }: WalkScreen, shown: Shown): AnswerView {
  const job = solver.want("walkExact", { question });
  const exact = answerFor(job, { question: shown.query.question });
  return {
    headline: format.percent(shown.answer.answer),
    note: exact ? exactNote(exact, shown.query.question.k) : job.failure,
    printed: shown.answer.printed,
  };
}

function exactNote({ sides, surviving, rolls, fraction }: ExactChance, k: number): Markup {
  const words = text.knight;
  if (k === 0) return words.noMoves;
  const [part, all, lowest] = [surviving, rolls, fraction].map(format.digits);
  const sentence = words.exactly(part, sides + format.superscript(k), all, lowest);
  const inFull = `${surviving}/${rolls} = ${fraction}`;
  return html`
    <span id="exact">${rich(sentence)}</span>
    ${all.includes("…") ? copyButton(words.copyExact, inFull) : nothing}`;
}

function caption({ state }: WalkScreen, shown: Shown): Markup {
  const words = text.knight.captions;
  const { answer, fallen, heatmap } = shown.answer;
  const view = shown.query.view as keyof typeof words.nothing;
  const sums = {
    survival: words.survival,
    position: words.position(format.percent(answer), format.share(fallen, 2)),
    survivors: words.survivors,
  };
  const isNothingLeft = heatmap.largest === 0;
  const numbers = numbersOf(state, shown);
  const unit =
    typeof numbers === "object"
      ? rich(words.counts(format.whole(numbers.outOf)))
      : unitNote(heatmap);
  const isTooLong = state.numbers === "count" && numbers === "decimal" && !isNothingLeft;
  const sum = rich((isNothingLeft ? words.nothing : sums)[view]);
  return html`${sum} ${unit} ${isTooLong ? words.countsTooLong : nothing}`;
}

export const survive: Asking = {
  ask: ({ x, y }) => ({ kind: "survive", start: { x, y } }),
  words: () => text.knight,
  answerView: "survival",
  hasPaths: true,
  answer,
  writeAnswer(printed) {
    const [mantissa, exponent = 0] = printed.split("e").map(Number);
    // On a phone, the power of ten may go on a line of its own.
    return format.chance({ mantissa, exponent }, 6).replace("\u00a0", " ");
  },
  caption,
  filmCaption(step, score) {
    const words = text.knight.captions;
    if (score === undefined) return words.watching(step);
    return rich(score ? words.survived(step) : words.fell(step));
  },
  facts,
  pieces,
  chart,
  estimate: format.percent,
  outcome: ({ scores, runs }) => text.knight.experiment.outcome(scores[1], runs),
};
