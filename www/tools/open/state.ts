// The text being opened. It is no part of the link, and it outlives the dialog.

import type { PuzzleId, Role } from "#solver";
import type { Page } from "../../core/page.ts";
import type { Part } from "../../core/tool.ts";

export interface Source {
  /** What the reader is given, in UTF-8. It trails `typed` until the typing pauses. */
  bytes: Uint8Array | undefined;
  typed: string | undefined;
  file: { name: string; isOneOfMany: boolean } | undefined;
  /** Why the last file could not be read. */
  failure: string | undefined;
  /** The user's choice: problems of this puzzle, a chain, or a class's answers to the question on screen. */
  puzzle: PuzzleId | "chain" | "class" | undefined;
  /** The user's choice for each column of a class's answers. */
  roles: Role[] | undefined;
  /** Whether that choice answered "Which is it?", and so holds for this text alone. */
  isForThisText: boolean;
  /** The number of problems on earlier pages of the list. */
  skip: number;
}

export type OpenParts = { open: Source; classroom: { present: boolean } };
export type OpenPage = Page<OpenParts>;

export const blankSource: Source = {
  bytes: undefined,
  typed: undefined,
  file: undefined,
  failure: undefined,
  puzzle: undefined,
  roles: undefined,
  isForThisText: false,
  skip: 0,
};

export const openPart: Part<Source> = { initial: blankSource, kept: ["typed", "puzzle", "roles"] };
