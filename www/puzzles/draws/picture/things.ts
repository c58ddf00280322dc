// What is drawn from, with no answer in sight: a spinner, or each bag with what is in it.

import { cumsum } from "d3-array";
import { nothing, svg } from "lit-html";
import type { Weighted } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { textAt } from "../../../widgets/text-at.ts";
import { labelName, shareOf } from "../question/sentence.ts";
import { areCounts, isEven, type Setting, totalOf } from "../setting.ts";
import { type Box, colourOf, packed, stage, token, tokensIn } from "./tokens.ts";

export const MOST_BALLS = 60;

export const ballsOf = (bag: Pick<Weighted, "name" | "ways">[]): string[] =>
  bag.flatMap(({ name, ways }) => new Array<string>(ways).fill(name));

function spinner(setting: Setting, bag: Weighted[], { width, height }: Box, em: number): Markup {
  const [radius, ends] = [
    0.46 * Math.min(width, height),
    cumsum(bag, (it) => it.ways / totalOf(bag)),
  ];
  const point = (turn: number, far = radius): [number, number] => [
    far * Math.sin(2 * Math.PI * turn),
    -far * Math.cos(2 * Math.PI * turn),
  ];
  const sector = ({ name }: Weighted, at: number) => {
    const [from, to, [fill, ink]] = [ends[at - 1] ?? 0, ends[at], colourOf(setting, name)];
    const [middle, arc] = [(from + to) / 2, `A${radius} ${radius} 0 0 1`];
    const [x, y] = point(middle, 0.72 * radius);
    return svg`<path class="sector" fill=${fill} d="M0 0L${point(from)}${arc} ${point(middle)}${arc} ${point(to)}z" />
      ${to - from > 0.025 ? svg`<text x=${x} y=${y} fill=${ink} font-size=${1.4 * em}>${labelName(setting, name)}</text>` : nothing}`;
  };
  return svg`<g transform="translate(${width / 2} ${height / 2})">
    ${bag.map(sector)}<path class="needle" d="M${point(0.3, 0.04 * radius)}L${point(0.07, 0.5 * radius)}L${point(0.8, 0.04 * radius)}z" />
  </g>`;
}

function contents(setting: Setting, bag: Weighted[], box: Box, em: number): Markup {
  const hasBalls =
    areCounts(bag) &&
    totalOf(bag) <= MOST_BALLS &&
    !["coin", "loaded", "test"].includes(setting.thing);
  if (hasBalls) return tokensIn(setting, ballsOf(bag), box, box.width / 3);
  const some = bag.slice(0, MOST_BALLS - 1);
  const { size, at } = packed(some.length + Number(some.length < bag.length), box, 10 * em);
  const entry = (it: Weighted, place: number) => {
    const [x, y] = at(place);
    const weight =
      setting.back === 1 && setting.thing !== "bag"
        ? shareOf(it, bag)
        : `×${format.whole(it.ways)}`;
    return bag.length > 2 && isEven(bag) && it.ways === 1
      ? token(setting, it.name, x, y, 0.88 * size)
      : [
          token(setting, it.name, x, y - 0.12 * size, 0.66 * size),
          textAt(x, y + 0.36 * size, weight, "on-page", 0.18 * size),
        ];
  };
  return [
    some.map(entry),
    some.length < bag.length ? textAt(...at(some.length), "…", "on-page", size / 2) : nothing,
  ];
}

export const thingsPicture = (setting: Setting): Markup =>
  stage(text.draws.pictures.things, ({ width, height, em }) => {
    const { bags, pick, thing } = setting;
    const whole = { x: 0, y: 0, width, height };
    if (thing === "spinner") return spinner(setting, bags[0], whole, em);
    if (!["bag", "picked", "turns", "test"].includes(thing))
      return contents(setting, bags[0], whole, em);
    const { size, at } = packed(bags.length, whole);
    return bags.map((bag, place) => {
      const [x, y] = at(place);
      const name = pick[place]
        ? `${pick[place].name} (${shareOf(pick[place], pick)})`
        : bags.length > 1
          ? String(place + 1)
          : "";
      return [
        svg`<path class="sack" transform="translate(${x} ${y}) scale(${size / 100})"
          d="M-20 -40L-13 -30Q-46 -22 -46 14Q-46 46 -20 46H20Q46 46 46 14Q46 -22 13 -30L20 -40z" />`,
        textAt(x, y - 0.45 * size, name, "on-page", Math.min(1.4 * em, size / 11)),
        contents(
          setting,
          bag,
          { x: x - 0.36 * size, y: y - 0.18 * size, width: 0.72 * size, height: 0.58 * size },
          em,
        ),
      ];
    });
  });
