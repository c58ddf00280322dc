// What a tool is given. `Parts` names the parts of the state that it may read and change: its own,
// and those of the tools that it builds on. It knows a puzzle's screen only as a link.

import type { Snapshot } from "./history.ts";
import type { Stages, TabId, View } from "./puzzle.ts";
import type { Solver } from "./solver.ts";

/** The part of the state that every tool may change. None of it is in the link. */
export interface Shell {
  playing: boolean;
  /** The id of the tool whose dialog is open, or of the question's open menu. */
  dialog: string | undefined;
  /** Why the last input was refused. It stays until the link changes. */
  notice: string | undefined;
}

/** Some fields of some parts, and perhaps another screen. It happens as one change. */
export type Change<Parts> = { [Name in keyof Parts]?: Partial<Parts[Name]> } & {
  shell?: Partial<Shell>;
  screen?: Snapshot;
};

export interface Page<Parts> {
  /** The newest state, which may not have been drawn yet. */
  readonly state: Parts & { shell: Shell };
  update(change: Change<Parts>): void;
  /** Runs `action`, and shows the message if it throws because of bad input. */
  attempt(action: () => void): void;
  readonly solver: Solver;
  readonly shows: Stages;
  readonly screens: Screens;
  /** Offers a text to the tools that have files of their own. Returns true if one took it. */
  offer(written: string): boolean;
  /** The link of the puzzle on screen, without the tools' parameters. */
  screenLink(): string;
  /** Two screens that give the same string ask the same question. */
  question(): string;
  /** The whole link, as it would be after `change`. */
  link(change?: Change<Parts>): string;
}

/** A text, read as a chain. */
export interface ChainInText {
  screen: Snapshot;
  /** What was found, and how it was read. */
  summary: string;
  /** Whether the text can hardly be anything else, and whether it holds nothing but the chain. */
  isSure: boolean;
  isAlone: boolean;
}

/** What can be learnt of any screen from its link, without opening it. */
export interface Screens {
  readonly puzzleIds: readonly TabId[];
  puzzleOf(link: string): TabId;
  /** The same for all the links of one problem, whatever their k. */
  problemOf(link: string): string;
  /** Like screens that are small enough to work by hand, in an order set by the seed. */
  variantsOf(link: string, seed: number): string[];
  /** Throws if the text is no chain. `last` is the chain to show while its table does not add up. */
  chainIn(written: string, last?: string): ChainInText;
  /** Throws if the link is bad. */
  check(link: string): void;
  /** Nothing in this view can change the page. */
  viewOf(link: string, shows: Stages, solver: Solver): View;
  /** Rewrites an answer as the command prints it, for a reader of the page. */
  writeAnswer(puzzle: TabId, printed: string): string;
}
