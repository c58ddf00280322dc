// What a link puts on screen, as words and numbers, with no browser.

import { languageOf, readLink } from "../../www/app/link.ts";
import { screenLink, screens } from "../../www/app/puzzles.ts";
import { initialState } from "../../www/app/state.ts";
import "../languages.mjs";
import { speak } from "../../www/text/index.ts";
import { stagesShown } from "../../www/tools/predict/state.ts";
import { solver } from "./solver.mjs";

export const SPARE_SEED = 12345;

export function stateOf(link, last = initialState()) {
  speak(languageOf(link) ?? "en");
  return readLink(last, link, SPARE_SEED);
}

export function viewOf(link) {
  const { tabs, predict } = stateOf(link);
  return screens(SPARE_SEED).viewOf(
    screenLink(tabs, tabs.current),
    stagesShown(predict.hide),
    solver,
  );
}
