// A question about one piece: that it survives, reaches a flag or is on a square, or how long it lasts.

import { html, nothing } from "lit-html";
import type { Decimal, ExactChance, ObservedSample } from "#solver";
import type { AnswerView, Markup } from "../../../core/puzzle.ts";
import { answerFor } from "../../../core/solver.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { quoted, rich } from "../../../text/rich.ts";
import { copyButton } from "../../../widgets/copy.ts";
import { writeAnswer } from "../../cards/display.ts";
import type { Playing } from "../../cards/experiment/film.ts";
import type { Asking, Shown, WalkScreen } from "../asking.ts";
import { hasFallen, placesOf } from "../experiment/margin.ts";
import { numbersOf, scaleNote, spreadNote } from "../marks.ts";
import { groundAt, isACount, isEndless, nameOf, type Setting } from "../setting.ts";
import type { WalkState } from "../state.ts";
import { chart } from "./chart.ts";
import { facts } from "./facts.ts";
import { pieces } from "./on-board.ts";
import { wordsOf } from "./words.ts";

const estimate = (
  state: WalkState,
  setting: Setting,
  value: number | Decimal,
  like?: number,
): string => (isACount(setting) ? format.amount(value, 2) : writeAnswer(state, value, like));

function answer({ state, solver, question, held }: WalkScreen, shown: Shown): AnswerView {
  const job = solver.want("chainExact", { question });
  const exact = answerFor(job, { question: shown.query.question });
  const isEnd = isEndless(shown.setting, shown.query.question.k);
  // A share's fraction is one over the time to come back, which a later step may ask for.
  const note =
    exact && !(isEnd && held.board && shown.setting.to)
      ? exactNote(exact, shown, held.board)
      : job.failure;
  return {
    headline: estimate(state, shown.setting, shown.answer.answer),
    note: isEnd ? endNote(shown, note) : note,
    printed: shown.answer.printed,
  };
}

function endNote({ setting: { ask }, answer }: Shown, exact: Markup): Markup {
  const words = text.end;
  if (answer.printed === "inf") return ask === "return" ? words.neverReturns : words.neverStops;
  return html`<span id="term">(${ask !== "empty" && words.terms[ask]})</span><br>${exact}`;
}

function exactNote(
  { sides, counted, rolls, fraction }: ExactChance,
  shown: Shown,
  isBrief: boolean,
): Markup {
  const words = text.knight;
  const { k } = shown.query.question;
  const isEnd = isEndless(shown.setting, k);
  const isOwn = shown.setting.isOwn && !isEnd && !isBrief;
  if (k === 0 && !isEnd) return words.noMoves;
  const [part, all, lowest] = [counted, rolls, fraction].map(format.digits);
  const sentence =
    isOwn && !all.includes("…")
      ? words.exactly(part, sides + format.superscript(k), all, lowest)
      : text.piece.exactly(lowest);
  const inFull = isOwn ? `${counted}/${rolls} = ${fraction}` : fraction;
  return html`
    <span id="exact">${rich(sentence)}</span>
    ${sentence.includes("…") ? copyButton(words.copyExact, () => inFull) : nothing}`;
}

function sumOf(
  state: WalkState,
  { query, setting, answer: { total, fallen, answer, heatmap } }: Shown,
): string {
  const words = wordsOf(setting).captions;
  const isEnd = isEndless(setting, query.question.k);
  const view = query.view as keyof typeof words.nothing;
  if (heatmap.largest === 0 && ((setting.isOwn && !isEnd) || view !== "survival"))
    return words.nothing[view];
  if (view === "survival" && isACount(setting)) return text.piece.captions.starts;
  if (view !== "position") return words[view];
  if (fallen === 0 && !setting.isOwn)
    return isEnd ? text.end.sharesCaption : text.piece.captions.noneFallen;
  const left = setting.ask === "survive" ? answer : Math.min(total, 1 - Number.EPSILON);
  const position = setting.holes > 0 ? text.piece.captions.withHoles : words.position;
  return position(writeAnswer(state, left), writeAnswer(state, fallen));
}

function caption({ state }: WalkScreen, shown: Shown): Markup {
  const words = text.knight.captions;
  const { heatmap } = shown.answer;
  const numbers = numbersOf(state, shown);
  const isUncounted =
    state.numbers === "count" &&
    !isEndless(shown.setting, shown.query.question.k) &&
    numbers === "percent" &&
    heatmap.largest > 0;
  const why = shown.setting.sides ? words.countsTooLong : text.piece.captions.noCounts;
  return html`${rich(sumOf(state, shown))} ${spreadNote(shown)} ${scaleNote(state, shown)} ${isUncounted ? why : nothing}`;
}

function filmCaption(setting: Setting, film: Playing): Markup {
  const words = wordsOf(setting).captions;
  const { step, places } = film.shots[film.shots.length - 1];
  const [at] = placesOf(places);
  if (film.score === undefined) return words.watching(step);
  if (hasFallen(setting, at)) return rich(words.fell(step));
  if (film.fate === "trapped") return rich(text.end.experiment.isTrapped(step));
  if (setting.isOwn) return rich(words.survived(step));
  const { flagged, ended } = text.piece.captions;
  return rich(
    groundAt(setting, at) === "flag" ? flagged(step) : ended(step, quoted(nameOf(setting, at))),
  );
}

function outcome(setting: Setting, { seen, standIn }: ObservedSample): string {
  const [{ scores, runs }, { trapped }] = [seen, seen.noted];
  if (isACount(setting) && !standIn) return text.robots.experiment.outcome(runs);
  const happened = wordsOf(setting).experiment.outcome(scores[1] ?? 0, runs);
  return `${happened} ${trapped ? text.end.experiment.trapped(trapped) : ""}`;
}

export const onePiece: Asking = {
  words: wordsOf,
  answerView: "survival",
  hasPaths: true,
  answer,
  writeAnswer(printed) {
    const [mantissa, exponent = 0] = printed.split("e").map(Number);
    // On a phone, the power of ten may go on a line of its own.
    return format.chance({ mantissa, exponent }, 6).replace("\u00a0", " ");
  },
  caption,
  filmCaption,
  facts,
  pieces,
  chart,
  estimate,
  outcome,
  histogram: (setting) => (isACount(setting) ? text.piece.experiment.histogram : undefined),
};
