// The cards beside a walk's board, each with the board's own words and pictures, and their tables.

import { html, nothing } from "lit-html";
import { type Heatmap, limit, type SamplePictures } from "#solver";
import { gridTable } from "../../core/grid.ts";
import type { Card, Markup, Table } from "../../core/puzzle.ts";
import { answerFor } from "../../core/solver.ts";
import { text } from "../../text/index.ts";
import { button } from "../../widgets/controls.ts";
import { chainCard, chainTable } from "../cards/chain.ts";
import { changing } from "../cards/changing.ts";
import { displayCard } from "../cards/display.ts";
import { experimentCard, showPicture } from "../cards/experiment/card.ts";
import { askFilm } from "../cards/experiment/film.ts";
import { findingsOf } from "../cards/experiment/findings.ts";
import { experimentRows } from "../cards/experiment/table.ts";
import { withoutAnswerIf } from "../cards/held.ts";
import { seriesCard, seriesTable } from "../cards/series.ts";
import { type Ending, stoppingCard, stoppingTable } from "../cards/stopping.ts";
import { type TreeParts, treeCard, treeWorking } from "../cards/tree.ts";
import { askLongRun, type Shown, type WalkScreen } from "./asking.ts";
import { countedIn } from "./board.ts";
import { canRollByHand, handResults, startByHand } from "./experiment/roll.ts";
import { notationOf, unitNote } from "./marks.ts";
import { hasBars, picture } from "./picture/index.ts";
import { wordsOf } from "./piece/words.ts";
import { movesCard } from "./rules/card.ts";
import { openAsChain, setParams, withK } from "./rules/change.ts";
import { holdsAPiece, isEndless, type Setting } from "./setting.ts";
import { squareOf, subjectOf } from "./subject.ts";
import { whyCard, whyWorking } from "./why/card.ts";

const canStop = ({ canFall, flags, ask }: Setting): boolean =>
  ask !== "empty" && (canFall || flags > 0);

const endings = (): Ending[] => [
  { id: "fall", label: text.end.stopping.falls },
  { id: "flag", label: text.end.stopping.flags },
];

function experiment(screen: WalkScreen, shown: Shown): Card | undefined {
  const [{ state, shows, asking }, { setting, query }] = [screen, shown];
  const { observed, exact, legend } = asking.words(setting, query.question.k).experiment;
  const [numbers, counted] = [notationOf(state), countedIn(asking.hasPaths ? "position" : "empty")];
  const figure = (heatmap: Heatmap, label: string, legend?: string) => html`
    <figure class=${legend && !hasBars(setting) ? "with-legend" : ""}>
      <figcaption>${label} ${heatmap.merged ? nothing : unitNote(heatmap, numbers)}</figcaption>
      ${picture(setting, { heatmap, label, legend, counted, numbers })}
    </figure>`;
  const figures = (seen: SamplePictures) =>
    shows.answer
      ? [figure(seen.observed, observed), figure(seen.exact, exact, legend)]
      : figure(seen.alone, observed, legend);
  const roll = () => {
    startByHand(screen);
    showPicture();
  };
  return experimentCard(subjectOf(screen, shown), {
    filming: () => askFilm(screen)?.progress,
    byHand: canRollByHand(screen) ? button(text.chance.roll.byHand, roll) : nothing,
    handResults: () => (state.watch && "path" in state.watch ? nothing : handResults(screen)),
    pictures: ({ pictures: seen }) =>
      !seen || isEndless(setting, query.question.k)
        ? nothing
        : html`<div class="side-by-side">${figures(seen)}</div>`,
  });
}

function series(screen: WalkScreen, shown: Shown): Card | undefined {
  const { asking, words, setting, state } = screen;
  // A return has no k to be charted against, and the robots' chart is not about the one being followed.
  if (setting.ask === "return" || state.view === "follow") return undefined;
  const longRun = () =>
    answerFor(askLongRun(screen), { question: { ...shown.query.question, k: 0 } });
  return seriesCard(subjectOf(screen, shown), {
    title: words.chart.title,
    actions: asking.chart.actions?.(screen),
    plot: (answers) => asking.chart.plot(screen, answers, longRun()),
    longRun: (known = longRun()) => known && asking.chart.describe(known, shown.setting),
  });
}

