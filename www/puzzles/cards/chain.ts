// "The chain and its matrix", for those who teach Markov chains.

import { html, nothing } from "lit-html";
import type { ClassList, Matrix, Mixing } from "#solver";
import type { Card, Markup, Table } from "../../core/puzzle.ts";
import { answerFor } from "../../core/solver.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { segmented } from "../../widgets/controls.ts";
import { progressBar } from "../../widgets/progress.ts";
import { stepChart } from "../../widgets/step-chart.ts";
import { askClasses, classesInWords, classesOn } from "./classes.ts";
import { isSmall, matrixCopies, matrixFigure, matrixTable } from "./matrix.ts";
import { chartDrag, chartHorizon } from "./series.ts";
import type { Asker, Subject } from "./subject.ts";

/** What a tab adds to the card. */
export interface ChainExtras {
  /** What the tab has to add about P. */
  more(matrix: Matrix): Markup;
  /** Shows the long-run shares on the tab's own picture. */
  sharesButton: Markup;
  /** Changes the chain so that it stops going round in a cycle, or changes it back. */
  cycleButton(isCycling: boolean): Markup;
}

/** P itself is part of the rules, but a power of it gives the answer away. */
const showsPower = ({ state, shows }: Asker): boolean => state.power && shows.answer;

function askMatrix({ solver, question }: Asker, power: boolean) {
  const query = { question: power ? question : { ...question, k: 0 }, power };
  return solver.scope(power ? "power" : "P").want("chainMatrix", query);
}

export const askMixing = (subject: Asker) =>
  subject.solver.want("chainMixing", {
    question: { ...subject.question, k: chartHorizon(subject) },
  });

function settling(
  subject: Subject,
  extras: ChainExtras,
  { classes, of }: ClassList,
  mixing: Mixing,
  matrix: Matrix | undefined,
): Markup {
  const { state } = subject;
  const words = text.end.chain;
  const { shares, distances } = mixing;
  const isCycling = of.some((at, state) => shares[state] > 0 && classes[at]?.period > 1);
  const last = distances.length - 1;
  return html`
    <p class="muted">${rich(words.stationary)} ${matrix && isSmall(matrix) ? words.lastRow : nothing}</p>
    <div class="actions">${extras.sharesButton}</div>
    <h3>${words.distance}</h3>
    ${stepChart({ label: words.distance, last, valueAt: (k) => distances[k], y: { min: 0, max: 1 }, step: state.k, drag: chartDrag(subject, last) })}
    ${isCycling ? html`<p id="cycling" class="muted">${words.cycling}</p>` : nothing}
    <div class="actions">
      ${extras.cycleButton(isCycling)}
    </div>`;
}

function body(subject: Subject, extras: ChainExtras): Markup {
  const { shows, shown } = subject;
  const words = text.end.chain;
  const { problem, k } = shown;

  // While a power is being worked out, the last one stays, under its own heading.
  const [plain, job] = [askMatrix(subject, false), askMatrix(subject, showsPower(subject))];
  const latest = job.latest?.query.question.problem === problem ? job.latest : undefined;
  const [matrix, single] = [
    job.failure ? undefined : latest?.answer,
    answerFor(plain, { question: { problem, k: 0 } }),
  ];
  const classes = shows.answer ? classesOn(subject, shown) : undefined;
  const mixed = shows.answer ? askMixing(subject).latest : undefined;
  const mixing = mixed?.query.question.problem === problem ? mixed.answer : undefined;
  const shares =
    mixing &&
    matrix?.states.map(
      (it) =>
        format.localised(mixing.fractions?.[it] ?? "") || format.bounded(mixing.shares[it], 3, 1),
    );
  const power = latest?.query.question.k ?? k;
  const about = !showsPower(subject)
    ? words.oneMove
    : power === Infinity || (subject.isEndless && k < Infinity)
      ? words.average
      : words.power(power);
  const failure = (shows.answer && askClasses(subject).failure) || undefined;
  return html`
    <p class="muted">${job.failure ?? about}</p>
    ${matrix ? [matrixFigure(subject, matrix, shares), matrixCopies(subject, matrix)] : nothing}
    ${progressBar(job.progress)}
    ${failure && html`<p class="muted">${failure}</p>`}
    ${classes && classesInWords(subject, classes)} ${single && extras.more(single)}
    ${classes && mixing && settling(subject, extras, classes, mixing, matrix)}`;
}

export function chainCard(subject: Subject, extras: ChainExtras): Card | undefined {
  const { state, update, shows } = subject;
  const words = text.end.chain;
  const power = subject.isEndless ? words.inTheEnd : `P${format.superscript(state.k)}`;
  const choice = segmented(
    words.matrix,
    { single: "P", power },
    state.power ? "power" : "single",
    (it) => update({ power: it === "power" }),
  );
  return {
    id: "chain",
    title: words.title,
    actions: shows.answer ? choice : nothing,
    body: () => body(subject, extras),
  };
}

export function chainTable(
  subject: Subject,
  isOnScreen = subject.state.open.includes("chain"),
): Table[] {
  const matrix = isOnScreen && askMatrix(subject, showsPower(subject)).answer;
  return matrix ? [matrixTable(subject, matrix)] : [];
}
