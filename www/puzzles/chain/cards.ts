// The cards beside the chain, each with the chain's own words, and their tables.

import { nice } from "d3-array";
import { html, nothing } from "lit-html";
import type { Decimal, Matrix, ObservedSample } from "#solver";
import { gridTable } from "../../core/grid.ts";
import type { Card, Markup, Table } from "../../core/puzzle.ts";
import { answerFor } from "../../core/solver.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { plain, rich } from "../../text/rich.ts";
import { button } from "../../widgets/controls.ts";
import { chainCard, chainTable } from "../cards/chain.ts";
import { displayCard, writeAnswer } from "../cards/display.ts";
import { experimentCard, showPicture } from "../cards/experiment/card.ts";
import { askFilm } from "../cards/experiment/film.ts";
import { findingsOf } from "../cards/experiment/findings.ts";
import { experimentRows } from "../cards/experiment/table.ts";
import { isAskedLater, withoutAnswerIf } from "../cards/held.ts";
import { matrixCopies, matrixFigure } from "../cards/matrix.ts";
import { answerAt, seriesCard, seriesTable } from "../cards/series.ts";
import { finiteK } from "../cards/state.ts";
import { type Ending, stoppingCard, stoppingTable } from "../cards/stopping.ts";
import type { Subject } from "../cards/subject.ts";
import { treeCard } from "../cards/tree.ts";
import { setParams } from "./change.ts";
import { statesCard } from "./editor.ts";
import { litOf } from "./picture.ts";
import { canRollByHand, handResults, startByHand } from "./runs.ts";
import { isACount, isEndless, nameOf, namesOf, type Setting, stops } from "./setting.ts";
import type { ChainScreen, Shown } from "./state.ts";
import { whyCard } from "./why.ts";

export const written = (
  { state }: ChainScreen,
  setting: Setting,
  value: number | Decimal,
  like?: number,
): string => (isACount(setting) ? format.amount(value, 2) : writeAnswer(state, value, like));

export function subjectOf(screen: ChainScreen, { query, frame, setting }: Shown): Subject {
  const [words, isCount] = [text.draws.runs, isACount(setting)];
  const outcome = ({ seen: { runs, scores, noted }, standIn }: ObservedSample) =>
    plain(
      `${isCount && !standIn ? "" : words.hits(scores[1] ?? 0, runs)} ${noted.trapped ? text.end.experiment.trapped(noted.trapped) : ""}`,
    );
  return {
    ...screen,
    shown: query.question,
    isEndless: isEndless(setting, query.question.k),
    nameOf: (state) => nameOf(setting, state),
    lit: litOf(screen, setting),
    point: (cursor) => screen.update({ cursor }),
    runs: {
      ...{
        most: frame.mostRuns,
        target: namesOf(setting, setting.to),
        isChance: !isCount,
        outcome,
      },
      words: {
        invitation: words.invitation,
        estimated: isCount ? words.average : words.chance,
        watch: words.one,
      },
      histogram: isCount ? text.chain.histogram : undefined,
      write: (value, like) => written(screen, setting, value, like),
    },
  };
}

const canStop = (setting: Setting): boolean => stops(setting) || setting.absorbing.length > 0;

const endings = (setting: Setting): Ending[] => [
  { id: "elsewhere", label: text.chain.elsewhere },
  { id: "target", label: namesOf(setting, setting.to) },
];

function experiment(screen: ChainScreen, subject: Subject): Card | undefined {
  const roll = () => {
    startByHand(screen);
    showPicture();
  };
  return experimentCard(subject, {
    filming: () => askFilm(screen)?.progress,
    byHand: canRollByHand(screen) ? button(text.chance.roll.byHand, roll) : nothing,
    handResults: () => (screen.state.hand ? nothing : handResults(screen)),
    pictures: () => nothing,
  });
}

