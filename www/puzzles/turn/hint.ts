// What is said under an exercise: how to do it, how far it has got, or what is wrong with a cell.

import { html, nothing } from "lit-html";
import type { CellTerm, ExerciseCell } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { wordsFor } from "../../text/refusal.ts";
import { button } from "../../widgets/controls.ts";
import { needsHelp, SIGNS } from "./cell.ts";
import type { Desk } from "./state.ts";

/** In the student's own numbers, so that it gives no other cell away. */
function sumOf({ exercise, typed }: Desk, { terms, over }: ExerciseCell): string {
  const number = (at: number) =>
    exercise.cells[at].isGiven
      ? format.numeral(exercise.cells[at].written)
      : typed[at]?.trim() || "□";
  const product = ({ factors, cells }: CellTerm) =>
    [...factors.map(format.numeral), ...cells.map(number)].join(" × ") || "1";
  const bracketed = (all: string[]) => (all.length > 1 ? `(${all.join(" + ")})` : all.join());
  const [{ factors }] = terms;
  const isAlike =
    terms.length > 1 &&
    factors.length === 1 &&
    terms.every((it) => it.cells.length > 0 && it.factors.join() === factors[0]);
  if (isAlike)
    return `${format.numeral(factors[0])} × ${bracketed(terms.map((it) => product({ ...it, factors: [] })))}`;
  if (over.length > 0) return `${bracketed(terms.map(product))} ÷ ${bracketed(over.map(number))}`;
  return terms.map(product).join(" + ").replaceAll("+ −1 × ", "− ").replaceAll("+ −", "− ");
}

function help(desk: Desk, own: ExerciseCell, at: number): Markup {
  const words = text.turn;
  const { part, terms, sources, slip } = own;
  const from =
    part === "branch" || part === "inner"
      ? words.from[part]
      : sources.length > 0
        ? words.from.lit
        : words.from.nowhere;
  const more = desk.attention?.showsSum
    ? html`<b id="cell-sum">${sumOf(desk, own)} =&nbsp;?</b>`
    : button(words.showSum, () => desk.attend({ at, showsSum: true }), { id: "show-sum" });
  return html`${slip ? text.marks.slips[slip] : ""} ${from} ${terms.length > 0 ? more : nothing}`;
}

export function hint(desk: Desk): Markup {
  const {
    exercise: { cells, form = "step" },
    attention,
    shows,
    typed,
  } = desk;
  const [words, blanks] = [text.turn, cells.filter((it) => !it.isGiven)];
  const own = attention && !shows.answer ? cells[attention.at] : undefined;
  const right = blanks.filter(({ mark }) => mark === "right").length;
  if (own?.fault) return wordsFor(own.fault);
  if (attention && own?.mark && own.mark !== "right")
    return html`<b>${SIGNS[own.mark]} ${words.marks[own.mark](typed[attention.at])}</b> ${needsHelp(own) ? help(desk, own, attention.at) : nothing}`;
  if (blanks.some(({ mark }) => mark))
    return html`<b>${right === blanks.length ? words.allRight : words.progress(right, blanks.length)}</b>`;
  const { whole = 1 } = cells[0];
  if (shows.answer) return words.key;
  return form === "table" && whole > 1 ? words.counts(whole) : words.how[form];
}
