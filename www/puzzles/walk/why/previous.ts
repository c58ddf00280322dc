// The small board beside a sum: the squares that it uses, one step earlier.

import { html, nothing, svg } from "lit-html";
import type { Size, SumOverMoves, Term, WhyQuery } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import { text } from "../../../text/index.ts";
import { arrow } from "../../../widgets/arrow.ts";
import { type Geometry, outline } from "../../../widgets/board.ts";
import { heatmap, type Numbers } from "../../../widgets/heatmap.ts";
import { textAt } from "../../../widgets/text-at.ts";
import { drawing } from "../drawings.ts";
import { unitNote } from "../marks.ts";
import { terrain } from "../picture/terrain.ts";
import { groundAt, isACount, isEndless, isStrip, type Setting, squareAt } from "../setting.ts";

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

/** The answer looks ahead, to where each move ends. Position looks back, to where it began. */
function termMarks(geometry: Geometry, { view, square }: WhyQuery, term: Term): Markup {
  const other = squareAt(term.at);
  const isAhead = view === "survival";
  const [from, to] = isAhead ? [square, other] : [other, square];
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  // Between neighbours an arrow has no room, and a far one would cross the other terms.
  const hasArrow = distance > 2 && distance < 2.5;
  if (term.onBoard) {
    return hasArrow
      ? arrow(geometry, from, to, term.falls ? "fine falls" : "fine", 0.48)
      : outline(geometry, other, "landing fine");
  }
  return [
    isAhead && hasArrow ? arrow(geometry, from, to, "fine falls", 0.48) : nothing,
    textAt(geometry.x(other.x), geometry.y(other.y), text.knight.why.off, "off"),
  ];
}

/** A strip has none: its own picture shows the step before. */
export function previousBoard(
  query: WhyQuery,
  setting: Setting,
  why: SumOverMoves,
  notation: Numbers,
): Markup {
  if (isStrip(setting)) return nothing;
  const { view, square, question } = query;
  const { withMovesLeft } = setting.isOwn ? text.knight.why : text.piece.why;
  const earlier = view === "survival" ? withMovesLeft : text.knight.why.afterMoves;
  const { board, wayBack } = text.end.why;
  const isReturn = view === "survival" && setting.ask === "return";
  const label = isReturn
    ? wayBack
    : isEndless(setting, question.k)
      ? board
      : earlier(question.k - 1);
  const isUsed = (other: unknown) =>
    why.terms.some((it) => it.onBoard && same(squareAt(it.at), other));
  const piece = ({ x, y, cell }: Geometry) => {
    const shift = isUsed(square) ? cell * 0.35 : 0;
    return drawing(
      setting.piece,
      x(square.x) - shift,
      y(square.y) - shift,
      cell * (shift ? 0.33 : 0.7),
    );
  };
  const figure = heatmap({
    heatmap: why.previous,
    label,
    numbers: view === "survival" && isACount(setting) ? "amount" : notation,
    origin: squareAt(why.origin),
    labelled: (other) => isUsed(other) && groundAt(setting, other) === "open",
    marks: (geometry) => [
      terrain({ ...setting, ladders: [] }, geometry),
      offBoardCover(geometry, setting.size),
      why.terms.map((term) => termMarks(geometry, query, term)),
      piece(geometry),
    ],
  });
  return html`
    <figure class="small">
      <figcaption>${label} ${unitNote(why.previous, notation)}</figcaption>
      ${figure}
    </figure>`;
}
