// What a puzzle gives the shell, and what it gets from it.

import type {
  Contribution,
  Exercise,
  ExerciseCell,
  Heatmap,
  Problem,
  PuzzleId,
  QuestionLink,
  Series,
  Showing,
  Size,
} from "#solver";
import type { Fact, Facts } from "./facts.ts";
import type { History, Snapshot, Way } from "./history.ts";
import type { Params } from "./link.ts";
import type { Solver } from "./solver.ts";

/** The puzzles that files can hold, and those that only links state. */
export type TabId = PuzzleId | "draws" | "chain";

/** Anything that lit-html can draw. */
export type Markup = unknown;

export interface Puzzle<State> {
  /** A link that says nothing of its puzzle is short for one with these. */
  firstScreen?: Params;
  /** The parameters that both sides of a comparison follow, such as k. */
  shared: string[];
  /** Those that state the problem, without k. */
  stated(state: State): Params;
  /**
   * Missing parameters take their defaults. Throws on bad ones. `spareSeed` is for a link that asks
   * for random runs and names no seed.
   */
  read(params: Params, spareSeed: number): State;
  write(state: State): Params;
  /** What is not in the link, and yet belongs to the screen. It must be plain JSON. */
  keep(state: State): Partial<State>;
  /** What goes on from `last` when a snapshot takes its place, such as a tally of runs by hand. */
  inherit(next: State, last: State): Partial<State>;
  /** Whether going from one to the other is a step for undo. A `gesture` that stays joins steps. */
  replaces(last: State, next: State): boolean;
  /** Two states that give the same string ask the same question. */
  question(state: State): string;
  /** Like states that are small enough to work by hand. Some may be alike. */
  vary(state: State, seed: number): State[];
  view(screen: Screen<State>): View;
  /** Rewrites an answer as the command prints it, for a reader of the page. */
  writeAnswer(printed: string): string;
}

export interface Screen<State> {
  state: State;
  /** Changes some fields of the newest state, which may be newer than the one that was drawn. */
  update(change: Partial<State> | ((state: State) => Partial<State>)): void;
  history: History;
  /** Undoes or redoes. */
  travel(way: Way): void;
  /** Replaces the whole state. */
  open(screen: Snapshot): void;
  /** Runs `action`, and shows the message if it throws because of bad input. */
  attempt(action: () => void): void;
  solver: Solver;
  /** Runs `action` after a delay, if every drawing until then asks again under the same key. */
  after(key: string, milliseconds: number, action: () => void): void;
  /** How much may be shown. Short of `answer`, nothing may give the answer away. */
  shows: Stages;
  /** In a comparison: the view's own heatmap, on the scale of both. */
  heatmap?: Heatmap;
}

/** The stages of a reveal. Each implies those above it. */
export interface Stages {
  /** What the working starts from: the values of the previous step. */
  previous: boolean;
  /** The working, short of its result. */
  sum: boolean;
  answer: boolean;
  /** In a lesson, what its steps ask. A view explains what is asked now, and holds back what is to come. */
  asked?: { now: Asked; earlier: Asked[]; later: Asked[] };
}

/** A fact of a screen, by the screen's link and the fact's name. */
export interface Asked {
  link: string;
  asks: string;
}

export interface View {
  question: Wording;
  puzzle: TabId;
  /** What the view on screen is about, where that is not the answer. A lesson or a worksheet ignores it. */
  spotlight?: { ask: string; note: string; fact: Fact | undefined };
  /** The menus that the question's words open, by the names that it marks them with. */
  menus?: Record<string, () => Menu>;
  /** Buttons under the answer, for rules that have been changed. */
  actions?: Markup;
  /** What the question's words leave to a table, for a worksheet. */
  given?(): Markup;
  /** What is on screen, as a file would give it. No file gives other rules than a puzzle's own. */
  problem: Problem | undefined;
  /** Missing until the solver's first frame is in. The shell conceals it when it has to. */
  answer: AnswerView | undefined;
  /** The share done of slow work on the board and the answer, or why that work failed. */
  progress: number | undefined;
  failure: string | undefined;
  /** The switch above the board, the board, and the line below it. */
  modes: Markup;
  board(): Markup;
  caption: Markup;
  /** What must be in view with the board, such as the buttons that move on it. */
  beside?: Card;
  /** Whether the board is being drawn on, with `modes` for the tools. */
  isDrawing?: boolean;
  /** For a comparison: the heatmap, if its scale is fitted; the answer against k; the rules in brief. */
  heatmap?: Heatmap;
  /** What the heatmap's numbers are. Only like ones share a scale. */
  unit?: string;
  series?(): Series | undefined;
  traits(): Trait[];
  /** What an exercise needs of the tab, and the switch that puts one in the picture's place. */
  naming?: Naming;
  turn?: { isOn: boolean; set(isOn: boolean): void; work?: Work };
  /** For a class's experiment. */
  pooling?(): Pooling | undefined;
  /** Set where the piece or its target has no way in or out, which makes a poor question. */
  isStuck?(): boolean;
  /** The sliders `#k` and `#n`. */
  step: Slider;
  size: Slider;
  /** Further sliders, by their ids. */
  others?: Record<string, Slider | undefined>;
  /** Only the main screen asks for the cards. */
  panel: Panel;
  /** The reasoning behind the answer, for a worksheet's key. */
  working(): Markup;
  /** `answer` is always one of them. */
  facts: Facts;
  /** The question to which a fact is the answer, in words that stand alone after the rule. */
  askFor(fact: string): string | undefined;
  /** Names the picture, with its k. */
  title: string;
  /** The numbers behind the screen, for export. */
  tables(): Table[];
  /** What a screen reader hears once the screen is at rest, if not just the answer. */
  spoken?: string;
  /** Gets first any key that no control has a use for. Returns true if it used it. */
  key?(event: KeyboardEvent): boolean;
}

