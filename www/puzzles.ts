// The puzzles, in the order of their tabs.

import type { Puzzle } from "./app/puzzle.ts";
import { chase } from "./chase/index.ts";
import { knight } from "./knight/index.ts";
import { robots } from "./robots/index.ts";

const list = { knight, robots, chase };

export type PuzzleId = keyof typeof list;
export type PuzzleStates = { [Id in PuzzleId]: ReturnType<(typeof list)[Id]["read"]> };

export const puzzles: { [Id in PuzzleId]: Puzzle<PuzzleStates[Id]> } = list;
export const puzzleIds = Object.keys(list) as PuzzleId[];
