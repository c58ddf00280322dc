// Hiding the answer, and revealing it a stage at a time.

import type { App } from "../app/app.ts";
import type { Fact } from "../app/facts.ts";
import { Hide, isHidden } from "../app/state.ts";
import type { Tool } from "../app/tool.ts";
import { playingStep } from "../lessons/player.ts";
import { text } from "../text/index.ts";

/** Space then reveals the next stage, where it would have pressed the last button again. */
export function focusReveal(): void {
  requestAnimationFrame(() => document.getElementById("reveal")?.focus({ preventScroll: true }));
}

export function toggleHidden(app: App): void {
  const { hide, lesson, guesses } = app.state;
  if (isHidden(hide)) app.update({ hide: lesson || guesses.length > 0 ? Hide.revealed : Hide.off });
  else app.update({ hide: Hide.all, playing: false });
  if (!isHidden(hide)) focusReveal();
}

/** A fact that the working does not lead to has no stages between hidden and revealed. */
export function stageAfter(hide: number, stages: number, fact: Fact | undefined): number {
  return Math.max(
    Hide.all,
    Math.min(Hide.revealed, hide + stages * (fact?.unworked ? Hide.revealed : 1)),
  );
}

export function revealBy(app: App, stages: number): void {
  app.update({ hide: stageAfter(app.state.hide, stages, playingStep(app, app.view())?.fact) });
}

export const hideTool: Tool = {
  id: "hide",
  label: ({ state }) => (isHidden(state.hide) ? text.predict.show : text.predict.hide),
  press: toggleHidden,
};
