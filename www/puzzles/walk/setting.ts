// A walk's rules and question, as the solver reads them from the link.

import { type Ground, readWalk, type Square, type WalkSetting } from "#solver";
import { recent, STEPS_AT_ONCE } from "../../core/recent.ts";
import * as format from "../../text/format.ts";

export type Setting = WalkSetting;

const settings = recent<Setting>(STEPS_AT_ONCE);

/** Reads a problem once, however often it is drawn. Throws if it is bad. */
export const settingOf = (problem: string): Setting => settings(problem, () => readWalk(problem));

const GROUNDS: Record<string, Ground> = { X: "wall", O: "hole", F: "flag" };

export const groundAt = ({ grounds, size }: Setting, { x, y }: Square): Ground =>
  GROUNDS[grounds[y * size.width + x]] ?? "open";

export const holdsAPiece = (setting: Setting, square: Square): boolean =>
  ["open", "flag"].includes(groundAt(setting, square));

/** The board on screen may be a frame behind the one in the state, so either may lack a square. */
export const onBoard = (square: Square | undefined, { size }: Setting): Square | undefined =>
  square && square.x >= 0 && square.y >= 0 && square.x < size.width && square.y < size.height
    ? square
    : undefined;

export const everySquare = ({ size: { width, height } }: Setting): Square[] =>
  Array.from({ length: width * height }, (_, at) => ({ x: at % width, y: Math.floor(at / width) }));

export const isStrip = ({ size, matrix }: Setting): boolean =>
  size.height === 1 && (size.width > 1 || matrix !== undefined);

/** What a square is called. This may be users' text. */
export const nameOf = (setting: Setting, square: Square): string =>
  isStrip(setting) && square.y === 0
    ? setting.names[square.x] || String(square.x).replace("-", "−")
    : format.place(square);

export const squareAt = ([x, y]: [number, number]): Square => ({ x, y });

/** Whether the question is about the end, as a return always is. */
export const isEndless = ({ ask }: Setting, k: number): boolean =>
  k === Infinity || ask === "return";

/** Whether the answer is a number of moves. */
export const isACount = ({ ask }: Setting): boolean => ask === "time" || ask === "return";

/** Whether it is the knight's own puzzle, whose words may speak of a knight and its 8 jumps. */
export const isKnights = ({ isOwn, ask }: Setting): boolean => isOwn && ask !== "empty";
