// One plain value describes the screen.

import { type Draft, emptyDraft } from "../lessons/draft.ts";
import { blankSource, type Source } from "../open/source.ts";
import { type PuzzleId, type PuzzleStates, puzzleIds, puzzles } from "../puzzles.ts";
import type { Language } from "../text/index.ts";
import type { Stages } from "./puzzle.ts";

/** The stages of predict-then-reveal, as the link's `hide` counts them. */
export const Hide = { off: 0, all: 1, previousShown: 2, sumShown: 3, revealed: 4 } as const;

export const isHidden = (hide: number): boolean => hide !== Hide.off && hide !== Hide.revealed;

export const MOST_GUESSES = 60;
export const MOST_VARIANTS = 40;

/** The part of the link that belongs to no puzzle. */
export interface Settings {
  hide: number;
  /** As they were typed. */
  guesses: string[];
  present: boolean;
  embed: boolean;
  /** A built-in lesson's name, or a teacher's own lesson, packed; and its step, from 1. */
  lesson: string | undefined;
  step: number;
  /** Whether the lesson is shown as a worksheet, in how many variants, and their seed. */
  sheet: boolean;
  variants: number;
  paper: number;
  /** Without one, the browser's language is used. */
  lang: Language | undefined;
  theme: "light" | "dark";
}

export interface State extends Settings {
  puzzle: PuzzleId;
  /** Each tab keeps its state while another is open. Only the open one is in the link. */
  puzzles: PuzzleStates;

  // The rest is not in the link.
  playing: boolean;
  /** The id of the tool whose dialog is open. */
  dialog: string | undefined;
  /** Why the last input was refused. It stays until the link changes. */
  notice: string | undefined;
  /** What has been typed into a slider's field and not yet accepted. */
  typed: { field: string; text: string } | undefined;
  /** The ends of the sliders that a large value has stretched. */
  stretched: Record<string, number>;
  /** Whether the guess that was last checked is right. */
  feedback: string | undefined;
  /** The text in "Open…". */
  source: Source;
  draft: Draft;
  shelf: "builtIn" | "own";
  /** The guesses on the other steps of the lesson, by step. */
  stepGuesses: Record<number, string[]>;
  /** Whether shared links leave out the experiment's seed, once the teacher has chosen. */
  ownSamples: boolean | undefined;
  /** Single-letter keys can be turned off, since speech input types them by accident. */
  letterKeys: boolean;
}

export const defaultSettings: Settings = {
  hide: Hide.off,
  guesses: [],
  present: false,
  embed: false,
  lesson: undefined,
  step: 1,
  sheet: false,
  variants: 0,
  paper: 0,
  lang: undefined,
  theme: "light",
};

export function initialState(): State {
  const states = puzzleIds.map((id) => [id, puzzles[id].read({})]);
  return {
    ...defaultSettings,
    puzzle: puzzleIds[0],
    puzzles: Object.fromEntries(states),
    playing: false,
    dialog: undefined,
    notice: undefined,
    typed: undefined,
    stretched: {},
    feedback: undefined,
    source: blankSource,
    draft: emptyDraft,
    shelf: "builtIn",
    stepGuesses: {},
    ownSamples: undefined,
    letterKeys: true,
  };
}

export function stagesShown(hide: number): Stages {
  const reached = (stage: number) => hide === Hide.off || hide >= stage;
  return {
    previous: reached(Hide.previousShown),
    sum: reached(Hide.sumShown),
    answer: !isHidden(hide),
  };
}
