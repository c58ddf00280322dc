// Natural frequencies: what a thousand tries give on average. Squares have the event, and discs do not.

import { cumsum, range } from "d3-array";
import { svg } from "lit-html";
import type { DrawsAnswer } from "#solver";
import type { Markup, Stages } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { statement } from "../question/sentence.ts";
import type { Setting } from "../setting.ts";
import { markOf } from "./outcomes.ts";
import { stage } from "./tokens.ts";

const [ACROSS, DOWN] = [40, 25];
/** Whether the condition holds and the event happens, in the order that they are drawn. */
const GROUPS = [
  [1, 1],
  [0, 1],
  [1, 0],
  [0, 0],
];

export const thousandName = ({ thing }: Setting): string =>
  thing === "test" ? text.draws.views.people : text.draws.views.thousand;

const expected = ({ table }: DrawsAnswer, given: number, happens: number): number =>
  1000 * format.toNumber(table[given][happens]);

export function thousandCaption(setting: Setting, answer: DrawsAnswer, shows: Stages): string {
  const words = text.draws.pictures;
  const written = (count: number) =>
    Math.abs(count - Math.round(count)) < 1e-9 && count >= 1
      ? format.whole(count)
      : format.amount(count, 1);
  const [yes, no] = [1, 0].map((happens) => expected(answer, 1, happens));
  const isTold = shows.answer || (shows.sum && setting.given);
  return [
    setting.given
      ? words.meet(written(yes + no), statement(setting, setting.given))
      : words.onAverage,
    isTold && words.among(written(yes), statement(setting, setting.ask), written(no)),
  ]
    .filter(Boolean)
    .join(" ");
}

export const thousandPicture = (setting: Setting, answer: DrawsAnswer, shows: Stages): Markup =>
  stage(thousandName(setting), ({ width, height }) => {
    const pitch = Math.min(width / ACROSS, height / DOWN);
    const [top, size] = [(height - DOWN * pitch) / 2, 0.8 * pitch];
    const ends = cumsum(GROUPS, ([given, happens]) => expected(answer, given, happens)).map(
      Math.round,
    );
    return GROUPS.map(([given, happens], at) => {
      const isSquare = happens && shows.sum;
      const shape = (place: number) => {
        const [x, y] = [
          (Math.floor(place / DOWN) + 0.1) * pitch,
          top + ((place % DOWN) + 0.5) * pitch,
        ].map((it) => it.toFixed(1));
        const half = `a${size / 2} ${size / 2} 0 0 0`;
        return isSquare
          ? `M${x} ${y}v${-size / 2}h${size}v${size}h${-size}z`
          : `M${x} ${y}${half} ${size} 0${half} ${-size} 0`;
      };
      const mark = markOf(given === 1, happens === 1, shows);
      return svg`<path class="person ${mark} ${isSquare ? "square" : ""}" d=${range(
        ends[at - 1] ?? 0,
        ends[at],
      )
        .map(shape)
        .join("")} />`;
    });
  });
