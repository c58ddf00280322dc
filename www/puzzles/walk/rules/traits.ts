// A walk's rules in brief, one to a line.

import type { Ground } from "#solver";
import type { Trait } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { everySquare, groundAt, nameOf, type Setting } from "../setting.ts";
import { eitherWay } from "./sentence.ts";

const MOST_LISTED = 6;

const listed = (items: string[]): string =>
  items.length > MOST_LISTED ? format.whole(items.length) : items.join(", ");

export function traitsOf(setting: Setting): Trait[] {
  const [{ menus, edges, pad }, { tools }] = [text.rules, text.editor];
  const { piece, size, ask, moves, matrix, ladders, robots, rest, to } = setting;
  const name = (square: Setting["start"]) => nameOf(setting, square);
  const squares = (ground: Exclude<Ground, "open">, count: number) =>
    count > MOST_LISTED
      ? format.whole(count)
      : count > 0 &&
        listed(
          everySquare(setting)
            .filter((it) => groundAt(setting, it) === ground)
            .map(name),
        );
  const row = (chances: string[], x: number) =>
    `${name({ x, y: 0 })} → ${chances.map(format.localised).join(" | ")}`;
  const move = ({ jump, weight }: Setting["moves"][number]) =>
    `${format.place({ x: jump.dx, y: jump.dy })} × ${weight}`;
  const all: [string, string | false | undefined, boolean?][] = [
    [menus.piece, piece && menus.pieces[piece]],
    [pad.title, !piece && !matrix && moves.map(move).join(", "), !eitherWay(setting)],
    [pad.title, matrix?.map(row).join("; "), true],
    [menus.board, !matrix && `${size.width} × ${size.height}`],
    [tools.start, ask !== "empty" && name(setting.start)],
    [menus.edge, !matrix && edges[setting.edge]],
    [pad.rest, rest && format.localised(rest)],
    [tools.wall, squares("wall", setting.walls)],
    [tools.hole, squares("hole", setting.holes)],
    [tools.flag, squares("flag", setting.flags)],
    [tools.ladder, listed(ladders.map((it) => `${name(it.from)} → ${name(it.to)}`))],
    [menus.robots, robots && listed(robots.map((it) => `${name(it.square)} × ${it.count}`))],
    [menus.ask, ask !== "empty" && menus.asks[ask]],
    [tools.target, to && name(to)],
  ];
  return all.flatMap(([name, value, isUnsaid]) => (value ? [{ name, value, isUnsaid }] : []));
}
