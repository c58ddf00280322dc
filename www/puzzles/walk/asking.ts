// What every part of a walk's screen is given, and what a kind of question brings to that screen.

import type {
  Ask,
  BoardView,
  Decimal,
  FrameQuery,
  LongRun,
  Question,
  Sample,
  Series,
  Square,
  WalkFrame,
} from "#solver";
import type { Facts } from "../../core/facts.ts";
import type { AnswerView, Markup, Screen, Wording } from "../../core/puzzle.ts";
import type { Setting } from "../../text/setting.ts";
import type { Board, Geometry } from "../../widgets/board.ts";
import type { HeatmapView } from "../../widgets/heatmap.ts";
import type { StepChart } from "../../widgets/step-chart.ts";
import type { Playing } from "./experiment/watch.ts";
import type { WalkState } from "./state.ts";

export interface WalkScreen extends Screen<WalkState> {
  /** The state's question. What is on screen may be a frame behind it. */
  question: Question;
  asking: Asking;
}

/** The frame on screen, with the query that it answers. */
export interface Shown {
  query: FrameQuery;
  answer: WalkFrame;
}

/** How one kind of question is worded, drawn and charted. */
export interface Asking {
  ask(state: WalkState): Ask;
  words(): AskingWords;
  /** The view whose working leads to the answer. */
  answerView: BoardView;
  /** Whether it is about one piece, whose paths can be drawn as a tree and counted. */
  hasPaths: boolean;
  answer(screen: WalkScreen, shown: Shown): AnswerView;
  /** Rewrites an answer as the command prints it, for a reader of the page. */
  writeAnswer(printed: string): string;
  caption(screen: WalkScreen, shown: Shown): Markup;
  filmCaption(step: number, score: number | undefined): Markup;
  facts(screen: WalkScreen, frame: WalkFrame | undefined): Facts;
  pieces: Pieces;
  chart: Charting;
  /** Writes an estimate of the answer, and says in a sentence what its runs showed. */
  estimate(value: number | Decimal): string;
  outcome(sample: Sample): string;
}

export interface AskingWords {
  question(setting: Setting): Wording;
  title(picture: string, setting: Setting): string;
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
    histogram?: string;
  };
}

/** What stands on the board. `cursor` is the square that is pointed at. */
export interface Pieces {
  /** If picking a square moves the piece, what else that changes. Otherwise it pins the square. */
  onPick(now: WalkState): Partial<WalkState> | undefined;
  /** Over the bare board, while the answer is hidden. */
  bare(
    screen: WalkScreen,
    shown: Shown,
    cursor: Square | undefined,
  ): (geometry: Geometry) => Markup;
  onHeatmap(
    screen: WalkScreen,
    shown: Shown,
    cursor: Square | undefined,
  ): Pick<HeatmapView, "marks" | "over">;
  onFilm(shown: Shown, film: Playing): Pick<Board, "under" | "over">;
}

export interface Charting {
  /** Heads the answers in the exported table. */
  column: string;
  actions?(screen: WalkScreen): Markup;
  /** Gives nothing while it lacks the long run and needs it. */
  plot(
    state: WalkState,
    series: Series,
    longRun: LongRun | undefined,
  ): Pick<StepChart, "valueAt" | "y" | "levels"> | undefined;
  describe(longRun: LongRun): Markup;
}
