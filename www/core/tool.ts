// A tool is a button in the toolbar, usually with a dialog, and a part of the state that it owns.

import type { Page } from "./page.ts";
import type { Schema } from "./params.ts";
import type { Markup, View } from "./puzzle.ts";

export interface Tool<Parts> {
  id: string;
  label(page: Page<Parts>): string;
  /** What the button does. By default it opens the dialog. */
  press?(page: Page<Parts>, view: View): void;
  /** Whether it has a use on this screen. By default it has. */
  serves?(view: View): boolean;
  /** The dialog's contents, drawn while the shell's `dialog` is this tool's id. */
  dialog?(page: Page<Parts>, view: View): { title: string; body: Markup };
  /** Whether its dialog saves files. */
  saves?: boolean;
  /** Opens a text that was dropped, pasted or given to Open…, if it is one of this tool's files. */
  opens?(page: Page<Parts>, written: string): boolean;
  /** Runs after each drawing, for a tool that keeps something else in step with the screen. */
  drawn?(page: Page<Parts>, view: View): void;
  /** Runs once, for listeners that the tool needs on the whole page. */
  start?(page: Page<Parts>): void;
}

export interface Part<State> {
  initial: State;
  /** The fields that are in the link. */
  link?: Schema<State>;
  /** A change to one of these always gets its own entry in the browser's history. */
  pages?: (keyof State)[];
  /** These go back to how they began whenever the link changes. */
  passing?: (keyof State)[];
  /** These are not in the link, and yet outlast a reload. They must be plain JSON. */
  kept?: (keyof State)[];
  /** These are remembered between visits. */
  remembered?: Schema<State>;
}
