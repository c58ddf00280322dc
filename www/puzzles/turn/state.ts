// What "Your turn" keeps, on any tab.

import type { Exercise, Form } from "#solver";
import type { Naming, Stages } from "../../core/puzzle.ts";

export interface Turn {
  /** The exercise that is in the picture's place. */
  fill?: Form;
  // The rest is not in the link.
  /** What was typed in each cell, for the last few exercises. */
  work?: Record<string, string[]>;
  attention?: Attention;
}

/** The cell that the hint is about. */
export interface Attention {
  /** The exercise's key in `work`. */
  key: string;
  at: number;
  /** Until it is left, what is being typed is not marked. */
  isTyping?: boolean;
  showsSum?: boolean;
}

/** An exercise on screen. Its cells have the marks of what has been typed. */
export interface Desk {
  exercise: Exercise;
  naming: Naming;
  shows: Stages;
  typed: string[];
  attention: Attention | undefined;
  /** For a whole class, in the place of the fields. */
  tallies?: { wrong: number; tried: number }[];
  /** Changes what is typed in some cells, by their places. */
  type(cells: Record<number, string>): void;
  attend(attention: Omit<Attention, "key">): void;
}
