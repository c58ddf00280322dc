// The link is the state, written out: `#/knight?n=8&k=3&x=0&y=0`.

import { type PuzzleId, puzzleIds, puzzles } from "../puzzles.ts";
import { languageIds, speak, text } from "../text/index.ts";
import { choice, count, type Params, readParams, type Schema, writeParams } from "./params.ts";
import { Refusal, wordsFor } from "./refusal.ts";
import { defaultSettings, Hide, type Settings, type State } from "./state.ts";

const settings: Schema<Settings> = {
  hide: count(Hide.revealed),
  lang: choice(languageIds),
  theme: choice(["light", "dark"]),
};

export function splitLink(link: string): { path: string; params: Params } {
  const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(link) ?? [];
  return { path: path ?? "", params: Object.fromEntries(new URLSearchParams(query)) };
}

export function joinLink(path: string, params: Params): string {
  const query = new URLSearchParams(params).toString().replaceAll("%2C", ",");
  return `#/${path}${query && `?${query}`}`;
}

function puzzleAt(path: string): PuzzleId {
  const puzzle = path === "" ? puzzleIds[0] : puzzleIds.find((id) => id === path.toLowerCase());
  if (!puzzle) throw new Refusal(text.shell.notAChoice(path.slice(0, 40), puzzleIds));
  return puzzle;
}

/** `state` with the puzzle that `link` describes. Throws if the link is bad. */
export function withPuzzle(state: State, link: string): State {
  const { path, params } = splitLink(link);
  const puzzle = puzzleAt(path);
  return {
    ...state,
    puzzle,
    puzzles: { ...state.puzzles, [puzzle]: puzzles[puzzle].read(params) },
  };
}

/** The state that `link` describes. A bad link leaves `state` as it is, with a notice. */
export function readLink(state: State, link: string): State {
  const { path, params } = splitLink(link);
  // The language comes first, so that it words whatever else is wrong with the link.
  const lang = languageIds.find((id) => id === params.lang);
  speak(lang);
  try {
    return {
      ...withPuzzle(state, link),
      ...readParams(settings, defaultSettings, params),
      playing: false,
      notice: undefined,
      typed: undefined,
    };
  } catch (thrown) {
    const puzzle = puzzleIds.find((id) => id === path) ?? state.puzzle;
    return { ...state, puzzle, lang, notice: text.shell.badLink(wordsFor(thrown)) };
  }
}

export const puzzleParams = <Id extends PuzzleId>(state: State, id: Id): Params =>
  puzzles[id].write(state.puzzles[id]);

export const writeLink = (state: State): string =>
  joinLink(state.puzzle, {
    ...puzzleParams(state, state.puzzle),
    ...writeParams<Settings>(settings, defaultSettings, state),
  });
