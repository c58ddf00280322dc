// What a student would write: the paths that count, or an equation for each state.

import { html, nothing } from "lit-html";
import type { ChainWhy, Equation, Stride, WrittenChance } from "#solver";
import type { Card, Markup } from "../../core/puzzle.ts";
import { answerFor } from "../../core/solver.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { toggle } from "../../widgets/controls.ts";
import { writeAnswer } from "../cards/display.ts";
import { isEndless, nameOf } from "./setting.ts";
import type { ChainScreen, Shown } from "./state.ts";

const MOST_TERMS = 8;

/** `result` is the answer with its sign, such as "= 1/4", once that may be shown. */
interface Working {
  screen: ChainScreen;
  shown: Shown;
  why: ChainWhy;
  result: string;
}

const line = (contents: Markup): Markup => html`<p class="formula">${contents}</p>`;
const unbroken = (parts: unknown[]): string => parts.join("\u00a0×\u00a0");
const factor = ({ chance = "1" }: Stride): string => format.localised(chance);

function sumOf(terms: Markup[]): Markup {
  const first = terms.slice(0, MOST_TERMS).map((it, at) => [at ? " + " : "", it]);
  return terms.length > 0 ? [first, terms.length > MOST_TERMS ? " + …" : ""] : "0";
}

function paths({ screen, shown: { setting }, result }: Working, all: Stride[][]): Markup {
  const product = (path: Stride[]) =>
    unbroken(path.filter(({ chance }) => chance).map(factor)) || "1";
  const row = (path: Stride[]) => html`
    <tr><td>${path.map(({ state }) => nameOf(setting, state)).join(" → ")}</td><td>${screen.shows.sum ? product(path) : ""}</td></tr>`;
  return html`
    <p class="muted">${all.length > 0 ? text.chain.why.paths : text.chain.why.noPath}</p>
    <table class="paths">${all.map(row)}</table>
    ${screen.shows.sum && all.length > 0 ? line(html`${sumOf(all.map(product))} <b>${result}</b>`) : nothing}`;
}

function equations(
  { screen: { shows, state }, shown: { setting, query }, why, result }: Working,
  isOfAnswer: boolean,
): Markup {
  const [words, { k }, { ask, starts, to }] = [text.chain.why, query.question, setting];
  const [isEnd, isTime] = [isEndless(setting, k), ask === "time" && !why.isForward];
  const letter = why.isForward ? (isEnd ? "π" : "p") : isTime ? "t" : "h";
  const symbol = (state: number, step = k) =>
    html`<span class="symbol"><i>${letter}</i><sub>${isEnd ? "" : step}</sub>(${nameOf(setting, state)})</span>`;
  const written = ({ fraction, decimal }: WrittenChance) => {
    if (fraction) return fraction === "inf" ? format.whole(Infinity) : format.localised(fraction);
    return isTime ? format.amount(decimal, 2) : writeAnswer(state, decimal);
  };
  const equals = (value: WrittenChance) => `${value.fraction ? "=" : "≈"}\u00a0${written(value)}`;
  // One equation after k steps ends in the answer itself.
  const isAlone = isOfAnswer && !isEnd && (why.isForward ? to : starts).length === 1;
  const equation = ({ state, terms }: Equation) => {
    const own = why.now[state];
    const isPlain =
      terms.every((it) => it.state === state) ||
      (isEnd && [0, Infinity].includes(own.decimal.mantissa));
    if (isPlain)
      return line([
        symbol(state),
        " ",
        shows.answer || !starts.includes(state) ? equals(own) : "= ?",
      ]);
    const sum = (term: (it: Stride) => Markup) => [
      " = ",
      isTime ? "1 + " : "",
      sumOf(terms.map(term)),
    ];
    const numbers =
      isEnd || !shows.sum
        ? nothing
        : [
            sum((it) => unbroken([factor(it), written(why.before[it.state])])),
            " ",
            isAlone ? html`<b>${result}</b>` : shows.answer ? equals(own) : "= ?",
          ];
    return line([
      symbol(state),
      sum((it) => [it.chance === "1" ? "" : `${factor(it)}\u00a0`, symbol(it.state, k - 1)]),
      numbers,
    ]);
  };
  const solved = () =>
    why.equations.map(({ state }, at) => [
      at ? ", " : "",
      symbol(state),
      " ",
      equals(why.now[state]),
    ]);
  const weighed = (state: number) =>
    starts.length > 1
      ? [format.localised(setting.weights[state]), "\u00a0", symbol(state)]
      : symbol(state);
  const total = why.isForward
    ? sumOf(to.map((it) => symbol(it)))
    : starts.length > 1
      ? [
          "(",
          sumOf(starts.map(weighed)),
          ") ÷ (",
          sumOf(starts.map((it) => format.localised(setting.weights[it]))),
          ")",
        ]
      : weighed(starts[0]);
  const about = why.isForward
    ? isEnd
      ? words.balance
      : words.lastStep
    : isTime
      ? words.time
      : words.firstStep;
  return html`
    <p class="muted">${about} ${ask === "return" ? words.return : ""}</p>
    ${!isEnd || shows.sum ? why.equations.map(equation) : nothing}
    ${isEnd && shows.answer ? line([words.solution, " ", solved()]) : nothing}
    ${isOfAnswer && !isAlone && shows.sum ? line([ask === "return" ? "1 ÷ " : "", total, " ", html`<b>${result}</b>`]) : nothing}`;
}

/** Of the state that is pinned or being edited, or else of the answer. */
export function working(screen: ChainScreen, shown: Shown, result: string): Markup {
  const { state, solver, question, shows } = screen;
  const own = shows.asked?.now.asks === "answer" ? undefined : state.pin;
  const explained = [state.chosen, own].find(
    (it) => it !== undefined && it < screen.setting.states.length,
  );
  const job = solver.want("chainWhy", { question, view: state.view, state: explained });
  const why = answerFor(job, { question: shown.query.question });
  const all = why && { screen, shown, why, result: shows.answer ? result : "= ?" };
  return (
    all &&
    html`<div class="chain-why">${why.paths ? paths(all, why.paths) : equations(all, explained === undefined)}</div>`
  );
}

export function whyCard(screen: ChainScreen, body: () => Markup): Card | false {
  const { state, update, shows } = screen;
  const pinned = state.pin ?? state.chosen;
  const setPin = (on: boolean) => update({ pin: on ? pinned : undefined });
  const actions =
    pinned === undefined ? nothing : toggle(text.chain.why.pin, state.pin !== undefined, setPin);
  return (
    shows.previous && {
      id: "why",
      title: text.draws.why.title,
      actions,
      body,
      isPinned: !shows.answer,
    }
  );
}
