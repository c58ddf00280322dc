// The answer in the classroom's arithmetic: counting, the complement, branches, bars, the two-way table.

import { groups, range, sum } from "d3-array";
import { html, nothing } from "lit-html";
import type { Decimal, DrawsAnswer, DrawsSpread, Phrase, Product } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { answerFor } from "../../../core/solver.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { statement } from "../question/sentence.ts";
import type { Setting } from "../setting.ts";
import type { DrawsScreen, Shown } from "../state.ts";

const MOST_TERMS = 8;

export const writeAnswer = (
  { isEvent }: Setting,
  value: Decimal | number,
  like?: number,
): string => (isEvent ? format.percent(value, 2, like) : format.amount(value, 2));

/** Whether two decimals of a percentage, or of an average, say it all. */
function isRound(value: Decimal | number, isChance = true): boolean {
  const digits = format.toNumber(value) * (isChance ? 1e4 : 100);
  return (
    Math.abs(digits - Math.round(digits)) < 1e-9 &&
    (Math.abs(digits) > 0.5 || format.toDecimal(value).mantissa === 0)
  );
}

/** The working, and the answer that it comes to. */
function line(
  { shows }: DrawsScreen,
  { setting, frame }: Shown,
  working: string,
  isExact = true,
): Markup {
  const value = frame.answer?.value ?? 0;
  const written = writeAnswer(setting, value);
  const [sign, result] = /^[<>]/.test(written)
    ? [written[0], written.slice(1)]
    : [isExact && isRound(value, setting.isEvent) ? "=" : "≈", written];
  return html`<p class="formula">${working} ${shows.answer ? sign : "="}&nbsp;<b>${shows.answer ? result : "?"}</b></p>`;
}

const note = (words: string): Markup => html`<p class="muted">${rich(words)}</p>`;

/** A long list keeps its ends. */
const shortened = (items: string[], most: number): string[] =>
  items.length > most ? [...items.slice(0, most - 3), "…", items[items.length - 1]] : items;

function product({ paths, factors }: Product): string {
  const alike = groups(
    factors,
    ({ ways, outOf }) => `${format.whole(ways)}/${format.whole(outOf)}`,
  );
  const powers = alike.map(([ratio, { length }]) =>
    length > 1 ? `(${ratio})${format.superscript(length)}` : ratio,
  );
  const count = paths < 1e15 ? format.whole(paths) : format.scientific(paths, 4);
  return [...(paths > 1 || powers.length === 0 ? [count] : []), ...shortened(powers, 6)].join(
    " × ",
  );
}

const sumOf = (products: Product[]): string => products.map(product).join(" + ") || "0";
const bracketed = (products: Product[]): string =>
  products.length > 1 ? `(${sumOf(products)})` : sumOf(products);

function branches(screen: DrawsScreen, shown: Shown): Markup | undefined {
  const words = text.draws.why;
  const job = screen.solver.want("drawsWorking", { question: screen.question });
  const { happens, fails } = answerFor(job, { question: shown.query.question }) ?? {};
  const isExact = [...(happens ?? []), ...(fails ?? [])].every(({ paths }) => paths < 1e15);
  if (shown.setting.given)
    return happens && fails && happens.length + fails.length <= 3 && !shown.frame.sequences
      ? [
          note(words.bayes),
          line(screen, shown, `(${sumOf(happens)}) ÷ (${sumOf([...happens, ...fails])})`, isExact),
        ]
      : undefined;
  if (fails && fails.length > 0 && (!happens || fails.length < happens.length))
    return [note(words.complement), line(screen, shown, `1 − ${bracketed(fails)}`, isExact)];
  return happens && [note(words.branches), line(screen, shown, sumOf(happens), isExact)];
}

function spreadOf(
  { solver, question }: DrawsScreen,
  { frame, query }: Shown,
): DrawsSpread | undefined {
  if (frame.view === "draws") return frame.spread;
  const job = solver.scope("bars").want("drawsFrame", { question, view: "draws" });
  return answerFor(job, { question: query.question })?.spread;
}

