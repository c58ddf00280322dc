// What a lesson's step holds back, because a later step asks about the same rules.

import type { BoardView, Square } from "#solver";
import { isTypedChain, joinLink, splitLink } from "../../core/link.ts";
import { square as squareParam } from "../../core/params.ts";
import type { Asked, Screen } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import type { Held } from "./asking.ts";
import { arrowsOf } from "./marks.ts";
import { isEndless, isStrip, type Setting, settingOf, squareAt } from "./setting.ts";
import type { WalkState } from "./state.ts";

/** A sample gives none of these away, and `truth` is only another name for the answer. */
const OF_A_SAMPLE = ["estimate", "margin", "covering"];

function rulesOf({ problem }: Setting): string {
  const { path, params } = splitLink(problem);
  const { x, y, ask, to, fold, names, ...rules } = params;
  return joinLink(path, rules);
}

function questionOf({ link, asks }: Asked) {
  const setting = settingOf(link);
  const { pin, view, unfold } = splitLink(link).params;
  const fact = asks === "truth" ? "answer" : asks;
  const square = fact !== "answer" && pin ? squareParam.read(pin) : setting.start;
  const k = isEndless(setting, setting.k) ? Infinity : setting.k;
  const name = [setting.problem, k, fact, ...(fact === "answer" ? [] : [pin, view, unfold])].join();
  return { name, rules: rulesOf(setting), k, square, ask: setting.ask };
}

const isWalk = ({ link, asks }: Asked): boolean =>
  /^(knight|robots|)$/i.test(splitLink(link).path) &&
  !isTypedChain(link) &&
  !OF_A_SAMPLE.includes(asks);

export function heldBack({ shows: { asked }, state }: Screen<WalkState>, setting: Setting): Held {
  const told = asked ? [...asked.earlier, asked.now].filter(isWalk).map(questionOf) : [];
  const open = (asked?.later ?? [])
    .filter(isWalk)
    .map(questionOf)
    .filter(
      ({ name, rules }) => rules === rulesOf(setting) && told.every((it) => it.name !== name),
    );
  const k = isEndless(setting, state.k) ? Infinity : state.k;
  const isAboutSquare = asked?.now.asks === "square";
  const explained = (isAboutSquare && state.pin) || setting.start;
  const isTerm = (square: Square) =>
    (isAboutSquare && state.view !== "survival") ||
    arrowsOf(setting, explained).some(({ at }) => same(squareAt(at), square));
  return {
    beyond: open.length > 0,
    // A strip shows every step so far.
    board: open.some((it) => it.k === k || (isStrip(setting) && it.k < k)),
    working:
      setting.ask !== "empty" &&
      open.some((it) => it.k === k - 1 && it.ask === setting.ask && isTerm(it.square)),
  };
}

/** The squares of this view whose number is the one that the lesson asks for. */
export function askedSquares(
  { shows, state }: Screen<WalkState>,
  { start, to, ask }: Setting,
  view: BoardView,
): Square[] {
  const asks = shows.asked?.now.asks;
  if (asks === "square") return [state.pin ?? start];
  if (asks !== "answer" || ask === "empty") return [];
  return view === "survival" ? [start] : view === "position" && to ? [to] : [];
}
