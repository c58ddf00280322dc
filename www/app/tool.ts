// A tool is a button in the toolbar, usually with a dialog.

import type { App } from "./app.ts";
import type { Markup, View } from "./puzzle.ts";

export interface Tool {
  id: string;
  label(app: App): string;
  /** What the button does. By default it opens the dialog. */
  press?(app: App): void;
  /** The dialog's contents, drawn while `state.dialog` is this tool's id. */
  dialog?(app: App, view: View): { title: string; body: Markup };
  /** Runs once, for listeners that the tool needs on the whole page. */
  start?(app: App): void;
}