function stopping(screen: WalkScreen, shown: Shown): Card | undefined {
  const subject = subjectOf(screen, shown);
  const seen = () => {
    // A run that ends on its return, or on a random move, says nothing of when it would stop.
    const { seen, standIn } = (shown.setting.ask !== "return" && findingsOf(subject)?.sample) || {};
    return seen && standIn?.kind !== "earlyShare"
      ? { runs: seen.runs, endings: seen.noted.endings }
      : undefined;
  };
  return canStop(shown.setting) ? stoppingCard(subject, endings(), seen) : undefined;
}

function chain(screen: WalkScreen, shown: Shown): Card | undefined {
  const { rest, ask } = shown.setting;
  const { menus } = text.rules;
  const showShares = () =>
    changing(screen, (now) => ({
      ...withK(now, Infinity),
      view: "position" as const,
      isDrawing: false,
    }));
  const switchRest = () => setParams(screen, { rest: rest ? 0 : "1/2" });
  if (ask === "empty") return undefined;
  const asChain = button(menus.chain, () => openAsChain(screen));
  return chainCard(subjectOf(screen, shown), {
    more: ({ states }) =>
      states.length <= limit("states").max ? html`<div class="actions">${asChain}</div>` : nothing,
    sharesButton: button(text.end.chain.showShares, showShares),
    cycleButton: (isCycling) =>
      isCycling || rest ? button(rest ? menus.neverRest : menus.rest, switchRest) : nothing,
  });
}

const treeParts = ({ held, shows }: WalkScreen, { setting }: Shown): TreeParts => ({
  words: wordsOf(setting).tree,
  isLost: (state, square = squareOf(setting, state)) => !square || !holdsAPiece(setting, square),
  isEvent: setting.ask !== "time",
  isTold: !held.board || shows.asked?.now.asks === "answer",
  canUnfold: setting.sides !== undefined && canStop(setting),
});

const hasTree = ({ setting: { ask } }: Shown): boolean => ask !== "empty" && ask !== "return";

export const cards = (screen: WalkScreen, shown: Shown): (Card | undefined | false)[] => [
  movesCard(screen),
  experiment(withoutAnswerIf(screen.held.board, screen), shown),
  whyCard(screen, shown),
  ...[series, stopping, chain].map((card) =>
    card(withoutAnswerIf(screen.held.beyond, screen), shown),
  ),
  hasTree(shown) && treeCard(subjectOf(screen, shown), treeParts(screen, shown)),
  displayCard(screen, screen.asking.hasPaths && Boolean(screen.setting.sides)),
];

export const working = (screen: WalkScreen, shown: Shown | undefined): Markup =>
  (shown && hasTree(shown) && treeWorking(subjectOf(screen, shown), treeParts(screen, shown))) ||
  whyWorking(screen);

/** The chart's table is that of the chart on screen. With two on screen, each has its own. */
export function tables(screen: WalkScreen, shown: Shown, isEnlarged: boolean): Table[] {
  const [{ state, setting, asking }, subject] = [screen, subjectOf(screen, shown)];
  const findings =
    isEnlarged || state.open.includes("experiment") ? findingsOf(subject) : undefined;
  const hasSeries = !findings || (!isEnlarged && state.open.includes("chart"));
  const rows = findings && experimentRows(findings);
  return [
    gridTable(shown.answer.heatmap, shown.setting.names),
    hasSeries && setting.ask !== "return" ? seriesTable(screen, asking.chart.column(setting)) : [],
    rows ? ({ id: hasSeries ? "experiment" : "series", rows } satisfies Table) : [],
    canStop(setting) ? stoppingTable(screen, endings()) : [],
    asking.hasPaths ? chainTable(subject) : [],
  ].flat();
}
