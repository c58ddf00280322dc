// What a tab gives the cards. They know its chain by the numbers of its states, and nothing of what those mean.

import type { Decimal, ObservedSample, QuestionLink } from "#solver";
import type { Screen } from "../../core/puzzle.ts";
import type { CardState } from "./state.ts";

/** Enough to ask the solver about the state's question. */
export interface Asker
  extends Pick<Screen<CardState>, "state" | "update" | "shows" | "solver" | "after"> {
  question: QuestionLink;
}

/** All of it is true of the picture on screen, which may be a frame behind the state. */
export interface Topic extends Asker {
  shown: QuestionLink;
  isEndless: boolean;
  runs: Runs;
}

/** A topic whose states are few, and mean something to a reader. */
export interface Subject extends Topic {
  /** This may be users' text. */
  nameOf(state: number): string;
  /** The state that is pointed at, or else the start. */
  lit: number;
  point(state: number | undefined): void;
}

/** How the runs of an experiment are worded and drawn. */
export interface Runs {
  most: number;
  words: { invitation: string; estimated: string; watch: string };
  /** The name of the state whose share of the time is asked for. */
  target: string;
  /** Whether each score is only yes or no. */
  isChance: boolean;
  /** The title of a chart of the runs' scores, if they are counts. */
  histogram: string | undefined;
  /** Writes an estimate of the answer, in the notation of `like` if that is given. */
  write(value: number | Decimal, like?: number): string;
  /** Says in a sentence what the runs showed. */
  outcome(sample: ObservedSample): string;
}
