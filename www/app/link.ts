// The link is the state, written out: `#/knight?n=8&k=3&x=0&y=0&hide=1`.

import { atStep, stepOf } from "../lessons/player.ts";
import { puzzleIds } from "../puzzles.ts";
import { languageIds, speak, text } from "../text/index.ts";
import {
  choice,
  count,
  flag,
  list,
  plain,
  readParams,
  type Schema,
  writeParams,
} from "./params.ts";
import { joinLink, puzzleParams, readPuzzle, splitLink, withPuzzle } from "./puzzle-link.ts";
import { wordsFor } from "./refusal.ts";
import { defaultSettings, Hide, MOST_VARIANTS, type Settings, type State } from "./state.ts";

const settings: Schema<Settings> = {
  hide: count(Hide.revealed),
  guesses: list(plain, ";"),
  present: flag,
  embed: flag,
  lang: choice(languageIds),
  theme: choice(["light", "dark"]),
  sheet: flag,
  variants: count(MOST_VARIANTS),
  paper: count(),
  step: count(),
  lesson: plain,
};

function stateOf(state: State, link: string): State {
  const { path, params } = splitLink(link);
  const next = { ...state, ...readParams(settings, defaultSettings, params) };
  // `#/lesson?lesson=outcomes&step=2` is short for that step's own screen.
  if (path === "lesson")
    return atStep({ ...next, lesson: undefined }, next.lesson ?? "", next.step);
  if (next.lesson !== undefined) stepOf(next.lesson, next.step);
  return withPuzzle(next, readPuzzle(link));
}

/** The state that `link` describes. A bad link leaves `state` as it is, with a notice. */
export function readLink(state: State, link: string): State {
  const { path, params } = splitLink(link);
  // The language comes first, so that it words whatever else is wrong with the link.
  const lang = languageIds.find((id) => id === params.lang);
  speak(lang);
  try {
    return { ...stateOf(state, link), playing: false, notice: undefined, typed: undefined };
  } catch (thrown) {
    const puzzle = puzzleIds.find((id) => id === path) ?? state.puzzle;
    return { ...state, puzzle, lang, notice: text.shell.badLink(wordsFor(thrown)) };
  }
}

export const writeLink = (state: State): string =>
  joinLink(state.puzzle, {
    ...puzzleParams(state, state.puzzle),
    ...writeParams<Settings>(settings, defaultSettings, state),
  });