function bars(screen: DrawsScreen, shown: Shown): Markup {
  const [spread, { isEvent }, words] = [spreadOf(screen, shown), shown.setting, text.draws.why];
  if (!spread || (!isEvent && spread.span > 1)) return note(isEvent ? words.states : words.linear);
  const { values, chances, counted, rest } = spread;
  const used = range(values.length).filter((at) => (isEvent ? counted : chances)[at] > 0);
  const term = (at: number) =>
    isEvent
      ? format.percent(counted[at])
      : `${format.numeral(values[at])}\u00a0×\u00a0${format.percent(chances[at])}`;
  // The largest terms say most about the sum.
  const largest = [...used].sort((a, b) => chances[b] - chances[a]).slice(0, MOST_TERMS);
  const isWhole = used.length <= MOST_TERMS && rest < 1e-9;
  const terms = [...used.filter((at) => largest.includes(at)).map(term), ...(isWhole ? [] : ["…"])];
  const isExact = isWhole && used.every((at) => isRound((isEvent ? counted : chances)[at]));
  // One bar is the answer itself, and no working for it.
  if (isEvent && used.length === 1) return note(words.states);
  return [
    note(isEvent ? words.bars : words.weighted),
    line(screen, shown, terms.join(" + ").replaceAll("+ −", "− ") || "0", isExact),
  ];
}

function twoWay(screen: DrawsScreen, shown: Shown, answer: DrawsAnswer, given: Phrase): Markup {
  const [{ setting, frame }, words] = [shown, text.draws.why];
  const cells = answer.table.map((row) => row.map(format.toNumber));
  const written = (chance: number) =>
    frame.sequences ? format.whole(chance * frame.sequences) : format.percent(Math.min(1, chance));
  const row = (name: string, [no, yes]: number[], kind = "") => html`
    <tr class=${kind}><th scope="row">${name}</th>${[yes, no, yes + no].map((it) => html`<td>${written(it)}</td>`)}</tr>`;
  const [no, yes] = answer.table[1];
  const quotient = frame.sequences
    ? `${written(cells[1][1])} ÷ ${written(sum(cells[1]))}`
    : `${format.percent(yes)} ÷ (${format.percent(yes)} + ${format.percent(no)})`;
  const verdict = answer.areIndependent ? words.independent : words.dependent;
  const reversed = answer.reversed ? words.reversed(format.percent(answer.reversed)) : "";
  return html`
    <table id="two-way">
      <tr><td></td>${[statement(setting, setting.ask), words.otherwise, words.all].map((it) => html`<th scope="col">${it}</th>`)}</tr>
      ${row(statement(setting, given), cells[1], "given")} ${row(words.otherwise, cells[0])}
      ${row(
        words.all,
        [0, 1].map((at) => cells[0][at] + cells[1][at]),
      )}
    </table>
    ${line(screen, shown, quotient, Boolean(frame.sequences) || (isRound(yes) && isRound(no)))}
    ${screen.shows.answer && !screen.held.picture ? note(`${words.alone(format.percent(answer.alone))} ${verdict} ${reversed}`) : nothing}`;
}

export function working(screen: DrawsScreen, shown: Shown): Markup {
  const { setting, frame } = shown;
  const [{ answer, sequences }, words] = [frame, text.draws.why];
  if (!screen.shows.sum) return note(setting.given ? words.hintGiven : words.hint);
  if (!answer?.value || answer.value.mantissa === Infinity) return note(whyNone(answer));
  if (!setting.isEvent) return bars(screen, shown);
  if (setting.given) return [twoWay(screen, shown, answer, setting.given), branches(screen, shown)];
  const count =
    sequences &&
    `${format.whole(format.toNumber(answer.value) * sequences)} ÷ ${format.whole(sequences)}`;
  const counting = count && [note(words.counting), line(screen, shown, count)];
  const products = branches(screen, shown);
  const hasSeveralBars = (frame.spread?.counted.filter(Boolean).length ?? 0) > 1;
  return [
    products ?? nothing,
    !products || hasSeveralBars ? bars(screen, shown) : nothing,
    counting || nothing,
  ];
}

/** Why there is no finite answer. */
export function whyNone(answer: DrawsAnswer | undefined): string {
  const words = text.draws.none;
  return answer ? words[answer.whyNone ?? "infinite"] : words.tooMany;
}
