// "The chain and its matrix", for those who teach Markov chains.

import { html, nothing } from "lit-html";
import type { Matrix, Mixing, SquareClasses } from "#solver";
import type { Markup, Table } from "../../../core/puzzle.ts";
import { answerFor } from "../../../core/solver.ts";
import { asCsv } from "../../../text/csv.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { button, card, segmented } from "../../../widgets/controls.ts";
import { copyButton } from "../../../widgets/copy.ts";
import { progressBar } from "../../../widgets/progress.ts";
import { stepChart } from "../../../widgets/step-chart.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import { chartDrag, chartHorizon } from "../cards/chart.ts";
import { fold } from "../cards/fold.ts";
import { change, setParams, withK } from "../rules/change.ts";
import { isEndless, onBoard } from "../setting.ts";
import { askClasses, classesInWords, classesOn } from "./classes.ts";
import { diagram } from "./diagram.ts";
import { asLatex, isSmall, matrixFigure, matrixTable } from "./matrix.ts";

/** P itself is part of the rules, but a power of it gives the answer away. */
const showsPower = ({ state, shows }: WalkScreen): boolean => state.power && shows.answer;

function askMatrix({ solver, question }: WalkScreen, power: boolean) {
  const query = { question: power ? question : { ...question, k: 0 }, power };
  return solver.scope(power ? "power" : "P").want("walkMatrix", query);
}

export const askMixing = (screen: WalkScreen) =>
  screen.solver.want("walkMixing", { question: { ...screen.question, k: chartHorizon(screen) } });

function settling(
  screen: WalkScreen,
  { classes, of }: SquareClasses,
  mixing: Mixing,
  matrix: Matrix | undefined,
): Markup {
  const { state, setting } = screen;
  const words = text.end.chain;
  const { shares, distances } = mixing;
  const isCycling = of.some((at, square) => shares[square] > 0 && classes[at]?.period > 1);
  const last = distances.length - 1;
  const onTheBoard = () =>
    change(screen, (now) => ({ ...withK(now, Infinity), view: "position", isDrawing: false }));
  return html`
    <p class="muted">${rich(words.stationary)} ${matrix && isSmall(matrix) ? words.lastRow : nothing}</p>
    <div class="actions">${button(words.showShares, onTheBoard)}</div>
    <h3>${words.distance}</h3>
    ${stepChart({ label: words.distance, last, valueAt: (k) => distances[k], y: { min: 0, max: 1 }, step: state.k, drag: chartDrag(screen, last) })}
    ${isCycling ? html`<p id="cycling" class="muted">${words.cycling}</p>` : nothing}
    <div class="actions">
      ${isCycling || setting.rest ? button(setting.rest ? text.rules.menus.neverRest : text.rules.menus.rest, () => setParams(screen, { rest: setting.rest ? 0 : "1/2" })) : nothing}
    </div>`;
}

function body(screen: WalkScreen, shown: Shown): Markup {
  const { state, shows } = screen;
  const { setting } = shown;
  const words = text.end.chain;
  const { problem, k } = shown.query.question;
  const own = { ...screen, setting };
  const lit = onBoard(state.cursor, setting) ?? onBoard(state.pin, setting) ?? setting.start;

  // While a power is being worked out, the last one stays, under its own heading.
  const [plain, job] = [askMatrix(screen, false), askMatrix(screen, showsPower(screen))];
  const latest = job.latest?.query.question.problem === problem ? job.latest : undefined;
  const [matrix, single] = [
    job.failure ? undefined : latest?.answer,
    answerFor(plain, { question: { problem, k: 0 } }),
  ];
  const classes = shows.answer ? classesOn(screen, shown) : undefined;
  const mixed = shows.answer ? askMixing(screen).latest : undefined;
  const mixing = mixed?.query.question.problem === problem ? mixed.answer : undefined;
  const shares =
    mixing &&
    matrix?.states.map((it) => mixing.shares.at(it ? it.y * setting.size.width + it.x : -1) ?? 0);
  const power = latest?.query.question.k ?? k;
  const about = !showsPower(screen)
    ? words.oneMove
    : isEndless(setting, power)
      ? words.average
      : words.power(power);
  const copies = (matrix: Matrix) => html`
    <div class="actions">
      ${copyButton(words.copyCsv, () => asCsv(matrixTable(setting, matrix)))}
      ${copyButton(words.copyLatex, () => asLatex(matrix))}
    </div>`;
  const failure = (shows.answer && askClasses(screen).failure) || undefined;
  return html`
    <p class="muted">${job.failure ?? about}</p>
    ${matrix ? [matrixFigure(own, matrix, lit, shares), copies(matrix)] : nothing}
    ${progressBar(job.progress)} ${single && diagram(setting, single, lit)}
    ${failure && html`<p class="muted">${failure}</p>`}
    ${classes && classesInWords(setting, classes)}
    ${classes && mixing && settling(own, classes, mixing, matrix)}`;
}

export function chainCard(screen: WalkScreen, shown: Shown): Markup {
  const { state, update, shows, setting } = screen;
  if (setting.ask === "empty") return nothing;
  const words = text.end.chain;
  const power = isEndless(setting, state.k) ? words.inTheEnd : `P${format.superscript(state.k)}`;
  const choice = segmented(
    words.matrix,
    { single: "P", power },
    state.power ? "power" : "single",
    (it) => update({ power: it === "power" }),
  );
  return card({
    id: "chain",
    title: words.title,
    actions: state.open.includes("chain") && shows.answer ? choice : nothing,
    body: () => body(screen, shown),
    fold: fold(screen, "chain"),
  });
}

export function chainTable(screen: WalkScreen): Table[] {
  const isOpen = screen.setting.ask !== "empty" && screen.state.open.includes("chain");
  const matrix = isOpen && askMatrix(screen, showsPower(screen)).answer;
  return matrix ? [matrixTable(screen.setting, matrix)] : [];
}
