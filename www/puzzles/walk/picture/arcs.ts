// A strip's moves, as arcs below its squares.

import { svg } from "lit-html";
import type { Arrow, Square } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { placer } from "../../../widgets/apart.ts";
import type { Geometry } from "../../../widgets/board.ts";
import { textAt } from "../../../widgets/text-at.ts";
import { arrowsOf } from "../marks.ts";
import { everySquare, type Setting } from "../setting.ts";

/** More arcs than this are a tangle, so then only those of one square are drawn. */
const MOST_ARCS = 40;

export function arcs(
  setting: Setting,
  focus: Square,
  geometry: Geometry,
  top: number,
  depth: number,
): Markup {
  const { x, left, width, figure } = geometry;
  const { em } = figure;
  const length = setting.size.width;
  const each = setting.matrix?.length ?? (setting.slides ? length : setting.moves.length);
  const squares = length * each <= MOST_ARCS ? everySquare(setting) : [focus];
  const arrows = squares.flatMap((from) => arrowsOf(setting, from).map((it) => ({ ...it, from })));
  const longest = Math.max(1, ...arrows.map(({ at, from }) => Math.abs(at[0] - from.x)));
  // Over squares that are too narrow to tell apart, the arcs are drawn as if through a lens.
  const wide = width / length < 0.6 * em ? (4 * em) / longest : width / length;
  const room = depth - 1.1 * em;
  const apart = Math.min(wide * 0.12, 0.8 * em);
  const own = arrows.filter(({ from }) => from.x === focus.x);
  const hasRoomForAll = own.length <= 8 && wide > 1.2 * em;
  const isEven = new Set(own.map(({ written }) => written)).size === 1;

  const place = placer(1.15 * em);
  const arc = ({ at: [toX, toY], falls, written, from }: Arrow & { from: Square }) => {
    const way = Math.sign(toX - from.x);
    // Those to the left hang lower than those to the right, so that neither hides the other.
    const share = (Math.abs(toX - from.x) / longest) * 0.4 + (way < 0 ? 0.6 : 0.2);
    const drop = way || toY ? room * (toY ? 1 : share) : Math.min(room * 0.45, 1.4 * em);
    const start = x(from.x) + (way ? 2 * way * apart : -0.3 * em);
    const aim = x(from.x) + (toX - from.x) * wide - (way ? way * apart : -0.3 * em);
    const end = Math.max(left - 1.5 * em, Math.min(left + width + 0.8 * em, aim));
    const out = way ? (end - start) * 0.2 : -0.9 * em;
    // One that leaves by the side of the strip does not come back up.
    const [tip, pull] = toY ? [top + drop, top + drop / 2] : [top, top + drop * 1.33];
    const curve = `M${start} ${top}C${start + out} ${pull} ${end - out} ${pull} ${end} ${tip}`;
    const turn = Math.atan2(tip - pull, out);
    const barb = (by: number) =>
      `${end - 0.5 * em * Math.cos(turn + by)} ${tip - 0.5 * em * Math.sin(turn + by)}`;
    const isOwn = from.x === focus.x;
    const isLabelled =
      isOwn &&
      (isEven && own.length > 2 ? toX === own.at(-1)?.at[0] : hasRoomForAll || own.length <= 2);
    const middle = (start + end) / 2 + (hasRoomForAll ? 0 : way * 1.4 * em);
    const length = (0.62 * written.length + 0.4) * em;
    const places = [0, 1, -1, 2, -2, 3, -3].map((by) => ({
      x: middle + (by * (way || 1) * length) / 2,
      y: top + drop + 0.65 * em,
      width: length,
    }));
    const at = isLabelled && place(places);
    return svg`<g class="arc ${falls ? "falling" : ""} ${isOwn ? "own" : ""}">
      <path d=${curve} /><path class="head" d="M${barb(0.5)}L${end} ${tip}L${barb(-0.5)}" />
      ${at ? textAt(at.x, at.y, format.localised(written)) : ""}
    </g>`;
  };
  return arrows.map(arc);
}
