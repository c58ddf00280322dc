// A walk as the cards know it. Its states are its squares, by rows from the bottom, and then being off the board.

import type { Square } from "#solver";
import { text } from "../../text/index.ts";
import type { Subject } from "../cards/subject.ts";
import type { Shown, WalkScreen } from "./asking.ts";
import { isEndless, nameOf, onBoard, type Setting } from "./setting.ts";

export const squareOf = (
  { size: { width, height } }: Setting,
  state: number,
): Square | undefined =>
  state < width * height ? { x: state % width, y: Math.floor(state / width) } : undefined;

export const stateOf = ({ size }: Setting, { x, y }: Square): number => y * size.width + x;

export function subjectOf(screen: WalkScreen, { query, answer, setting }: Shown): Subject {
  const { state, update, asking } = screen;
  const watch = asking.hasPaths ? text.chance.roll.one : text.experiment.watch;
  return {
    ...screen,
    shown: query.question,
    isEndless: isEndless(setting, query.question.k),
    nameOf(number) {
      const square = squareOf(setting, number);
      return square ? nameOf(setting, square) : text.knight.why.off;
    },
    lit: stateOf(
      setting,
      onBoard(state.cursor, setting) ?? onBoard(state.pin, setting) ?? setting.start,
    ),
    point: (number) =>
      update({ cursor: number === undefined ? undefined : squareOf(setting, number) }),
    runs: {
      most: answer.mostRuns,
      words: { ...asking.words(setting, query.question.k).experiment, watch },
      target: nameOf(setting, setting.to ?? setting.start),
      isChance: asking.histogram(setting) === undefined,
      histogram: asking.histogram(setting),
      write: (value, like) => asking.estimate(state, setting, value, like),
      outcome: (sample) => asking.outcome(setting, sample),
    },
  };
}
