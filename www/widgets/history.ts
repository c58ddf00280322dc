// The buttons and the keys for undo and redo.

import type { Markup, Screen } from "../core/puzzle.ts";
import { text } from "../text/index.ts";
import { button } from "./controls.ts";

type Travelling = Pick<Screen<unknown>, "history" | "travel">;

export const hasHistory = ({ history }: Travelling): boolean =>
  history.past.length + history.future.length > 0;

/** Gives true if the key was one for undo or redo. */
export function travelKey(
  { travel }: Travelling,
  { key, ctrlKey, metaKey, shiftKey }: KeyboardEvent,
): boolean {
  const letter = ctrlKey || metaKey ? key.toLowerCase() : undefined;
  if (letter !== "z" && letter !== "y") return false;
  travel(letter === "y" || shiftKey ? "future" : "past");
  return true;
}

export const travelButtons = ({ history, travel }: Travelling): Markup => [
  button(text.editor.undo, () => travel("past"), { idle: history.past.length === 0 }),
  button(text.editor.redo, () => travel("future"), { idle: history.future.length === 0 }),
];
