// Keys that work anywhere on the page, unless the focused control has a use for them.

import { togglePresenting } from "../tools/classroom/present.ts";
import { playingStep, stepLessonBy } from "../tools/lessons/player.ts";
import { revealBy, toggleHidden } from "../tools/predict/reveal.ts";
import { Hide } from "../tools/predict/state.ts";
import { stepBy, togglePlay } from "./transport.ts";
import type { WholePage } from "./whole-page.ts";

const reveal = (page: WholePage, stages: number): void =>
  revealBy(page, stages, playingStep(page, page.view())?.fact);

/**
 * A clicker goes through the stages of a reveal, then the steps of a lesson, or else moves k.
 * One click back undoes one click on.
 */
function click(page: WholePage, by: number): void {
  const { predict, lessons } = page.state;
  const hasMovedOn = !lessons.lesson && predict.hide === Hide.revealed && predict.clicksOn > 0;
  if (by > 0 ? !page.shows.answer : predict.hide > Hide.all && !hasMovedOn) reveal(page, by);
  else if (lessons.lesson) stepLessonBy(page, by, by < 0 ? Hide.revealed : Hide.all);
  else {
    const before = page.screenLink();
    stepBy(page, by);
    if (predict.hide === Hide.revealed && page.screenLink() !== before)
      page.update({ predict: { clicksOn: predict.clicksOn + by } });
  }
}

const actions: Record<string, (page: WholePage) => void> = {
  ArrowLeft: (page) => stepBy(page, -1),
  ArrowRight: (page) => stepBy(page, 1),
  " ": (page) => (page.shows.answer ? togglePlay(page) : reveal(page, 1)),
  PageUp: (page) => click(page, -1),
  PageDown: (page) => click(page, 1),
  ArrowUp: (page) => click(page, -1),
  ArrowDown: (page) => click(page, 1),
  h: toggleHidden,
  f: togglePresenting,
  "?": (page) => page.update({ shell: { dialog: "settings" } }),
};

const isInClass = ({ state: { classroom, lessons, predict } }: WholePage): boolean =>
  classroom.present || lessons.lesson !== undefined || predict.hide !== Hide.off;

/** Some clickers send these. Outside a class they scroll, unless the chase is played with them. */
const isUpOrDown = (key: string): boolean => key === "ArrowUp" || key === "ArrowDown";

function isTaken(
  page: WholePage,
  { key, target, defaultPrevented, ctrlKey, metaKey }: KeyboardEvent,
): boolean {
  const { shell, lessons, classroom } = page.state;
  const within = (selector: string) =>
    target instanceof Element && Boolean(target.closest(selector));
  if (defaultPrevented || shell.dialog || lessons.sheet || within("select")) return true;
  // Outside a class, these keys scroll as usual.
  if (key.startsWith("Page")) return !isInClass(page);
  if (within("textarea, input:not([type=range], [type=checkbox])")) return true;
  if (isUpOrDown(key)) return !isInClass(page) && within("[type=range]");
  if (key === " ") return within("button, summary, [type=checkbox]");
  return key.startsWith("Arrow")
    ? within("[type=range]")
    : !classroom.letterKeys && !ctrlKey && !metaKey;
}

export function listenToKeys(page: WholePage): void {
  addEventListener("keydown", (event) => {
    // A browser that fills in a field sends an event with no key.
    if (!event.key || isTaken(page, event)) return;
    if (page.view().key?.(event)) return event.preventDefault();
    const action = actions[event.key] ?? actions[event.key.toLowerCase()];
    const isScrolling = isUpOrDown(event.key) && !isInClass(page);
    if (!action || isScrolling || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(page);
  });
}