export type Picture = Pick<View, "board" | "caption">;

/** What has been typed into the exercise on screen. */
export interface Work {
  /** Its form, and what its cells are, with a space between. */
  sheet: string;
  typed: string[];
  type(cells: Record<number, string>): void;
  /** The exercise, with how many of these went wrong in each cell. A sketch has none. */
  review?(all: string[][]): Picture;
}

export interface Pooling {
  /** Whether a run is only yes or no. */
  isEvent: boolean;
  /** The scores of this page's own runs with a real die. */
  rolled: number[];
  /** The estimate from all these runs in a sentence, and a chart of each student's. */
  pooled(all: Contribution[]): Picture;
}

/** What the cells of a tab's exercises are about. All its words are plain text. */
export interface Naming {
  question: QuestionLink;
  showing: Showing;
  /** What the numbers of a step are. */
  about(showing: Showing, isBefore: boolean): string;
  nameOf(cell: ExerciseCell, exercise: Exercise): string;
  /** For a board, whose states go by rows from the bottom. `signOf` marks a square, or fills one that has no cell. */
  board?: { size: Size; signOf(state: number): Markup };
  /** The events of a two-way table, and a picture of the outcomes that lights those of a row and a column. */
  table?(): { row: string; column: string; picture(lit?: boolean[]): Markup };
}

export interface Panel {
  cards(): (Card | undefined | false)[];
  /** The tabs that have buttons of their own. The others are in a menu. */
  tabs: string[];
  /** One, unless a link names more. */
  open: string[];
  show(tabs: string[]): void;
}

export interface Card {
  id: string;
  /** The tab that it is under, if not one of its own. */
  tab?: string;
  /** A class for the card. */
  kind?: string;
  title: string;
  /** Buttons beside the title. */
  actions?: Markup;
  /** Called only while the card is open, so that a closed card asks the solver for nothing. */
  body(): Markup;
  /** Set if it is shown whichever tab is open. */
  isPinned?: boolean;
}

/** One thing that a problem is made of, in plain text. */
export interface Trait {
  name: string;
  value: string;
  /** Set where the question's words leave it out, so that an exported picture has to add it. */
  isUnsaid?: boolean;
}

/** A question in words. Both parts are catalogue strings, with their numbers marked in bold. */
export interface Wording {
  /** How the pieces move. A lesson that asks something else shows this alone. */
  rule: string;
  ask: string;
}

export interface Menu {
  label: string;
  groups: MenuItem[][];
}

export interface MenuItem {
  id?: string;
  label: string;
  /** Missing for an item that does something, rather than being one of some choices. */
  isChosen?: boolean;
  /** SVG, in a box from −10 to 10. */
  icon?: Markup;
  choose(): void;
}

export interface AnswerView {
  headline: string;
  /** A class for the headline. */
  tone?: string;
  note: Markup;
  /** What `answer` prints. An estimate has nothing. */
  printed?: string;
}

export interface Slider {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Where a larger typed value may stretch the slider to. Without it, `max` is final. */
  limit?: number;
  /** Takes what was typed in its field. Throws on bad input. */
  accept(typed: string): void;
  /** Set for a chance, which its field shows exactly. Then `value` is that in whole percent. */
  written?: string;
  set(value: number): void;
  /** Called when a drag, a key press or a typed value is over. */
  release?(): void;
  disabled?: boolean;
  /** ∞, one notch past the last value. While it is on, `value` is the one to go back to. */
  end?: { label: string; isOn: boolean; set(on: boolean): void };
}

export interface Table {
  id: "grid" | "series" | "experiment" | "lasts" | "matrix" | "compare";
  /** The first row names the columns. */
  rows(): Cell[][];
}

/** Below a table's first row a string is a number, and `text` is users' own. */
export type Cell = string | number | { text: string };

/** The number that a screen is about, outside a lesson. */
export const factOn = (view: View): Fact | undefined => view.spotlight?.fact ?? view.facts.answer();
