// A square as a sum over its moves, beside a small board of the step that the sum uses.

import { html, nothing } from "lit-html";
import type { Decimal, SumOverMoves, Term, WhyQuery } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { quoted, rich } from "../../../text/rich.ts";
import { hasUnit } from "../../../widgets/heatmap.ts";
import { formula } from "../../cards/formula.ts";
import type { WalkScreen } from "../asking.ts";
import { equalsSign, notationOf, relation, writeApart, writeChance } from "../marks.ts";
import {
  groundAt,
  isACount,
  isEndless,
  isKnights,
  isStrip,
  nameOf,
  type Setting,
  settingOf,
  squareAt,
} from "../setting.ts";
import type { WalkState } from "../state.ts";
import { previousBoard } from "./previous.ts";

/** Why a square has its number without any sum, if it does. */
function plainReason({ view, square, question }: WhyQuery, setting: Setting, why: SumOverMoves) {
  const [own, words] = [text.knight.why, text.piece.why];
  const [place, start] = [square, setting.start].map((it) => quoted(nameOf(setting, it)));
  const ground = groundAt(setting, square);
  const isAhead = view === "survival";
  if (ground === "wall") return words.wall(place);
  if (ground === "hole" && view !== "position" && view !== "follow") return words.hole(place);
  if (ground === "flag" && isAhead && setting.ask !== "return") return words.flag(place);
  if (why.value.mantissa === Infinity)
    return text.end.why[setting.ask === "return" ? "neverReturns" : "neverStops"](place);
  if (question.k > 0 || isEndless(setting, question.k))
    return why.terms.length > 0 ? undefined : words.unreached(place);
  if (isKnights(setting)) return isAhead ? own.atFirst(place) : own.atStart(start);
  return isAhead ? words.atFirst(place) : words.atStart(start);
}

function sentence({ view, square, question }: WhyQuery, setting: Setting, why: SumOverMoves) {
  const [own, words] = [text.knight.why, text.piece.why];
  const [place, left] = [quoted(nameOf(setting, square)), question.k - 1];
  const falling = why.terms.filter(({ falls }) => falls).length;
  const fall = falling > 0 ? words.falls : "";
  const canStay = why.terms.some(({ at, onBoard }) => onBoard && same(squareAt(at), square));
  if (isEndless(setting, question.k)) {
    if (view !== "survival") return text.end.why[canStay ? "staying" : "position"](place);
    const { ask } = setting;
    const kind = ask === "time" || ask === "return" ? ask : "average";
    return `${text.end.why[kind](place)} ${fall}`;
  }
  if (view !== "survival" && canStay)
    return words[why.terms.length > 1 ? "staying" : "onlyStaying"](place, left);
  if (view !== "survival") return (isKnights(setting) ? own : words).position(place, left);
  if (isKnights(setting)) return own.survival(place, left, falling);
  const sum = (setting.ask === "time" ? words.time : words.average)(place, left);
  return `${sum} ${fall}`;
}

const isAlike = ({ value }: Term, own: Decimal): boolean =>
  value.exponent === own.exponent && Math.abs(value.mantissa - own.mantissa) <= 1e-9 * own.mantissa;

export function sumWorking(screen: WalkScreen, query: WhyQuery, why: SumOverMoves): Markup {
  const { state, shows } = screen;
  const setting = settingOf(query.question.problem);
  const reason = plainReason(query, setting, why);
  if (reason) return html`<p>${rich(reason)}</p>`;
  const isAhead = query.view === "survival";
  const isTold = !screen.held.beyond || shows.asked?.now.asks === "firstMove";
  const hasBayes = state.pin && shows.answer && isTold && isAhead && setting.ask === "survive";
  const isOwn = (it: Term) =>
    isEndless(setting, query.question.k) &&
    isAlike(it, why.value) &&
    same(squareAt(it.at), query.square);
  const terms = why.terms.map((it) => ({ ...it, isOwn: isOwn(it) }));
  const others = terms.filter((it) => !it.isOwn && it.value.mantissa > 0);
  // Where all that the sum uses is its own result, it explains nothing, and would give that away.
  if (
    (shows.asked || !shows.answer) &&
    others.length > 0 &&
    others.every((it) => isAlike(it, why.value))
  )
    return html`<p class="muted">${rich(sentence(query, setting, why))}</p>`;
  const hasBoard = shows.answer || !terms.some((it) => it.isOwn);
  return html`
    ${hasBoard ? previousBoard(query, setting, why, notationOf(state)) : nothing}
    <p class="muted">${rich(sentence(query, setting, why))}</p>
    ${shows.sum ? sum(screen, { ...why, terms }, setting, isAhead) : nothing}
    ${hasBayes ? firstMove(screen, why, setting) : nothing}`;
}

function sum(
  { state, shows }: WalkScreen,
  why: SumOverMoves,
  setting: Setting,
  isAhead: boolean,
): Markup {
  const { terms, previous, value } = why;
  const isTime = isAhead && isACount(setting);
  // The terms are in the units of the small board, where there is one.
  const exponent =
    isStrip(setting) ||
    terms.some((it) => "isOwn" in it && it.isOwn) ||
    !hasUnit(previous, notationOf(state))
      ? 0
      : previous.exponent;
  const write = (it: Decimal) => (isTime ? format.amount(it, 2) : writeChance(state, it));
  const values = terms.map((it) => it.value);
  // Whole percentages lead to the headline's own digits, where those are exact.
  const isInFull =
    !isTime &&
    notationOf(state) === "percent" &&
    equalsSign(state, values) + equalsSign(state, [value], 4) === "==";
  const sign = isInFull ? "=" : equalsSign(state, [value, ...values], isTime ? 2 : undefined);
  const written = isInFull ? format.percent(value, 2) : write(value);
  const result = relation(sign, shows.answer ? written : "?");
  return [
    formula({ terms, isTime, exponent, write, result }),
    shows.answer ? amongSurvivors(state, why) : nothing,
  ];
}

function amongSurvivors(state: WalkState, { value, given }: SumOverMoves): Markup {
  if (!given) return nothing;
  const [survival, share] = given;
  const [sign, result] = relation(equalsSign(state, [value, ...given]), writeChance(state, share));
  const quotient = writeApart(state, value, survival).join(" ÷ ");
  return html`<p>${rich(text.knight.why.given(`${quotient} ${sign} **${result}**`))}</p>`;
}

/** Bayes' rule read off the same sum: each term's share is the chance that a survivor began so. */
export function likeliestFirstMoves({ terms }: SumOverMoves): Term[] {
  const most = Math.max(...terms.map(({ share }) => share));
  return terms.filter(({ share }) => share >= most * (1 - 1e-9));
}

function firstMove({ state }: WalkScreen, why: SumOverMoves, setting: Setting): Markup {
  const likeliest = likeliestFirstMoves(why);
  const [term] = likeliest;
  const ends = why.terms.filter(({ onBoard }) => onBoard).map(({ at }) => at.join());
  // Where two moves end alike, the likeliest move does not tell the likeliest square.
  if (term.share === 0 || likeliest.length > 8 || new Set(ends).size < ends.length) return nothing;
  const places = likeliest.map(({ at }) => nameOf(setting, squareAt(at)));
  const [value, own] = [term.value, why.value].map((it) => writeChance(state, it));
  const quotient = isKnights(setting)
    ? `${value} ÷ (${term.chance.outOf} × ${own})`
    : `${format.localised(term.written)} × ${value} ÷ ${own}`;
  const division = [quotient, ...relation("≈", format.percent(term.share, 1))].join(" ");
  return html`<p class="muted">${text.knight.why.firstMove(places, division)}</p>`;
}
