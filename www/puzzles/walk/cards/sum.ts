// A square as a sum over its jumps, beside a small board of the step that the sum uses.

import { html, nothing, svg } from "lit-html";
import type { Decimal, Heatmap, Size, Square, SumOverMoves, Term, WhyQuery } from "#solver";
import type { Markup, Stages } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { arrow } from "../../../widgets/arrow.ts";
import type { Geometry } from "../../../widgets/board.ts";
import { heatmap, valueAt } from "../../../widgets/heatmap.ts";
import { knight } from "../../../widgets/knight.ts";
import { textAt } from "../../../widgets/text-at.ts";
import type { WalkScreen } from "../asking.ts";
import { unitNote } from "../marks.ts";

const squareOf = ({ jump }: Term, { x, y }: Square): Square => ({ x: x + jump.dx, y: y + jump.dy });

/** How far the small board reaches from the square in its middle. */
const reachOf = ({ size }: Heatmap): number => (size.width - 1) / 2;

/** A term's value in the small board's units. */
function previousValue({ previous }: SumOverMoves, term: Term): Decimal {
  const reach = reachOf(previous);
  return valueAt(previous, squareOf(term, { x: reach, y: reach }));
}

export function sumWorking(
  { state, shows }: WalkScreen,
  query: WhyQuery,
  why: SumOverMoves,
): Markup {
  const {
    view,
    square,
    question: { k, ask },
  } = query;
  const words = text.knight.why;
  const place = format.place(square);
  const isSurvival = view === "survival";
  if (k === 0) {
    const start = format.place("start" in ask ? ask.start : square);
    return html`<p>${isSurvival ? words.atFirst(place) : words.atStart(start)}</p>`;
  }
  const falling = why.terms.filter(({ onBoard }) => !onBoard).length;
  const sentence = isSurvival
    ? words.survival(place, k - 1, falling)
    : words.position(place, k - 1);
  return html`
    ${previousBoard(query, why)}
    <p class="muted">${rich(sentence)}</p>
    ${shows.sum ? formula(why, shows) : nothing}
    ${state.pin && shows.answer && isSurvival ? firstMove(why, square) : nothing}`;
}

function formula(why: SumOverMoves, shows: Stages): Markup {
  const {
    terms,
    average,
    given,
    previous: { exponent },
  } = why;
  const term = (term: Term, index: number) => {
    const value = previousValue(why, term).mantissa;
    const written = exponent === 0 ? format.chance(value) : format.bounded(value, 2);
    return html`${index ? " + " : ""}<span class=${term.onBoard ? "" : "off"}>${written}</span>`;
  };
  const unit = exponent === 0 ? "" : ` × ${format.powerOfTen(exponent)}`;
  const result = shows.answer ? format.chance(average) : "?";
  const [survival, share] = given?.map((chance) => format.chance(chance)) ?? [];
  const division = given && shows.answer && text.knight.why.given(result, survival, share);
  return html`
    <p class="formula">
      (${terms.map(term)})${unit} ÷&nbsp;${terms[0].chance.outOf} =&nbsp;<b>${result}</b>
    </p>
    ${division ? html`<p>${rich(division)}</p>` : nothing}`;
}

/** Bayes' rule read off the same sum: each term's share is the chance that a survivor began so. */
export function likeliestFirstMoves({ terms }: SumOverMoves): Term[] {
  const most = Math.max(...terms.map(({ share }) => share));
  return terms.filter(({ share }) => share >= most * (1 - 1e-9));
}

function firstMove(why: SumOverMoves, square: Square): Markup {
  const likeliest = likeliestFirstMoves(why);
  const [term] = likeliest;
  if (term.share === 0) return nothing;
  const places = likeliest.map((each) => format.place(squareOf(each, square)));
  const sum = `${term.chance.outOf} × ${format.chance(why.average)}`;
  const value = format.chance(previousValue(why, term));
  const division = `${value} ÷ (${sum}) = ${format.percent(term.share, 1)}`;
  return html`<p class="muted">${text.knight.why.firstMove(places, division)}</p>`;
}

/** Covers what lies off the board: the figure's frame, less the part of the board within it. */
function offBoardCover(geometry: Geometry, size: Size): Markup {
  const { x, y, left, top, width, height, origin, columns, rows } = geometry;
  const [west, east] = [Math.max(0, origin.x), Math.min(size.width, origin.x + columns)];
  const [south, north] = [Math.max(0, origin.y), Math.min(size.height, origin.y + rows)];
  const corner = `${x(west - 0.5)} ${y(south - 0.5)}`;
  const board = `M${corner}H${x(east - 0.5)}V${y(north - 0.5)}H${x(west - 0.5)}z`;
  return svg`
    <path class="off-board" d="M${left} ${top}h${width}v${height}H${left}z${board}" />
    <path class="edge" d=${board} />`;
}

/** Survival looks ahead, to where each jump ends. Position looks back, to where it began. */
function termMarks(geometry: Geometry, { view, square }: WhyQuery, term: Term): Markup {
  const other = squareOf(term, square);
  const isAhead = view === "survival";
  const [from, to] = isAhead ? [square, other] : [other, square];
  if (term.onBoard) return arrow(geometry, from, to, "fine", 0.48);
  const [x, y] = [geometry.x(other.x), geometry.y(other.y)];
  return [
    isAhead ? arrow(geometry, from, to, "fine falls", 0.48) : nothing,
    textAt(x, y, text.knight.why.off, "off"),
  ];
}

function previousBoard(query: WhyQuery, { previous, terms }: SumOverMoves): Markup {
  const {
    view,
    square,
    question: { rules, k },
  } = query;
  const words = text.knight.why;
  const label = (view === "survival" ? words.withMovesLeft : words.afterMoves)(k - 1);
  const reach = reachOf(previous);
  const figure = heatmap({
    heatmap: previous,
    label,
    numbers: "decimal",
    origin: { x: square.x - reach, y: square.y - reach },
    labelled: (other) => terms.some((term) => term.onBoard && same(squareOf(term, square), other)),
    marks: (geometry) => [
      offBoardCover(geometry, rules.size),
      terms.map((term) => termMarks(geometry, query, term)),
      knight(geometry.x(square.x), geometry.y(square.y), geometry.cell * 0.7),
    ],
  });
  return html`
    <figure class="small">
      <figcaption>${label} ${unitNote(previous)}</figcaption>
      ${figure}
    </figure>`;
}
