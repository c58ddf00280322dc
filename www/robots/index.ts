// The robots' tab.

import "./robots.css";
import type { Decimal, RobotsFrame, RobotsFrameQuery } from "#solver";
import type { AnswerView, Markup, Puzzle, Screen, View } from "../app/puzzle.ts";
import { experimentCard } from "../experiment/card.ts";
import { enlarged } from "../experiment/enlarged.ts";
import type { Subject } from "../experiment/subject.ts";
import { playing } from "../experiment/watch.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { displayCard } from "../walk/cards.ts";
import { scaleOf, sizeSlider, stepSlider } from "../walk/state.ts";
import { segmented } from "../widgets/controls.ts";
import { gridTable } from "../widgets/heatmap.ts";
import { robotsBoard, robotsCaption } from "./board.ts";
import { chartCard, seriesTable } from "./chart.ts";
import { robotsFacts } from "./facts.ts";
import { type RobotsState, read, write } from "./state.ts";
import { whyCard, working } from "./why.ts";

/** The frame on screen, with the query that it answers. */
export interface Shown {
  query: RobotsFrameQuery;
  answer: RobotsFrame;
}

function view(screen: Screen<RobotsState>): View {
  const { state, solver, update } = screen;
  const { n, k, x, y } = state;
  const words = text.robots;
  const problem = { n, k };
  const frame = solver.need("robotsFrame", {
    problem,
    view: state.view,
    robot: { x, y },
    scale: scaleOf(state),
  });
  const shown = frame.latest;
  // The sentence, the answer and the board change together, unless that would keep people waiting.
  const asked = shown && frame.progress === undefined ? shown.query.problem : problem;
  const film = playing(screen, (plan) => solver.want("robotsFilm", { problem, plan }));
  const chart = shown && enlarged(screen, subject(screen, shown));
  const pictured = chart ? words.experiment.estimated : words.views[state.view];
  return {
    question: words.question(asked.n, asked.k),
    answer: shown && answer(shown),
    progress: frame.progress,
    failure: frame.failure,
    modes: segmented(text.walk.views, words.views, chart ? undefined : state.view, (view) =>
      update({ view, watch: undefined, enlarge: false }),
    ),
    board: shown && robotsBoard(screen, shown, film),
    caption: shown && robotsCaption(screen, shown, film),
    step: stepSlider(screen, "robotsSteps", words.steps),
    size: sizeSlider(screen, "robotsSize"),
    cards: () => shown && cards(screen, shown),
    working: () => working(screen),
    facts: robotsFacts(screen, frame.answer),
    title: words.title(pictured, n, k),
    tables: () => (shown ? [gridTable(shown.answer.heatmap), ...seriesTable(screen)] : []),
    ...chart,
  };
}

function answer({ query: { problem }, answer: { expected, printed } }: Shown): AnswerView {
  const squares = problem.n * problem.n;
  return {
    headline: format.bounded(expected, 2),
    note: text.robots.outOf(squares, format.fixed(expected, 6)),
    printed,
  };
}

function subject({ solver, state }: Screen<RobotsState>, shown: Shown): Subject {
  const problem = { n: state.n, k: state.k };
  return {
    problem: shown.query.problem,
    mostRuns: shown.answer.mostRuns,
    sample: (plan) => solver.want("robotsSample", { problem, plan }),
    repeats: (plan) => solver.want("robotsRepeats", { problem, plan }),
    number: (value: number | Decimal) => format.bounded(format.toNumber(value), 3),
    outcome: ({ runs }) => text.robots.experiment.outcome(runs),
    words: text.robots.experiment,
  };
}

function cards(screen: Screen<RobotsState>, shown: Shown): Markup {
  const experiment = experimentCard(screen, subject(screen, shown));
  return [whyCard(screen, shown), chartCard(screen, shown), experiment, displayCard(screen, false)];
}

export const robots: Puzzle<RobotsState> = { read, write, view };
