// How a text gets to the reader: typed, pasted, or from a file.

import { limit } from "#solver";
import { text } from "../../text/index.ts";
import type { OpenPage } from "./state.ts";
import { blankSource, type Source } from "./state.ts";

const TYPING_PAUSE_MILLISECONDS = 250;

let pause: number | undefined;

export function change(page: OpenPage, part: Partial<Source>): void {
  page.update({ open: part });
}

export const isTyping = (): boolean => pause !== undefined;

const encode = (typed: string) => (typed.trim() ? new TextEncoder().encode(typed) : undefined);

function stopTyping(): void {
  clearTimeout(pause);
  pause = undefined;
}

/** A half-typed line is always faulty, so reading waits for a pause. */
export function edit(page: OpenPage, typed: string): void {
  stopTyping();
  pause = window.setTimeout(() => {
    stopTyping();
    if (page.offer(typed)) return change(page, { bytes: undefined });
    const { puzzle, isForThisText } = page.state.open;
    change(page, { bytes: encode(typed), skip: 0, puzzle: isForThisText ? undefined : puzzle });
  }, TYPING_PAUSE_MILLISECONDS);
  change(page, { typed, file: undefined, failure: undefined });
}

/** After a reload, the box has its text again but the reader does not. */
export function readKeptText(page: OpenPage): void {
  const { typed } = page.state.open;
  if (typed) change(page, { bytes: encode(typed) });
}

function replace(page: OpenPage, next: Source): void {
  stopTyping();
  page.update({ open: next, shell: { dialog: "open", playing: false } });
}

export function openText(page: OpenPage, typed: string): void {
  if (!page.offer(typed)) replace(page, { ...blankSource, typed, bytes: encode(typed) });
}

/** Each file that another tool knows goes to that tool. The first of the rest is opened here. */
export async function openFiles(page: OpenPage, files: FileList): Promise<void> {
  const left: { name: string; buffer: ArrayBuffer | undefined }[] = [];
  for (const file of [...files]) {
    // One byte too many is all that the reader needs in order to refuse.
    const head = file.slice(0, limit("textBytes").max + 1);
    const buffer = await head.arrayBuffer().catch(() => undefined);
    if (!page.offer(new TextDecoder().decode(buffer))) left.push({ name: file.name, buffer });
  }
  if (left.length === 0) return;
  const [{ name, buffer }] = left;
  const file = { name, isOneOfMany: left.length > 1 };
  if (buffer) replace(page, { ...blankSource, bytes: new Uint8Array(buffer), file });
  else replace(page, { ...page.state.open, failure: text.open.unreadable(name) });
}
