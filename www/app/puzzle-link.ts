// The part of a link that describes a puzzle's screen.

import { type PuzzleId, type PuzzleStates, puzzleIds, puzzles } from "../puzzles.ts";
import { text } from "../text/index.ts";
import type { Params } from "./params.ts";
import { Refusal } from "./refusal.ts";
import type { State } from "./state.ts";

export function splitLink(link: string): { path: string; params: Params } {
  const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(link) ?? [];
  return { path: path ?? "", params: Object.fromEntries(new URLSearchParams(query)) };
}

export function joinLink(path: string, params: Params): string {
  const query = new URLSearchParams(params)
    .toString()
    .replace(/%(2C|2F|3B|7E)/g, decodeURIComponent);
  return `#/${path}${query && `?${query}`}`;
}

export interface PuzzleScreen {
  puzzle: PuzzleId;
  state: PuzzleStates[PuzzleId];
}

/** Throws if the link is bad. */
export function readPuzzle(link: string): PuzzleScreen {
  const { path, params } = splitLink(link);
  const puzzle = path === "" ? puzzleIds[0] : puzzleIds.find((id) => id === path.toLowerCase());
  if (!puzzle) throw new Refusal(text.shell.notAChoice(path.slice(0, 40), puzzleIds));
  return { puzzle, state: puzzles[puzzle].read(params) };
}

const inherited = <Id extends PuzzleId>(state: State, id: Id, next: PuzzleStates[Id]) =>
  puzzles[id].inherit?.(next, state.puzzles[id]);

export const withPuzzle = (state: State, { puzzle, state: its }: PuzzleScreen): State => ({
  ...state,
  puzzle,
  puzzles: { ...state.puzzles, [puzzle]: { ...its, ...inherited(state, puzzle, its) } },
});

export const puzzleParams = <Id extends PuzzleId>(state: State, id: Id): Params =>
  puzzles[id].write(state.puzzles[id]);

export const puzzleLink = (state: State): string =>
  joinLink(state.puzzle, puzzleParams(state, state.puzzle));
