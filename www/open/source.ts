// The text being opened. It is no part of the link, and it outlives the dialog.

import { type InputPuzzle, limit } from "#solver";
import type { App } from "../app/app.ts";
import { text } from "../text/index.ts";

export interface Source {
  /** What the reader is given. It trails `typed` until the typing pauses. */
  bytes: Uint8Array | undefined;
  typed: string | undefined;
  file: { name: string; isOneOfMany: boolean } | undefined;
  /** Why the last file could not be read. */
  failure: string | undefined;
  /** The user's choice of puzzle. */
  puzzle: InputPuzzle | undefined;
  /** The number of problems on earlier pages of the list. */
  skip: number;
}

const TYPING_PAUSE_MILLISECONDS = 250;

export const blankSource: Source = {
  bytes: undefined,
  typed: undefined,
  file: undefined,
  failure: undefined,
  puzzle: undefined,
  skip: 0,
};

let pause: number | undefined;

export function change(app: App, part: Partial<Source>): void {
  app.update({ source: { ...app.state.source, ...part } });
}

export const isTyping = (): boolean => pause !== undefined;

const encode = (typed: string) => (typed.trim() ? new TextEncoder().encode(typed) : undefined);

function stopTyping(): void {
  clearTimeout(pause);
  pause = undefined;
}

/** A half-typed line is always faulty, so reading waits for a pause. */
export function edit(app: App, typed: string): void {
  stopTyping();
  pause = window.setTimeout(() => {
    stopTyping();
    change(app, { bytes: encode(typed), skip: 0 });
  }, TYPING_PAUSE_MILLISECONDS);
  change(app, { typed, file: undefined, failure: undefined });
}

function replace(app: App, next: Source): void {
  stopTyping();
  app.update({ source: next, dialog: "open", playing: false });
}

export function openText(app: App, typed: string): void {
  replace(app, { ...blankSource, typed, bytes: encode(typed) });
}

export async function openFiles(app: App, files: FileList): Promise<void> {
  const [first, second] = files;
  if (!first) return;
  // One byte too many is all that the reader needs in order to refuse.
  const head = first.slice(0, limit("textBytes").max + 1);
  const buffer = await head.arrayBuffer().catch(() => undefined);
  const file = { name: first.name, isOneOfMany: second !== undefined };
  if (buffer) replace(app, { ...blankSource, bytes: new Uint8Array(buffer), file });
  else replace(app, { ...app.state.source, failure: text.open.unreadable(first.name) });
}
