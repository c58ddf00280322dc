// "How many squares do you expect to be empty?"

import { html } from "lit-html";
import type { WalkFrame } from "#solver";
import { type Facts, unworked } from "../../../core/facts.ts";
import { valueAt } from "../../../core/grid.ts";
import type { AnswerView, Markup, View } from "../../../core/puzzle.ts";
import { chanceFact, countFact, partFact } from "../../../text/facts.ts";
import * as format from "../../../text/format.ts";
import { type Catalogue, text } from "../../../text/index.ts";
import { quoted, rich } from "../../../text/rich.ts";
import type { Asking, Shown, WalkScreen } from "../asking.ts";
import { askLongRun } from "../asking.ts";
import { scaleNote, spreadNote } from "../marks.ts";
import { nameOf, onBoard, type Setting } from "../setting.ts";
import { chart } from "./chart.ts";
import { pieces } from "./robots.ts";

/** Those that can be empty. */
const squaresOf = ({ size, walls, holes }: Setting): number =>
  size.width * size.height - walls - holes;

/** The robots' own words speak of their 2, 3 or 4 steps, and of none being lost. */
function wordsOf({ isOwn }: Setting): Catalogue["robots"] {
  const { robots } = text;
  return isOwn ? robots : { ...robots, captions: { ...robots.captions, ...robots.otherCaptions } };
}

function answer(
  { state }: WalkScreen,
  { setting, answer: { answer, printed } }: Shown,
): AnswerView {
  const expected = format.toNumber(answer);
  const precisely = state.numbers === "percent" ? "" : ` (${format.bounded(expected, 6)})`;
  return {
    headline: format.amount(answer, 2, squaresOf(setting)),
    note: text.robots.outOf(squaresOf(setting)) + precisely,
    printed,
  };
}

function caption({ state }: WalkScreen, shown: Shown): Markup {
  const { query, setting } = shown;
  const { total, fallen } = shown.answer;
  const words = text.robots.captions;
  const { left, followed } = text.robots.otherCaptions;
  const start = quoted(nameOf(setting, setting.start));
  const sums = {
    empty: words.empty(format.bounded(total, 2)),
    occupied: words.occupied(format.bounded(total, 2)),
    crowd: setting.canFall ? left(format.bounded(total, 2)) : words.crowd(format.whole(total)),
    follow: fallen > 0 ? followed(start, format.share(fallen, 2)) : words.follow(start),
  };
  const view = query.view as keyof typeof sums;
  const invitation = view === "follow" ? html`<span class="invitation">${words.pick}</span>` : "";
  return html`${rich(sums[view])} ${spreadNote(shown)} ${scaleNote(state, shown)} ${invitation}`;
}

function facts(screen: WalkScreen, frame: WalkFrame | undefined): Facts {
  const { state, setting } = screen;
  const squares = squaresOf(setting);
  const gaps = () => askLongRun(screen).answer?.empty;
  return {
    answer: () => partFact(frame?.answer, squares, 2),
    square() {
      const value = frame && valueAt(frame.heatmap, state.pin ?? setting.start);
      return state.view === "crowd"
        ? countFact(value && format.toNumber(value), 3)
        : chanceFact(value);
    },
    ...(setting.isOwn && {
      longRun: () => unworked(partFact(gaps()?.limits[0], squares, 3)),
      scattered: () => unworked(partFact(gaps()?.scattered, squares, 3)),
      byE: () => unworked(partFact(gaps()?.byE, squares, 3)),
    }),
  };
}

/** A view that follows one robot asks about that robot: on the pinned square, or back on its start. */
function spotlight({ state }: WalkScreen, { query, setting, answer }: Shown): View["spotlight"] {
  if (query.view !== "follow" || state.herd) return undefined;
  const to = onBoard(state.pin, setting) ?? setting.start;
  const chance = valueAt(answer.heatmap, to);
  const [start, place] = [setting.start, to].map((square) => quoted(nameOf(setting, square)));
  const ask = text.chance.follow(start, place, query.question.k);
  return { ask, note: text.chance.followHint, fact: chanceFact(chance) };
}

export const empty: Asking = {
  words: wordsOf,
  answerView: "empty",
  hasPaths: false,
  answer,
  spotlight,
  writeAnswer: (printed) => format.bounded(Number(printed), 6),
  caption,
  filmCaption(_, { shots, score }) {
    const { step } = shots[shots.length - 1];
    const words = text.robots.captions;
    return score === undefined ? words.watching(step) : rich(words.ended(step, score));
  },
  facts,
  pieces,
  chart,
  estimate: (_, _setting, value) => format.bounded(format.toNumber(value), 3),
  outcome: (_, { seen }) => text.robots.experiment.outcome(seen.runs),
  histogram: () => text.robots.experiment.histogram,
};
