import type { Page } from "../core/page.ts";
import type { Screen, View } from "../core/puzzle.ts";
import type { State } from "./state.ts";

/** The page as the shell has it, with every part of the state. */
export interface WholePage extends Page<State>, Pick<Screen<unknown>, "after"> {
  /** The view of the newest state, which may not have been drawn yet. */
  view(): View;
}
