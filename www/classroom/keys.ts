// Keys that work anywhere on the page, unless the focused control has a use for them.

import type { App } from "../app/app.ts";
import { Hide, isHidden } from "../app/state.ts";
import { stepBy, togglePlay } from "../app/transport.ts";
import { stepLessonBy } from "../lessons/player.ts";
import { revealBy, toggleHidden } from "../predict/reveal.ts";
import { togglePresenting } from "./present.ts";

/** A clicker goes through the stages of a reveal, then the steps of a lesson, or else moves k. */
function click(app: App, by: number): void {
  const { hide, lesson } = app.state;
  if (by > 0 ? isHidden(hide) : hide > Hide.all) revealBy(app, by);
  else if (lesson) stepLessonBy(app, by);
  else stepBy(app, by);
}

const actions: Record<string, (app: App) => void> = {
  ArrowLeft: (app) => stepBy(app, -1),
  ArrowRight: (app) => stepBy(app, 1),
  " ": (app) => (isHidden(app.state.hide) ? revealBy(app, 1) : togglePlay(app)),
  PageUp: (app) => click(app, -1),
  PageDown: (app) => click(app, 1),
  h: toggleHidden,
  f: togglePresenting,
  "?": (app) => app.update({ dialog: "settings" }),
};

function isTaken(
  { state }: App,
  { key, target, defaultPrevented, ctrlKey, metaKey }: KeyboardEvent,
): boolean {
  const within = (selector: string) =>
    target instanceof Element && Boolean(target.closest(selector));
  if (defaultPrevented || state.dialog || state.sheet || within("select")) return true;
  // Outside a class, these keys scroll as usual.
  if (key.startsWith("Page")) return !state.present && !state.lesson && state.hide === Hide.off;
  if (within("textarea, input:not([type=range], [type=checkbox])")) return true;
  if (key === " ") return within("button, summary, [type=checkbox]");
  return key.startsWith("Arrow")
    ? within("[type=range]")
    : !state.letterKeys && !ctrlKey && !metaKey;
}

export function listenToKeys(app: App): void {
  addEventListener("keydown", (event) => {
    // A browser that fills in a field sends an event with no key.
    if (!event.key || isTaken(app, event)) return;
    if (app.view().key?.(event)) return event.preventDefault();
    const action = actions[event.key] ?? actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(app);
  });
}
