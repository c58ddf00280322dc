// Every outcome as a grid, with the condition and the event marked on it.

import { groups, max } from "d3-array";
import { nothing, svg } from "lit-html";
import type { OutcomeCell, OutcomeGrid } from "#solver";
import type { Markup, Stages } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { plain } from "../../../text/rich.ts";
import { textAt } from "../../../widgets/text-at.ts";
import { word } from "../question/phrase.ts";
import { quantity } from "../question/sentence.ts";
import type { Setting } from "../setting.ts";
import { initials, stage, token } from "./tokens.ts";

/** The class that marks an outcome, as far as the reveal has got. */
export const markOf = (isGiven: boolean, happens: boolean, shows: Stages): string =>
  !isGiven && shows.previous ? "ruled-out" : happens && shows.sum ? "counted" : "possible";

export function outcomesCaption(
  { given, isEvent }: Setting,
  { cells, isEven }: OutcomeGrid,
  shows: Stages,
): string {
  const words = text.draws.pictures;
  const possible = cells.filter(({ chance }) => chance > 0).length;
  return [
    isEven ? words.even(possible) : words.uneven,
    given && shows.previous && words.ruledOut,
    isEvent && shows.sum && words.ticked,
  ]
    .filter(Boolean)
    .join(" ");
}

type Tile = OutcomeCell & { x: number; y: number };

/** The path of a rectangle with round corners, about the point where the pen is. */
function rounded(width: number, height: number, radius: number): string {
  const [across, down] = [width - 2 * radius, height - 2 * radius];
  const turn = (x: number, y: number) => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return `m${-across / 2} ${-height / 2}h${across}${turn(1, 1)}v${down}${turn(-1, 1)}h${-across}${turn(-1, -1)}v${-down}${turn(1, -1)}z`;
}

export const outcomesPicture = (
  setting: Setting,
  { across, up, cells, isEven }: OutcomeGrid,
  shows: Stages,
): Markup =>
  stage(text.draws.views.outcomes, ({ width, height, em, least }) => {
    const [deep, wide, isPicked] = [across[0].length, up[0].length, setting.pick.length > 0];
    const room = (all: number, count: number, tokens: number) =>
      (all - 1.8 * em) / (count + 0.62 * tokens);
    const side = Math.min(
      room(width, across.length, wide),
      room(height, up.length, deep),
      Math.min(width, height) / 3,
    );
    // A grid that is much wider than it is tall has tall cells, so that their numbers still fit.
    const tall = Math.min(
      Math.max(side, 2.2 * em),
      (height - 1.8 * em - 0.62 * deep * side) / up.length,
    );
    const small = 0.62 * side;
    const [left, bottom] = [1.8 * em + wide * small, up.length * tall];
    const longest = max(cells, ({ subject }) => initials(setting, subject).length) ?? 1;
    const type = Math.min(0.36 * side, (1.25 * side) / (longest + (setting.isEvent ? 1.6 : 0)));
    const gap = Math.min(2, side / 16);
    const outline = rounded(side - 2 * gap, tall - 2 * gap, 2 * gap);
    const hasChance = !isEven && shows.answer && side > 3.4 * em;
    const tiles = cells
      .map((cell, at) => ({
        ...cell,
        x: left + ((at % across.length) + 0.5) * side,
        y: bottom - (Math.floor(at / across.length) + 0.5) * tall,
      }))
      .filter(({ chance }) => chance > 0);
    const written = ({ x, y, chance, subject }: Tile, tick: string) => {
      const label = type < least ? tick : `${tick} ${initials(setting, subject)}`.trim();
      return [
        label ? textAt(x, y - (hasChance ? 0.12 * side : 0), label) : nothing,
        hasChance
          ? textAt(x, y + 0.24 * side, format.percent(chance, 1), undefined, 0.17 * side)
          : nothing,
      ];
    };
    // Like tiles are one path, since hundreds of elements are too slow to restyle during a drag.
    const alike = groups(tiles, ({ isGiven, happens }) => markOf(isGiven, happens, shows));
    const marked = ([mark, those]: [string, Tile[]]) =>
      svg`<g class="outcome ${mark}" font-size=${type < least ? 0.7 * side : type}>
        <path class="tile" d=${those.map(({ x, y }) => `M${x} ${y}${outline}`).join("")} />
        ${those.map((tile) => written(tile, mark === "counted" ? "✓" : ""))}
      </g>`;
    const heads = across.map((labels, at) =>
      labels.map((it, row) =>
        token(setting, it, left + (at + 0.5) * side, bottom + (row + 0.5) * small, 0.86 * small),
      ),
    );
    const sides = up.map((labels, at) =>
      labels.map((it, column) =>
        token(
          setting,
          it,
          1.8 * em + (column + 0.5) * small,
          bottom - (at + 0.5) * tall,
          0.86 * small,
        ),
      ),
    );
    const name = (place: number) =>
      plain(
        quantity(
          setting,
          isPicked && place === 0 ? word("bag") : word("draw", String(place + Number(!isPicked))),
        ),
      );
    const title = (first: number, count: number) =>
      count > 1 ? `${name(first)} … ${name(first + count - 1)}` : name(first);
    return svg`${alike.map(marked)}${heads}${sides}
      <g class="axis">
        ${textAt(left + (across.length * side) / 2, bottom + deep * small + em, title(0, deep))}
        <g transform="rotate(-90)">${wide > 0 ? textAt(-Math.max(bottom / 2, 7 * em), 0.7 * em, title(deep, wide)) : nothing}</g>
      </g>`;
  });
