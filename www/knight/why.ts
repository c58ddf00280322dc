// "Why this square?": the sum over its jumps, beside a small board of the step that the sum uses.

import { html, nothing, svg } from "lit-html";
import type { KnightTerm, KnightWhy, KnightWhyQuery, Square } from "#solver";
import type { Markup, Screen, Stages } from "../app/puzzle.ts";
import { same } from "../app/same.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { unitNote } from "../walk/cards.ts";
import { fold } from "../walk/state.ts";
import { arrow } from "../widgets/arrow.ts";
import type { Geometry } from "../widgets/board.ts";
import { card, toggle } from "../widgets/controls.ts";
import { heatmap, valueAt } from "../widgets/heatmap.ts";
import type { Shown } from "./index.ts";
import { piece } from "./piece.ts";
import { type KnightState, problemOf, treeLeads } from "./state.ts";

/** Of the pinned square. Without one, of the square and view being explored, or else of the answer. */
function whyQuery(state: KnightState, isExploring: boolean): KnightWhyQuery {
  const problem = problemOf(state);
  const square = state.pin ?? (isExploring ? state.cursor : undefined) ?? problem.start;
  return { problem, square, view: isExploring || state.pin ? state.view : "survival" };
}

export function whyCard(screen: Screen<KnightState>, shown: Shown): Markup {
  const { state, update, shows, solver } = screen;
  if (!shows.previous || (!shows.answer && treeLeads(state))) return nothing;
  const query = whyQuery(state, shows.answer);
  const body = () => {
    const { latest } = solver.want("knightWhy", query);
    const isOnScreen = latest && same(latest.query.problem, shown.query.problem);
    if (!isOnScreen) return html`<div class="why"></div>`;
    return html`<div class="why">${knightWorking(latest.query, latest.answer, screen)}</div>`;
  };
  const pin = toggle(text.walk.pin, Boolean(state.pin), (on) =>
    update({ pin: on ? query.square : undefined }),
  );
  const title = text.walk.why;
  return card({
    id: "why",
    title,
    actions: pin,
    body,
    fold: shows.answer ? fold(screen, "why") : undefined,
  });
}

export function working(screen: Screen<KnightState>): Markup {
  const query = whyQuery(screen.state, false);
  const why = screen.solver.want("knightWhy", query).answer;
  return why && knightWorking(query, why, screen);
}

function knightWorking(
  query: KnightWhyQuery,
  why: KnightWhy,
  { state, shows }: Screen<KnightState>,
): Markup {
  const { view, square, problem } = query;
  const words = text.knight.why;
  const place = format.place(square);
  if (problem.k === 0)
    return html`<p>${view === "survival" ? words.atFirst(place) : words.atStart(format.place(problem.start))}</p>`;
  const falling = why.terms.filter(({ onBoard }) => !onBoard).length;
  const before = problem.k - 1;
  return html`
    ${previousBoard(query, why)}
    <p class="muted">${rich(view === "survival" ? words.survival(place, before, falling) : words.position(place, before))}</p>
    ${shows.sum ? sum(why, shows) : nothing}
    ${state.pin && shows.answer && view === "survival" ? firstMove(why, square) : nothing}`;
}

function sum({ terms, average, given, previous }: KnightWhy, shows: Stages): Markup {
  const { exponent } = previous;
  const term = ({ onBoard, jump: [dx, dy] }: KnightTerm, index: number) => {
    const value = previous.values[(dy + 2) * previous.n + dx + 2];
    const written = exponent === 0 ? format.chance(value) : format.bounded(value, 2);
    return html`${index ? " + " : ""}<span class=${onBoard ? "" : "off"}>${onBoard ? written : "0"}</span>`;
  };
  const unit = exponent === 0 ? "" : ` × ${format.powerOfTen(exponent)}`;
  const result = (value: KnightWhy["average"]) => (shows.answer ? format.chance(value) : "?");
  return html`
    <p class="formula">(${terms.map(term)})${unit} ÷&nbsp;8 =&nbsp;<b>${result(average)}</b></p>
    ${given && shows.answer ? html`<p>${rich(text.knight.why.given(format.chance(average), format.chance(given[0]), result(given[1])))}</p>` : nothing}`;
}

/** Bayes' rule read off the same sum: each term's share is the chance that a survivor began so. */
export function likeliestFirstMoves({ terms }: KnightWhy): KnightTerm[] {
  const most = Math.max(...terms.map(({ share }) => share));
  return terms.filter(({ share }) => share >= most * (1 - 1e-9));
}

function firstMove(why: KnightWhy, { x, y }: Square): Markup {
  const likeliest = likeliestFirstMoves(why);
  const [{ share, jump }] = likeliest;
  if (share === 0) return nothing;
  const places = likeliest.map(({ jump: [dx, dy] }) => format.place({ x: x + dx, y: y + dy }));
  const term = valueAt(why.previous, { x: jump[0] + 2, y: jump[1] + 2 }) ?? 0;
  const division = `${format.chance(term)} ÷ (8 × ${format.chance(why.average)}) = ${format.percent(share, 1)}`;
  return html`<p class="muted">${text.knight.why.firstMove(places, division)}</p>`;
}

function previousBoard(
  { view, square, problem: { n, k } }: KnightWhyQuery,
  why: KnightWhy,
): Markup {
  const origin = { x: square.x - 2, y: square.y - 2 };
  const targets = why.terms.map(({ jump: [dx, dy], onBoard }) => ({
    x: square.x + dx,
    y: square.y + dy,
    onBoard,
  }));
  const marks = (geometry: Geometry) => {
    const { x, y, cell, left, top, width, height } = geometry;
    // Covers what lies off the board: the figure's frame, less the part of the board within it.
    const [low, high] = [
      (at: number) => Math.max(0, at - 2) - 0.5,
      (at: number) => Math.min(n - 1, at + 2) + 0.5,
    ];
    const board = `M${x(low(square.x))} ${y(low(square.y))}H${x(high(square.x))}V${y(high(square.y))}H${x(low(square.x))}z`;
    return svg`
      <path class="off-board" d="M${left} ${top}h${width}v${height}H${left}z${board}" />
      <path class="edge" d=${board} />
      ${targets.map((to) => [
        view === "survival"
          ? arrow(geometry, square, to, to.onBoard ? "fine" : "fine falls", 0.48)
          : to.onBoard
            ? arrow(geometry, to, square, "fine", 0.48)
            : nothing,
        to.onBoard
          ? nothing
          : svg`<text class="off" x=${x(to.x)} y=${y(to.y)}>${text.knight.why.off}</text>`,
      ])}
      ${piece(x(square.x), y(square.y), cell * 0.7)}`;
  };
  const label =
    view === "survival" ? text.knight.why.withMovesLeft(k - 1) : text.knight.why.afterMoves(k - 1);
  const labelled = ({ x, y }: Square) =>
    targets.some((to) => to.onBoard && to.x === x && to.y === y);
  return html`
    <figure class="small">
      <figcaption>${label} ${unitNote(why.previous)}</figcaption>
      ${heatmap({ heatmap: why.previous, label, numbers: "decimal", origin, marks, labelled })}
    </figure>`;
}
