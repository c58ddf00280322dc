// The rules and the question in words, built from whole clauses.

import type { BoardView, Move } from "#solver";
import type { Wording } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { quoted } from "../../../text/rich.ts";
import type { WalkScreen } from "../asking.ts";
import { isEndless, isStrip, nameOf, type Setting } from "../setting.ts";

/** The two moves of a piece that only goes one way or the other along a strip, the left one first. */
export function eitherWay(setting: Setting): [Move, Move] | undefined {
  const { moves, piece } = setting;
  const [left, right] = [...moves].sort((a, b) => a.jump.dx - b.jump.dx);
  const isPair = moves.length === 2 && !piece && isAlong(setting) && left.jump.dx < right.jump.dx;
  return isPair && isStrip(setting) ? [left, right] : undefined;
}

export const isAlong = ({ moves }: Setting): boolean => moves.every(({ jump }) => jump.dy === 0);

function picks(setting: Setting): string {
  const words = text.rules.picks;
  const moves = setting.moves.filter(({ weight }) => weight > 0);
  const pair = eitherWay(setting);
  if (setting.matrix) return words.table;
  if (setting.slides) return words.slides;
  if (pair) {
    const [left, right] = pair;
    const chance = format.ratio({ ways: right.weight, outOf: left.weight + right.weight });
    return words.either(words.goes(right.jump.dx), chance, words.goes(left.jump.dx));
  }
  if (moves.length === 1)
    return words.only(format.place({ x: moves[0].jump.dx, y: moves[0].jump.dy }));
  if (moves.some(({ weight }) => weight !== moves[0].weight)) return words.weighted(moves.length);
  const lengths = moves.map(({ jump }) => jump.dx).sort((a, b) => a - b);
  if (isAlong(setting) && lengths.every((dx, at) => dx === at + 1)) return words.die(moves.length);
  return setting.piece === "knight" ? words.jumps : words.equal(moves.length);
}

function boardOf(setting: Setting): string {
  const { width, height } = setting.size;
  return isStrip(setting) ? text.rules.strip(width) : text.rules.board(width, height);
}

function opening(setting: Setting): string {
  const words = text.rules;
  const { piece, robots, walls, holes, flags } = setting;
  const start = quoted(nameOf(setting, setting.start));
  if (setting.ask !== "empty")
    return words.starts(piece ?? "counter", start, boardOf(setting), picks(setting));
  const count = robots?.reduce((sum, { count }) => sum + count, 0);
  const where =
    count === undefined
      ? words.everySquare(boardOf(setting), walls + holes + flags > 0)
      : words.placed(count, boardOf(setting));
  return `${where} ${words.each(piece ? words.like[piece] : picks(setting))}`;
}

function ruleOf(setting: Setting): string {
  const words = text.rules;
  const { slides, matrix, edge, meetsEdge, rest, walls, holes, flags, ladders } = setting;
  const wall = slides ? "slide" : edge === "avoid" ? "avoid" : "stay";
  return [
    opening(setting),
    (meetsEdge || (walls && !slides && !matrix)) && words.edge(words.edges[edge]),
    rest && words.rest(format.localised(rest)),
    walls && words.walls[wall],
    holes && words.holes,
    flags && words.flags,
    ladders.length && words.ladders,
  ]
    .filter(Boolean)
    .join(" ");
}

export function wordingOf(setting: Setting, k: number): Wording {
  const to = quoted(nameOf(setting, setting.to ?? setting.start));
  const { ask } = setting;
  const rule = ruleOf(setting);
  const isEnd = ask === "return" || (ask !== "empty" && k === Infinity);
  return { rule, ask: isEnd ? text.end.asks[ask](to) : text.rules.asks[ask](k, to) };
}

/** The question to which a fact is the answer. */
export function askFor(
  { state, setting }: WalkScreen,
  view: BoardView,
  fact: string,
): string | undefined {
  const { after, atTheEnd, squares, others, outcomes } = text.asks;
  const place = quoted(nameOf(setting, state.pin ?? setting.start));
  const when = isEndless(setting, state.k) ? atTheEnd : after(state.k, setting.ask === "empty");
  const { ask } = wordingOf(setting, state.k);
  if (fact === "square")
    return view === "survival" ? text.asks.from(place, ask) : squares[view](place, when);
  if (fact === "outcomes") return outcomes(when, state.unfold);
  if (fact === "limit") return wordingOf(setting, Infinity).ask;
  if (fact === "answer" || fact === "truth") return ask;
  return new Map(Object.entries(others)).get(fact)?.(place, when);
}
