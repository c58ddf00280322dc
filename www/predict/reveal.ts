// Hiding the answer, and revealing it a stage at a time.

import type { App } from "../app/app.ts";
import { Hide, isHidden } from "../app/state.ts";
import type { Tool } from "../app/tool.ts";
import { text } from "../text/index.ts";

export function toggleHidden(app: App): void {
  const { hide, lesson, guesses } = app.state;
  if (!isHidden(hide)) app.update({ hide: Hide.all, guesses: [], playing: false });
  else app.update({ hide: lesson || guesses.length > 0 ? Hide.revealed : Hide.off });
}

export function revealBy(app: App, stages: number): void {
  app.update({ hide: Math.max(Hide.all, Math.min(Hide.revealed, app.state.hide + stages)) });
}

export const hideTool: Tool = {
  id: "hide",
  label: ({ state }) => (isHidden(state.hide) ? text.predict.show : text.predict.hide),
  press: toggleHidden,
};
