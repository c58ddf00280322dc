// Keys that work anywhere on the page, unless the focused control has a use for them.

import type { App } from "./app.ts";
import { stepBy, togglePlay } from "./transport.ts";

const actions: Record<string, (app: App) => void> = {
  ArrowLeft: (app) => stepBy(app, -1),
  ArrowRight: (app) => stepBy(app, 1),
  " ": togglePlay,
};

function isTaken({ key, target, defaultPrevented }: KeyboardEvent): boolean {
  const within = (selector: string) => target instanceof Element && target.closest(selector);
  if (
    defaultPrevented ||
    within("dialog, textarea, select, input:not([type=range], [type=checkbox])")
  )
    return true;
  if (key === " ") return Boolean(within("button, summary, [type=checkbox], [role=button]"));
  return key.startsWith("Arrow") && Boolean(within("[type=range]"));
}

export function listenToKeys(app: App): void {
  addEventListener("keydown", (event) => {
    if (isTaken(event)) return;
    if (app.view().key?.(event)) return event.preventDefault();
    const action = actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(app);
  });
}
