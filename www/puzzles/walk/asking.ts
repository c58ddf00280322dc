// What every part of a walk's screen is given, and what a kind of question brings to that screen.

import type {
  BoardView,
  Decimal,
  FrameQuery,
  LongRun,
  ObservedSample,
  QuestionLink,
  Series,
  Square,
  WalkFrame,
} from "#solver";
import type { Facts } from "../../core/facts.ts";
import type { AnswerView, Markup, Screen, View } from "../../core/puzzle.ts";
import type { Geometry } from "../../widgets/board.ts";
import type { StepChart } from "../../widgets/step-chart.ts";
import type { Playing } from "../cards/experiment/film.ts";
import type { Setting } from "./setting.ts";
import type { WalkState } from "./state.ts";

export interface WalkScreen extends Screen<WalkState> {
  /** The state's question. What is on screen may be a frame behind it. */
  question: QuestionLink;
  setting: Setting;
  asking: Asking;
  words: AskingWords;
  held: Held;
}

/** What a lesson's step holds back. */
export interface Held {
  /** All that goes beyond the board: its totals, other values of k, and the long run. */
  beyond: boolean;
  /** The board's numbers, but for the one that is asked. */
  board: boolean;
  /** The working, which is made of the numbers of the step before. */
  working: boolean;
}

/** k has no effect on it, so a drag of k does not ask again. */
export const askLongRun = ({ solver, question }: WalkScreen) =>
  solver.want("walkLongRun", { question: { ...question, k: 0 } });

/** The frame on screen, with the query that it answers. */
export interface Shown {
  query: FrameQuery;
  answer: WalkFrame;
  setting: Setting;
}

/** How one kind of question is worded, drawn and charted. */
export interface Asking {
  words(setting: Setting, k: number): AskingWords;
  /** The view whose working leads to the answer. */
  answerView: BoardView;
  /** Whether it is about one piece, whose paths can be drawn as a tree and counted. */
  hasPaths: boolean;
  answer(screen: WalkScreen, shown: Shown): AnswerView;
  spotlight?(screen: WalkScreen, shown: Shown): View["spotlight"];
  /** Rewrites an answer as the command prints it, for a reader of the page. */
  writeAnswer(printed: string): string;
  caption(screen: WalkScreen, shown: Shown): Markup;
  filmCaption(setting: Setting, film: Playing): Markup;
  facts(screen: WalkScreen, frame: WalkFrame | undefined): Facts;
  pieces: Pieces;
  chart: Charting;
  /** Writes an estimate of the answer, in the notation of `like` if that is given. */
  estimate(state: WalkState, setting: Setting, value: number | Decimal, like?: number): string;
  /** Says in a sentence what the runs showed. */
  outcome(setting: Setting, sample: ObservedSample): string;
  /** The title of a chart of the runs' scores, where those are more than yes or no. */
  histogram(setting: Setting): string | undefined;
}

export interface AskingWords {
  slider: string;
  views: Partial<Record<BoardView, string>>;
  legends: Partial<Record<BoardView, string>>;
  /** What a screen reader calls the board without its numbers. */
  bare: string;
  board?: { startsHere: string; keys: string };
  captions: { bare: string };
  chart: { title: string };
  experiment: {
    invitation: string;
    /** Names what the experiment estimates. */
    estimated: string;
    observed: string;
    exact: string;
    legend: string;
  };
}

/** Drawn below the squares' numbers, and above them. */
export interface Layers {
  marks?(geometry: Geometry): Markup;
  over?(geometry: Geometry): Markup;
}

/** What stands on the board. `cursor` is the square that is pointed at. */
export interface Pieces {
  /** Otherwise picking a square pins it. */
  isMovedByPicking(now: WalkState): boolean;
  /** On the bare board, while the answer is hidden. Its `marks` take the place of the chequers. */
  bare(screen: WalkScreen, shown: Shown, cursor: Square | undefined): Layers;
  onHeatmap(screen: WalkScreen, shown: Shown, cursor: Square | undefined): Layers;
  onFilm(shown: Shown, film: Playing): Layers;
}

export interface Charting {
  /** Heads the answers in the exported table. */
  column(setting: Setting): string;
  actions?(screen: WalkScreen): Markup;
  /** Gives nothing while it lacks the long run and needs it. */
  plot(
    screen: WalkScreen,
    series: Series,
    longRun: LongRun | undefined,
  ): Pick<StepChart, "valueAt" | "y" | "levels"> | undefined;
  describe(longRun: LongRun, setting: Setting): Markup;
}