const chart = (subject: Subject, setting: Setting): Card | undefined =>
  seriesCard(subject, {
    title: text.draws.chart,
    actions: nothing,
    plot(series) {
      const [min, max] = nice(0, series.largest || 1, 2);
      const label = isACount(setting) ? undefined : format.briefPercent;
      return { valueAt: (k) => format.toNumber(answerAt(series, k)), y: { min, max, label } };
    },
    longRun() {
      const limit = askLimit(subject).answer?.answer;
      return limit && rich(text.end.limit(subject.runs.write(limit)));
    },
  });

export const askLimit = ({ solver, question }: Pick<Subject, "solver" | "question">) =>
  solver.scope("limit").want("chainFrame", {
    question: { ...question, k: Infinity },
    view: "position",
    scale: { fixed: true, log: false },
  });

function absorption(subject: Subject): Markup {
  const { solver, question, shown, shows } = subject;
  const job = shows.answer && solver.want("chainAbsorption", { question: { ...question, k: 0 } });
  const { visits, endings } = (job && answerFor(job, { question: { ...shown, k: 0 } })) || {};
  const part = (title: string, matrix: Matrix | undefined) =>
    matrix &&
    html`<p>${rich(title)}</p>${matrixFigure(subject, matrix)}${matrixCopies(subject, matrix)}`;
  return html`<div id="absorption">${part(text.chain.visits, visits)}${part(text.chain.endings, endings)}</div>`;
}

function matrices(
  screen: ChainScreen,
  subject: Subject,
  { rests, ask, to }: Setting,
): Card | undefined {
  const { menus } = text.rules;
  const showShares = () =>
    setParams(screen, ask === "return" ? {} : { ask: "at", to: to.join() || "none" }, {
      k: Infinity,
      lastK: finiteK(screen.state),
      view: "position",
      herd: false,
    });
  return chainCard(subject, {
    more: () => absorption(subject),
    sharesButton: button(text.end.chain.showShares, showShares),
    cycleButton: (isCycling) =>
      isCycling || rests
        ? button(rests ? menus.neverRest : menus.rest, () =>
            setParams(screen, { rest: rests ? "0" : "1/2" }, { table: undefined }),
          )
        : nothing,
  });
}

export function cards(
  screen: ChainScreen,
  shown: Shown,
  working: () => Markup,
): (Card | undefined | false)[] {
  const [subject, { setting }] = [subjectOf(screen, shown), shown];
  const isReturn = setting.ask === "return";
  const isHeld = isAskedLater(screen, ["matrix"]);
  const held = withoutAnswerIf(isHeld, subject);
  const seen = () => {
    const { seen, standIn } = (!isReturn && findingsOf(subject)?.sample) || {};
    return seen && standIn?.kind !== "earlyShare"
      ? { runs: seen.runs, endings: seen.noted.endings }
      : undefined;
  };
  const words = { ...text.knight.tree, ...text.piece.tree };
  return [
    whyCard(screen, working),
    experiment(screen, subject),
    !isReturn &&
      treeCard(subject, {
        words,
        isLost: () => false,
        isEvent: !isACount(setting),
        isTold: true,
        canUnfold: false,
      }),
    statesCard(screen),
    matrices(withoutAnswerIf(isHeld, screen), held, setting),
    !isReturn && chart(held, setting),
    canStop(setting) && stoppingCard(held, endings(setting), seen),
    displayCard(screen, false),
  ];
}

export function tables(screen: ChainScreen, shown: Shown): Table[] {
  const [subject, { setting, frame }, { open, enlarge }] = [
    subjectOf(screen, shown),
    shown,
    screen.state,
  ];
  const findings = enlarge || open.includes("experiment") ? findingsOf(subject) : undefined;
  const rows = findings && experimentRows(findings);
  return [
    gridTable(frame.heatmap, setting.names.some(Boolean) ? setting.names : []),
    setting.ask === "return" ? [] : seriesTable(screen, isACount(setting) ? "steps" : "chance"),
    rows ? ({ id: "experiment", rows } satisfies Table) : [],
    canStop(setting) ? stoppingTable(screen, endings(setting)) : [],
    chainTable(subject, true),
  ].flat();
}
