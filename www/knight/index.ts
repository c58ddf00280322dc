// The knight's tab.

import "./knight.css";
import { html, nothing } from "lit-html";
import type { KnightExact, KnightFrame, KnightFrameQuery, KnightProblem } from "#solver";
import type { AnswerView, Markup, Puzzle, Screen, View } from "../app/puzzle.ts";
import { experimentCard } from "../experiment/card.ts";
import { enlarged } from "../experiment/enlarged.ts";
import type { Subject } from "../experiment/subject.ts";
import { playing } from "../experiment/watch.ts";
import { answerFor } from "../solver/client.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { displayCard } from "../walk/cards.ts";
import { scaleOf, sizeSlider, stepSlider } from "../walk/state.ts";
import { segmented } from "../widgets/controls.ts";
import { copyButton } from "../widgets/copy.ts";
import { gridTable } from "../widgets/heatmap.ts";
import { knightBoard, knightCaption } from "./board.ts";
import { chartCard, seriesTable } from "./chart.ts";
import { knightFacts } from "./facts.ts";
import { type KnightState, problemOf, read, write } from "./state.ts";
import { treeCard, treeWorking } from "./tree.ts";
import { whyCard, working } from "./why.ts";

/** The frame on screen, with the query that it answers. */
export interface Shown {
  query: KnightFrameQuery;
  answer: KnightFrame;
}

function view(screen: Screen<KnightState>): View {
  const { state, solver, update } = screen;
  const words = text.knight;
  const problem = problemOf(state);
  const frame = solver.need("knightFrame", { problem, view: state.view, scale: scaleOf(state) });
  const shown = frame.latest;
  // The sentence, the answer and the board change together, unless that would keep people waiting.
  const asked = shown && frame.progress === undefined ? shown.query.problem : problem;
  const film = playing(screen, (plan) => solver.want("knightFilm", { problem, plan }));
  const chart = shown && enlarged(screen, subject(screen, shown));
  const pictured = chart ? words.experiment.estimated : words.views[state.view];
  return {
    question: words.question(format.place(asked.start), asked.n, asked.k),
    answer: shown && answer(screen, shown),
    progress: frame.progress,
    failure: frame.failure,
    modes: segmented(text.walk.views, words.views, chart ? undefined : state.view, (view) =>
      update({ view, watch: undefined, enlarge: false }),
    ),
    board: shown && knightBoard(screen, shown, film),
    caption: shown && knightCaption(screen, shown, film),
    step: stepSlider(screen, "knightMoves", words.moves),
    size: sizeSlider(screen, "knightSize"),
    cards: () => shown && cards(screen, shown),
    working: () => (shown && treeWorking(screen, shown)) ?? working(screen),
    facts: knightFacts(screen, frame.answer),
    title: words.title(pictured, format.place(problem.start), problem.n, problem.k),
    tables: () => (shown ? [gridTable(shown.answer.heatmap), ...seriesTable(screen)] : []),
    ...chart,
  };
}

function answer(screen: Screen<KnightState>, { query: { problem }, answer }: Shown): AnswerView {
  const job = screen.solver.want("knightExact", { problem: problemOf(screen.state) });
  const exact = answerFor(job, { problem });
  return {
    headline: format.percent(answer.chance),
    note: exact ? exactNote(exact, problem) : job.failure,
    printed: answer.printed,
  };
}

function exactNote({ surviving, rolls, fraction }: KnightExact, { k }: KnightProblem): Markup {
  const words = text.knight;
  if (k === 0) return words.noMoves;
  const short = fraction.split("/").map(format.digits).join("/");
  const power = `8${format.superscript(k)}`;
  const shortened = format.digits(rolls).includes("…");
  const whole = `${surviving}/${rolls} = ${fraction}`;
  return html`
    <span id="exact">${rich(words.exactly(format.digits(surviving), power, format.digits(rolls), short))}</span>
    ${shortened ? copyButton(words.copyExact, whole) : nothing}`;
}

function subject({ solver, state }: Screen<KnightState>, shown: Shown): Subject {
  const problem = problemOf(state);
  return {
    problem: shown.query.problem,
    mostRuns: shown.answer.mostRuns,
    sample: (plan) => solver.want("knightSample", { problem, plan }),
    repeats: (plan) => solver.want("knightRepeats", { problem, plan }),
    number: format.percent,
    outcome: ({ scores, runs }) => text.knight.experiment.outcome(scores[1], runs),
    words: text.knight.experiment,
  };
}

function cards(screen: Screen<KnightState>, shown: Shown): Markup {
  const experiment = experimentCard(screen, subject(screen, shown));
  return [
    whyCard(screen, shown),
    chartCard(screen, shown),
    experiment,
    treeCard(screen, shown),
    displayCard(screen, true),
  ];
}

export const knight: Puzzle<KnightState> = { read, write, view };
