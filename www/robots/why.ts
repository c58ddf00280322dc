// "Why this square?": the product over the robots, and how the squares add up to the answer.

import { html, nothing } from "lit-html";
import type { RobotsView, RobotsWhy, RobotsWhyQuery } from "#solver";
import type { Markup, Screen, Stages } from "../app/puzzle.ts";
import { same } from "../app/same.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";

import { fold } from "../walk/state.ts";
import { type Geometry, outline } from "../widgets/board.ts";
import { card, toggle } from "../widgets/controls.ts";
import { heatmap } from "../widgets/heatmap.ts";
import type { Shown } from "./index.ts";
import type { RobotsState } from "./state.ts";

function whyQuery({
  state: { n, k, x, y, pin, cursor },
  shows,
}: Screen<RobotsState>): RobotsWhyQuery {
  return { problem: { n, k }, square: pin ?? (shows.answer ? cursor : undefined) ?? { x, y } };
}

export function whyCard(screen: Screen<RobotsState>, shown: Shown): Markup {
  const { state, update, shows, solver } = screen;
  if (!shows.previous) return nothing;
  const query = whyQuery(screen);
  const body = () => {
    const { latest } = solver.want("robotsWhy", query);
    const isOnScreen = latest && same(latest.query.problem, shown.query.problem);
    return html`<div class="why">${isOnScreen ? robotsWorking(latest.query, latest.answer, state.view, shows) : nothing}</div>`;
  };
  const pin = toggle(text.walk.pin, Boolean(state.pin), (on) =>
    update({ pin: on ? query.square : undefined }),
  );
  return card({
    id: "why",
    title: text.walk.why,
    actions: pin,
    body,
    fold: shows.answer ? fold(screen, "why") : undefined,
  });
}

/** That of the pinned square, or else of the answer, whichever view is on. */
export function working(screen: Screen<RobotsState>): Markup {
  const { pin, view } = screen.state;
  const query = whyQuery(screen);
  const why = screen.solver.want("robotsWhy", query).answer;
  return why && robotsWorking(query, why, pin ? view : "empty", screen.shows);
}

function robotsWorking(
  { square }: RobotsWhyQuery,
  why: RobotsWhy,
  view: RobotsView,
  shows: Stages,
): Markup {
  const words = text.robots.why;
  const place = format.place(square);
  const label = words.arrivals(place, format.chance(why.likeliest[0]));
  const marks = (geometry: Geometry) => outline(geometry, square, "start");
  return html`
    <figure class="small">
      <figcaption>${label}</figcaption>
      ${heatmap({ heatmap: why.arrivals, label, numbers: "decimal", marks })}
    </figure>
    <p class="muted">${rich((view === "crowd" ? words.crowd : words.empty)(place, why.reaching))}</p>
    ${shows.sum ? formula(why, view, shows) : nothing}
    ${shows.answer ? html`<p class="muted">${words.total} ${groups(why)}</p>` : nothing}`;
}

function formula(why: RobotsWhy, view: RobotsView, shows: Stages): Markup {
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

function groups({ groups, total }: RobotsWhy): Markup {
  const { corners, edges, inner } = text.robots.why;
  const nameOf = (ways: number) => (ways === 2 ? corners : ways === 3 ? edges : inner);
  const parts = groups.map(({ ways, squares, empty }) =>
    nameOf(ways)(format.fixed(empty, 2), squares),
  );
  return html`${parts.join(" + ")} =&nbsp;<b>${format.bounded(total, 2)}</b>`;
}
