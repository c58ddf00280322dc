// A square as a product over the robots, and how the squares add up to the answer.

import { html, nothing } from "lit-html";
import type { BoardView, ProductOverRobots, WhyQuery } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { quoted, rich } from "../../../text/rich.ts";
import type { Geometry } from "../../../widgets/board.ts";
import type { WalkScreen } from "../asking.ts";
import { equalsSign, framed, notationOf, relation, writeChance } from "../marks.ts";
import { picture } from "../picture/index.ts";
import { groundAt, isStrip, nameOf, settingOf } from "../setting.ts";

export function productWorking(
  screen: WalkScreen,
  { square, question, view }: WhyQuery,
  why: ProductOverRobots,
): Markup {
  const { state, shows } = screen;
  const words = text.robots.why;
  const setting = settingOf(question.problem);
  const name = nameOf(setting, square);
  const [place, ground] = [quoted(name), groundAt(setting, square)];
  if (ground === "wall" || ground === "hole") return html`<p>${rich(words.uncounted(place))}</p>`;
  if (why.reaching === 0) return html`<p>${rich(words.unreached(place))}</p>`;
  const label = words.arrivals(name, writeChance(state, why.likeliest[0]));
  const sentence = (view === "crowd" ? words.crowd : words.empty)(place, why.reaching);
  const hasTotal = !screen.held.beyond || shows.asked?.now.asks === "answer";
  const marks = (geometry: Geometry) => framed(geometry, setting, square, "start");
  const figure = html`
    <figure class="small">
      <figcaption>${label}</figcaption>
      ${picture(setting, { heatmap: why.arrivals, label, marks, numbers: notationOf(state) })}
    </figure>`;
  return html`
    ${isStrip(setting) ? nothing : figure}
    <p class="muted">${rich(sentence)}</p>
    ${shows.sum ? formula(screen, why, view) : nothing}
    ${shows.answer && hasTotal ? html`<p class="muted">${words.total} ${groups(why)}</p>` : nothing}`;
}

function formula({ state, shows }: WalkScreen, why: ProductOverRobots, view: BoardView): Markup {
  const chances = why.likeliest.map((chance) => writeChance(state, chance));
  const more = why.reaching > chances.length ? ["…"] : [];
  const product = [...chances.map((chance) => `(1\u00a0−\u00a0${chance})`), ...more].join(" × ");
  const [working, result] =
    view === "crowd"
      ? [[...chances, ...more].join(" + "), format.bounded(why.expectedRobots, 3)]
      : view === "occupied"
        ? [`1 − ${product}`, writeChance(state, why.occupied)]
        : [product, writeChance(state, why.empty)];
  const equals = equalsSign(state, [why.empty, ...why.likeliest]);
  const [sign, shown] = relation(equals, shows.answer ? result : "?");
  return html`<p class="formula">${working} ${sign}&nbsp;<b>${shown}</b></p>`;
}

function groups({ groups, total }: ProductOverRobots): Markup {
  const { corners, edges, inner } = text.robots.why;
  const kindOf = (ways: number) => (ways === 2 ? corners : ways === 3 ? edges : inner);
  const parts = groups.map(({ ways, squares, empty }) =>
    kindOf(ways)(format.fixed(empty, 2), squares),
  );
  return html`${parts.length > 0 ? `${parts.join(" + ")} ≈\u00a0` : ""}<b>${format.bounded(total, 2)}</b>`;
}
