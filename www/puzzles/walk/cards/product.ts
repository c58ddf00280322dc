// A square as a product over the robots, and how the squares add up to the answer.

import { html, nothing } from "lit-html";
import type { BoardView, ProductOverRobots, Square } from "#solver";
import type { Markup, Stages } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { type Geometry, outline } from "../../../widgets/board.ts";
import { heatmap } from "../../../widgets/heatmap.ts";
import type { WalkScreen } from "../asking.ts";

export function productWorking(
  { shows }: WalkScreen,
  square: Square,
  why: ProductOverRobots,
  view: BoardView,
): Markup {
  const words = text.robots.why;
  const place = format.place(square);
  const label = words.arrivals(place, format.chance(why.likeliest[0]));
  const sentence = (view === "crowd" ? words.crowd : words.empty)(place, why.reaching);
  const marks = (geometry: Geometry) => outline(geometry, square, "start");
  return html`
    <figure class="small">
      <figcaption>${label}</figcaption>
      ${heatmap({ heatmap: why.arrivals, label, numbers: "decimal", marks })}
    </figure>
    <p class="muted">${rich(sentence)}</p>
    ${shows.sum ? formula(why, view, shows) : nothing}
    ${shows.answer ? html`<p class="muted">${words.total} ${groups(why)}</p>` : nothing}`;
}

function formula(why: ProductOverRobots, view: BoardView, shows: Stages): Markup {
  const chances = why.likeliest.map((chance) => format.chance(chance));
  const more = why.reaching > chances.length ? ["…"] : [];
  const product = [...chances.map((chance) => `(1\u00a0−\u00a0${chance})`), ...more].join(" × ");
  const [working, result] =
    view === "crowd"
      ? [[...chances, ...more].join(" + "), format.fixed(why.expectedRobots, 3)]
      : view === "occupied"
        ? [`1 − ${product}`, format.chance(why.occupied)]
        : [product, format.chance(why.empty)];
  return html`<p class="formula">${working} =&nbsp;<b>${shows.answer ? result : "?"}</b></p>`;
}

function groups({ groups, total }: ProductOverRobots): Markup {
  const { corners, edges, inner } = text.robots.why;
  const nameOf = (ways: number) => (ways === 2 ? corners : ways === 3 ? edges : inner);
  const parts = groups.map(({ ways, squares, empty }) =>
    nameOf(ways)(format.fixed(empty, 2), squares),
  );
  return html`${parts.join(" + ")} =&nbsp;<b>${format.bounded(total, 2)}</b>`;
}
