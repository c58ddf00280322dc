// The link is the state, written out: `#/knight?n=8&k=3&x=0&y=0&hide=1`. Neither reading nor
// writing one changes anything.

import type { Snapshot } from "../core/history.ts";
import { joinLink, splitLink } from "../core/link.ts";
import { readParams, writeParams } from "../core/params.ts";
import { type Language, languageIds, text } from "../text/index.ts";
import { wordsFor } from "../text/refusal.ts";
import { checkLesson, unpackSheets } from "../tools/lessons/lesson.ts";
import { atStep, lessonNamed, stepOf } from "../tools/lessons/player.ts";
import { hasMoved, questionsOf } from "../tools/lessons/stored.ts";
import { checkScreen, puzzleIds, screenParams, screens } from "./puzzles.ts";
import { changed, eachPart, type State, withEachPart, withoutPassing } from "./state.ts";

export const languageOf = (link: string): Language | undefined =>
  languageIds.find((id) => id === splitLink(link).params.lang);

function stateOf(state: State, screen: Snapshot, spareSeed: number): State {
  const { path, params } = splitLink(screen.link);
  const next = withEachPart(withoutPassing(state), ({ initial, link: schema = {} }) => {
    const defaults = Object.fromEntries(Object.keys(schema).map((name) => [name, initial[name]]));
    return readParams(schema, defaults, params);
  });
  const { lesson, step, variants, paper, questions } = next.lessons;
  if (lesson !== undefined) {
    checkLesson(lessonNamed(lesson), checkScreen);
    stepOf(lesson, step);
    if (questions) checkLesson({ steps: unpackSheets(questions).flat(), title: "" }, checkScreen);
    else if (variants > 0)
      next.lessons.questions = questionsOf(
        screens(spareSeed),
        lesson,
        params.varied === "1",
        variants,
        paper,
      );
  }
  // `#/lesson?lesson=outcomes&step=2` is short for that step's own screen.
  const outside = { ...next, lessons: { ...next.lessons, lesson: undefined } };
  if (path === "lesson") return changed(next, atStep(outside, lesson ?? "", step), spareSeed);
  const isMoved = lesson !== undefined && hasMoved(screens(spareSeed), screen.link, lesson, step);
  const shown = isMoved ? { link: stepOf(lesson, step).link } : screen;
  return changed(next, { screen: shown, shell: { playing: false } }, spareSeed);
}

/**
 * The state that `link` describes. A bad link leaves `state` as it is, with a notice.
 * `spareSeed` is for a link that asks for runs and names no seed. `kept` is what the link leaves out.
 */
export function readLink(state: State, link: string, spareSeed: number, kept?: object): State {
  try {
    return stateOf(state, { link, kept }, spareSeed);
  } catch (thrown) {
    const current = puzzleIds.find((id) => id === splitLink(link).path) ?? state.tabs.current;
    const notice = text.shell.badLink(wordsFor(thrown));
    const change = { tabs: { current }, classroom: { lang: languageOf(link) }, shell: { notice } };
    return changed(state, change, spareSeed);
  }
}

export function writeLink(state: State): string {
  const { current } = state.tabs;
  const settings = eachPart(state, ({ initial, link = {} }, fields) =>
    writeParams(link, initial, fields),
  );
  return joinLink(current, Object.assign(screenParams(state.tabs, current), ...settings));
}
