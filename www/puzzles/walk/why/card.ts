// "Why this square?": the working behind one square, with its real numbers.

import "./why.css";
import { html, nothing } from "lit-html";
import type { Why, WhyQuery } from "#solver";
import type { Card, Markup } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import { text } from "../../../text/index.ts";
import { toggle } from "../../../widgets/controls.ts";
import { treeLeads } from "../../cards/tree.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import { isStrip, onBoard } from "../setting.ts";
import { productWorking } from "./product.ts";
import { sumWorking } from "./sum.ts";

/** Of the pinned square. Without one, of the square and view being explored, or else of the answer. */
function whyQuery(
  { state, question, setting, asking, words, shows }: WalkScreen,
  isExploring: boolean,
): WhyQuery {
  const { cursor } = state;
  const view = words.views[state.view] ? state.view : "position";
  // A lesson's working is that of what it asks, until the class points at something else.
  const asks = isExploring && cursor ? undefined : shows.asked?.now.asks;
  if (asks === "answer" && !(view === "position" && setting.to))
    return { question, square: setting.start, view: asking.answerView };
  if (asks === "answer" && setting.to) return { question, square: setting.to, view };
  const { pin } = state;
  // Where the squares are the places that it may be in, the one to explain is the target.
  const home = (isExploring && view !== "survival" && setting.to) || setting.start;
  const square = pin ?? (isExploring ? onBoard(cursor, setting) : undefined) ?? home;
  return {
    question,
    square,
    view: isExploring || pin || view === "follow" ? view : asking.answerView,
  };
}

const working = (screen: WalkScreen, query: WhyQuery, why: Why): Markup =>
  why.kind === "sum" ? sumWorking(screen, query, why) : productWorking(screen, query, why);

/** A working ends in a number of the board, which may be a later step's to guess. */
const isHeld = ({ held, shows }: WalkScreen): boolean =>
  held.working || (held.board && !["answer", "square"].includes(shows.asked?.now.asks ?? ""));

export function whyCard(screen: WalkScreen, shown: Shown): Card | undefined {
  const { state, update, shows, solver, held } = screen;
  if (
    !shows.previous ||
    (!shows.answer && screen.asking.hasPaths && treeLeads(state)) ||
    isHeld(screen)
  )
    return undefined;
  const query = whyQuery(screen, shows.answer && !held.beyond);
  const body = () => {
    const { latest } = solver.want("walkWhy", query);
    const isOnScreen = latest && same(latest.query.question, shown.query.question);
    const contents = isOnScreen ? working(screen, latest.query, latest.answer) : nothing;
    return html`<div class="why">${contents}</div>`;
  };
  const setPin = (on: boolean) => update({ pin: on ? query.square : undefined });
  return {
    id: "why",
    kind: isStrip(shown.setting) ? "" : "with-board",
    title: text.walk.why,
    actions: toggle(text.walk.pin, Boolean(state.pin), setPin),
    body,
    isPinned: !shows.answer,
  };
}

/** That of the pinned square, or else of the answer, whichever view is on. */
export function whyWorking(screen: WalkScreen): Markup {
  const query = whyQuery(screen, false);
  const why = screen.solver.want("walkWhy", query).answer;
  return why && working(screen, query, why);
}
