// The cards beside the picture, and the tables behind them.

import { nice } from "d3-array";
import { nothing } from "lit-html";
import type { ObservedSample } from "#solver";
import { gridTable } from "../../../core/grid.ts";
import type { Card, Table } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { plain } from "../../../text/rich.ts";
import { button } from "../../../widgets/controls.ts";
import { experimentCard, showPicture } from "../../cards/experiment/card.ts";
import { findingsOf } from "../../cards/experiment/findings.ts";
import { experimentRows } from "../../cards/experiment/table.ts";
import { withoutAnswerIf } from "../../cards/held.ts";
import { answerAt, seriesCard, seriesTable } from "../../cards/series.ts";
import type { Topic } from "../../cards/subject.ts";
import { askRun, canPlayByHand, freshHand, handResults } from "../picture/runs.ts";
import type { DrawsScreen, Shown } from "../state.ts";
import { bagsCard, formulaCard } from "./editor.ts";
import { treeCard } from "./tree.ts";
import { working, writeAnswer } from "./why.ts";

export function topicOf(screen: DrawsScreen, { query, frame, setting }: Shown): Topic {
  const words = text.draws.runs;
  const outcome = ({ seen: { runs, kept, estimate } }: ObservedSample) =>
    plain(
      `${setting.given ? words.kept(kept, runs) : ""} ${setting.isEvent && kept > 0 ? words.hits(Math.round(estimate.value * kept), kept) : ""}`,
    );
  return {
    ...screen,
    shown: query.question,
    isEndless: query.question.k === Infinity,
    runs: {
      ...{
        most: frame.mostRuns,
        target: "",
        histogram: undefined,
        isChance: setting.isEvent,
        outcome,
      },
      words: {
        invitation: words.invitation,
        estimated: setting.isEvent ? words.chance : words.average,
        watch: words.one,
      },
      write: (value, like) => writeAnswer(setting, value, like),
    },
  };
}

function experiment(screen: DrawsScreen, shown: Shown): Card | undefined {
  const { setting, state, update } = screen;
  const begin = () => {
    update(freshHand(setting));
    showPicture();
  };
  return experimentCard(topicOf(screen, shown), {
    filming: () => askRun(screen)?.progress,
    byHand: canPlayByHand(setting) ? button(text.draws.runs.real, begin) : nothing,
    handResults: () => (state.hand ? nothing : handResults(screen)),
    pictures: () => nothing,
  });
}

const chart = (screen: DrawsScreen, shown: Shown): Card | undefined =>
  seriesCard(topicOf(screen, shown), {
    title: text.draws.chart,
    actions: nothing,
    plot(series) {
      const [min, max] = nice(series.least, series.largest || Number(!series.least), 2);
      const label = shown.setting.isEvent ? format.briefPercent : undefined;
      return { valueAt: (k) => format.toNumber(answerAt(series, k)), y: { min, max, label } };
    },
    longRun: () => "",
  });

export const cards = (screen: DrawsScreen, shown: Shown): (Card | undefined | false)[] => [
  screen.shows.previous && {
    id: "why",
    title: text.draws.why.title,
    body: () => working(screen, shown),
    isPinned: !screen.shows.answer && !screen.state.open.includes("tree"),
  },
  experiment(screen, shown),
  treeCard(withoutAnswerIf(screen.held.picture, screen), shown),
  bagsCard(screen),
  formulaCard(screen),
  shown.frame.answer && chart(withoutAnswerIf(screen.held.beyond, screen), shown),
];

export function tables(screen: DrawsScreen, shown: Shown): Table[] {
  const { solver, question, state } = screen;
  const grid = shown.frame.answer && solver.want("drawsGrid", { question }).answer;
  const findings = state.open.includes("experiment")
    ? findingsOf(topicOf(screen, shown))
    : undefined;
  const rows = findings && experimentRows(findings);
  return [
    grid ? gridTable(grid, grid.names) : [],
    shown.frame.answer ? seriesTable(screen, shown.setting.isEvent ? "chance" : "average") : [],
    rows ? ({ id: "experiment", rows } satisfies Table) : [],
  ].flat();
}
