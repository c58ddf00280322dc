// The puzzles, in the order of their tabs, and their screens as links describe them.

import { isTypedChain, joinLink, type Params, splitLink } from "../core/link.ts";
import type { Screens } from "../core/page.ts";
import type { Puzzle, Screen, TabId, View } from "../core/puzzle.ts";
import { recent, STEPS_AT_ONCE } from "../core/recent.ts";
import { NotAChoice } from "../core/refusal.ts";
import { stillScreen } from "../core/still.ts";
import { chain } from "../puzzles/chain/index.ts";
import { chainIn } from "../puzzles/chain/pasted.ts";
import { fromKnights } from "../puzzles/chain/state.ts";
import { chase } from "../puzzles/chase/index.ts";
import { comparing } from "../puzzles/compare/index.ts";
import { draws } from "../puzzles/draws/index.ts";
import { practising } from "../puzzles/turn/index.ts";
import { knight, robots } from "../puzzles/walk/index.ts";
import { language } from "../text/index.ts";

const list = {
  knight: practising(comparing(knight)),
  robots: practising(comparing(robots)),
  chase: comparing(chase),
  draws: practising(comparing(draws)),
  chain: practising(comparing(chain)),
};

export type PuzzleStates = { [Id in TabId]: ReturnType<(typeof list)[Id]["read"]> };

export const puzzles: { [Id in TabId]: Puzzle<PuzzleStates[Id]> } = list;
export const puzzleIds = Object.keys(list) as TabId[];

export function puzzleOf(link: string): TabId {
  if (isTypedChain(link)) return "chain";
  const { path } = splitLink(link);
  const puzzle = path === "" ? puzzleIds[0] : puzzleIds.find((id) => id === path.toLowerCase());
  if (!puzzle) throw new NotAChoice(path, puzzleIds);
  return puzzle;
}

const SETTINGS = ["lang", "theme", "present", "embed"];

export function read<Id extends TabId>(id: Id, link: string, seed: number): PuzzleStates[Id] {
  const params = id === "chain" && isTypedChain(link) ? fromKnights(link) : splitLink(link).params;
  const isBare = Object.keys(params).every((name) => SETTINGS.includes(name));
  return puzzles[id].read((isBare && puzzles[id].firstScreen) || params, seed);
}

/** Throws if the link is bad. */
export const checkScreen = (link: string): void => void read(puzzleOf(link), link, 0);

/** A tab that has no state yet is on its first screen, in the language of the moment. */
export const stateOn = <Id extends TabId>(
  states: Partial<PuzzleStates>,
  id: Id,
): PuzzleStates[Id] => states[id] ?? read(id, "", 0);

export const screenParams = <Id extends TabId>(states: Partial<PuzzleStates>, id: Id): Params =>
  puzzles[id].write(stateOn(states, id));

export const screenLink = (states: Partial<PuzzleStates>, id: TabId): string =>
  joinLink(id, screenParams(states, id));

const firstLinks = recent<string>(puzzleIds.length);

export const isFirstScreen = <Id extends TabId>(id: Id, link: string): boolean =>
  link === firstLinks(`${id} ${language}`, () => joinLink(id, puzzles[id].write(read(id, "", 0))));

export const questionOn = <Id extends TabId>(states: Partial<PuzzleStates>, id: Id): string =>
  puzzles[id].question(stateOn(states, id));

export const viewOf = <Id extends TabId>(id: Id, screen: Screen<PuzzleStates[Id]>): View =>
  puzzles[id].view(screen);

/** `spareSeed` serves every link that asks for runs and names no seed. */
export function screens(spareSeed: number): Screens {
  // A view is drawn up in every frame, and reading a link can mean making a huge board.
  const remembered = recent<PuzzleStates[TabId]>(STEPS_AT_ONCE);
  const stateOf = <Id extends TabId>(id: Id, link: string) =>
    remembered(`${id} ${link}`, () => read(id, link, spareSeed)) as PuzzleStates[Id];
  const variantsOf = <Id extends TabId>(id: Id, link: string, seed: number) =>
    puzzles[id].vary(stateOf(id, link), seed).map((it) => joinLink(id, puzzles[id].write(it)));
  const problemOf = <Id extends TabId>(id: Id, link: string) =>
    joinLink(id, puzzles[id].stated(stateOf(id, link)));
  return {
    problemOf: (link) => problemOf(puzzleOf(link), link),
    puzzleIds,
    puzzleOf,
    // A seed gives the variants that it gave on the tab that the link names.
    variantsOf: (link, seed) =>
      variantsOf(isTypedChain(link) ? "knight" : puzzleOf(link), link, seed),
    chainIn,
    check: checkScreen,
    viewOf(link, shows, solver) {
      const id = puzzleOf(link);
      const state = stateOf(id, link);
      return viewOf(id, stillScreen(state, shows, solver));
    },
    writeAnswer: (id, printed) => puzzles[id].writeAnswer(printed),
  };
}
