// The screen of a walk, whatever its rules and its question.

import { nothing } from "lit-html";
import type { FrameQuery, Problem, Rules } from "#solver";
import type { Markup, Screen, Table, View } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import type { Setting } from "../../text/setting.ts";
import { segmented } from "../../widgets/controls.ts";
import { gridTable } from "../../widgets/heatmap.ts";
import type { Asking, Shown, WalkScreen } from "./asking.ts";
import { walkBoard, walkCaption } from "./board.ts";
import { chartCard, seriesTable } from "./cards/chart.ts";
import { displayCard } from "./cards/display.ts";
import { treeCard, treeWorking } from "./cards/tree.ts";
import { whyCard, whyWorking } from "./cards/why.ts";
import { experimentCard } from "./experiment/card.ts";
import { enlarged } from "./experiment/enlarged.ts";
import { findingsOf } from "./experiment/findings.ts";
import { experimentRows } from "./experiment/table.ts";
import { playing } from "./experiment/watch.ts";
import { sizeSlider, stepSlider } from "./sliders.ts";
import type { LinkForm, WalkState } from "./state.ts";

export interface Tab extends LinkForm {
  rules(n: number): Rules;
  asking: Asking;
  problem(state: WalkState): Problem;
}

const settingOf = ({ question, piece }: FrameQuery): Setting => ({
  start: format.place(piece),
  n: question.rules.size.width,
  k: question.k,
});

export function view(tab: Tab, given: Screen<WalkState>): View {
  const { state, update } = given;
  const { asking } = tab;
  const words = asking.words();
  const problem = tab.problem(state);
  const question = { rules: tab.rules(state.n), ask: asking.ask(state), k: state.k };
  // Each tab has a scope of its own, so that it never starts from another tab's last answers.
  const solver = given.solver.scope(problem.puzzle);
  const screen = { ...given, solver, question, asking };

  const query = {
    question,
    view: state.view,
    piece: { x: state.x, y: state.y },
    scale: { fixed: state.scale === "fixed", log: state.log },
  };
  const frame = solver.need("walkFrame", query);
  const shown = frame.latest;
  // The sentence, the answer and the board change together, unless that would keep people waiting.
  const worded = shown && frame.progress === undefined ? shown.query : query;
  const film = playing(screen);
  const chart = shown && enlarged(screen, shown);
  const picture = chart ? words.experiment.estimated : (words.views[state.view] ?? "");
  return {
    question: words.question(settingOf(worded)),
    problem,
    answer: shown && asking.answer(screen, shown),
    progress: frame.progress,
    failure: frame.failure,
    modes: segmented(text.walk.views, words.views, chart ? undefined : state.view, (view) =>
      update({ view, watch: undefined, enlarge: false }),
    ),
    board: shown && walkBoard(screen, shown, film),
    caption: shown && walkCaption(screen, shown, film),
    step: stepSlider(screen, tab.limits.k),
    size: sizeSlider(screen, tab.limits.n),
    cards: () => shown && cards(screen, shown),
    working: () => (shown && treeWorking(screen, shown)) ?? whyWorking(screen),
    facts: asking.facts(screen, frame.answer),
    title: words.title(picture, settingOf(query)),
    tables: () => (shown ? tables(screen, shown, chart !== undefined) : []),
    ...chart,
  };
}

/** The chart's table is that of the chart on screen. With two on screen, each has its own. */
function tables(screen: WalkScreen, shown: Shown, isEnlarged: boolean): Table[] {
  const { open } = screen.state;
  const grid = gridTable(shown.answer.heatmap);
  const findings =
    isEnlarged || open.includes("experiment") ? findingsOf(screen, shown) : undefined;
  if (!findings) return [grid, ...seriesTable(screen)];
  const rows = experimentRows(findings);
  const experiment = (id: Table["id"]) => (rows ? [{ id, rows }] : []);
  return isEnlarged || !open.includes("chart")
    ? [grid, ...experiment("series")]
    : [grid, ...seriesTable(screen), ...experiment("experiment")];
}

const cards = (screen: WalkScreen, shown: Shown): Markup => [
  whyCard(screen, shown),
  chartCard(screen, shown),
  experimentCard(screen, shown),
  screen.asking.hasPaths ? treeCard(screen, shown) : nothing,
  displayCard(screen),
];
