// "How many squares do you expect to be empty?"

import { html } from "lit-html";
import type { Question, WalkFrame } from "#solver";
import { type Facts, unworked } from "../../../core/facts.ts";
import type { AnswerView, Markup } from "../../../core/puzzle.ts";
import { chanceFact, countFact, partFact } from "../../../text/facts.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { valueAt } from "../../../widgets/heatmap.ts";
import type { Asking, Shown, WalkScreen } from "../asking.ts";
import { askLongRun } from "../cards/chart.ts";
import { unitNote } from "../marks.ts";
import { chart } from "./chart.ts";
import { pieces } from "./robots.ts";

const squaresOf = ({ rules: { size } }: Question): number => size.width * size.height;

function answer(_: WalkScreen, { query, answer: { answer, printed } }: Shown): AnswerView {
  const expected = format.toNumber(answer);
  return {
    headline: format.bounded(expected, 2),
    note: text.robots.outOf(squaresOf(query.question), format.fixed(expected, 6)),
    printed,
  };
}

function caption(_: WalkScreen, { query, answer: { total, heatmap } }: Shown): Markup {
  const words = text.robots.captions;
  const sums = {
    empty: words.empty(format.bounded(total, 2)),
    occupied: words.occupied(format.bounded(total, 2)),
    crowd: words.crowd(format.whole(total)),
    follow: words.follow(format.place(query.piece)),
  };
  const view = query.view as keyof typeof sums;
  const invitation = view === "follow" ? html`<span class="invitation">${words.pick}</span>` : "";
  return html`${rich(sums[view])} ${unitNote(heatmap)} ${invitation}`;
}

function facts(screen: WalkScreen, frame: WalkFrame | undefined): Facts {
  const { state, question } = screen;
  const squares = squaresOf(question);
  const gaps = () => askLongRun(screen).answer?.gaps;
  return {
    answer: () => partFact(frame && format.toNumber(frame.answer), squares, 2),
    square() {
      const value = frame && valueAt(frame.heatmap, state.pin ?? state);
      return state.view === "crowd"
        ? countFact(value && format.toNumber(value), 3)
        : chanceFact(value);
    },
    longRun: () => unworked(partFact(gaps()?.limits[0], squares, 3)),
    scattered: () => unworked(partFact(gaps()?.scattered, squares, 3)),
    byE: () => unworked(partFact(gaps()?.byE, squares, 3)),
  };
}

export const empty: Asking = {
  ask: () => ({ kind: "empty" }),
  words: () => text.robots,
  answerView: "empty",
  hasPaths: false,
  answer,
  writeAnswer: (printed) => format.bounded(Number(printed), 6),
  caption,
  filmCaption(step, score) {
    const words = text.robots.captions;
    return score === undefined ? words.watching(step) : rich(words.ended(step, score));
  },
  facts,
  pieces,
  chart,
  estimate: (value) => format.bounded(format.toNumber(value), 3),
  outcome: ({ runs }) => text.robots.experiment.outcome(runs),
};
