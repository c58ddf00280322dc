import { html } from "lit-html";
import type { Markup } from "../core/puzzle.ts";

/** Takes no room, and comes between the characters of users' text that would form a mark. */
const JOINER = "\u2060";

/** Users' text, made safe to put into a catalogue string. */
export const quoted = (own: string): string => own.replace(/[*[\]]/g, `${JOINER}$&${JOINER}`);

const withBold = (marked: string): Markup =>
  marked
    .split("**")
    .map((part) => part.replaceAll(JOINER, ""))
    .map((part, index) => (index % 2 ? html`<b>${part}</b>` : part));

/**
 * Draws a catalogue string, with what stands between `**` in bold. `[[piece|king]]` marks the words
 * that open the menu `piece`, which are plain unless `menuWord` draws them.
 */
export function rich(
  marked: string,
  menuWord: (menu: string, words: Markup) => Markup = (_, words) => words,
): Markup {
  const parts = marked.split(/\[\[(\w+)\|(.*?)\]\]/);
  return parts.map((part, index) => {
    if (index % 3 === 1) return "";
    return index % 3 ? menuWord(parts[index - 1], withBold(part)) : withBold(part);
  });
}

/** A catalogue string without its marks. */
export const plain = (marked: string): string =>
  marked
    .replace(/\[\[\w+\|(.*?)\]\]/g, "$1")
    .replaceAll("**", "")
    .replaceAll(JOINER, "");
