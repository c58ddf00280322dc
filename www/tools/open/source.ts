// How a text gets to the reader: typed, pasted, or from a file.

import { limit } from "#solver";
import { loadFiles } from "../../files/load.ts";
import { language, text } from "../../text/index.ts";
import { openedAsChain } from "./chain.ts";
import type { OpenPage } from "./state.ts";
import { blankSource, type Source } from "./state.ts";

const TYPING_PAUSE_MILLISECONDS = 250;

/** Where each language is spoken, which hints at the code page of a short file. */
const COUNTRIES = { en: "", pt: "pt", vi: "vn", ro: "ro" };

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
    change(page, {
      bytes: encode(typed),
      skip: 0,
      roles: undefined,
      puzzle: isForThisText ? undefined : puzzle,
    });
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
  if (!page.offer(typed) && !openedAsChain(page, typed))
    replace(page, { ...blankSource, typed, bytes: encode(typed) });
}

export const openClass = (page: OpenPage, typed: string): void =>
  replace(page, {
    ...blankSource,
    typed,
    bytes: encode(typed),
    puzzle: "class",
    isForThisText: true,
  });

/** Its text in UTF-8, or why it has none. */
async function textOf(file: File): Promise<Uint8Array | string> {
  // One byte too many is all that the reader needs in order to refuse.
  const { max } = limit("textBytes");
  const buffer = await file
    .slice(0, max + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!buffer) return text.open.unreadable(file.name);
  if (file.size > max) return new Uint8Array(buffer);
  const read = await (await loadFiles()).textOf(new Uint8Array(buffer), COUNTRIES[language]);
  return typeof read === "string" ? text.open.faults[read] : read;
}

/** Each file that another tool knows goes to that tool. The first of the rest is opened here. */
export async function openFiles(page: OpenPage, files: FileList): Promise<void> {
  const left: { name: string; bytes: Uint8Array | string }[] = [];
  for (const file of [...files]) {
    const bytes = await textOf(file);
    if (typeof bytes === "string" || !page.offer(new TextDecoder().decode(bytes)))
      left.push({ name: file.name, bytes });
  }
  if (left.length === 0) return;
  const [{ name, bytes }] = left;
  if (typeof bytes === "string") replace(page, { ...page.state.open, failure: bytes });
  else if (!openedAsChain(page, new TextDecoder().decode(bytes)))
    replace(page, { ...blankSource, bytes, file: { name, isOneOfMany: left.length > 1 } });
}
