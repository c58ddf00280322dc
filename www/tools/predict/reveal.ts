// Hiding the answer, and revealing it a stage at a time.

import type { Fact } from "../../core/facts.ts";
import { splitLink } from "../../core/link.ts";
import type { Page } from "../../core/page.ts";
import type { Tool } from "../../core/tool.ts";
import { text } from "../../text/index.ts";
import { Hide, type PredictParts } from "./state.ts";

/** In a lesson the reveal stays on screen, since it holds the step's takeaway. */
export type RevealParts = PredictParts & { lessons: { lesson: string | undefined } };

const isPractising = (page: Page<RevealParts>): boolean =>
  "fill" in splitLink(page.screenLink()).params;

/** Space then reveals the next stage, where it would have pressed the last button again. */
export function focusReveal(): void {
  requestAnimationFrame(() => document.getElementById("reveal")?.focus({ preventScroll: true }));
}

export function toggleHidden(page: Page<RevealParts>): void {
  const { predict, lessons } = page.state;
  if (page.shows.answer) {
    page.update({ predict: { hide: Hide.all }, shell: { playing: false } });
    focusReveal();
  } else {
    const hasMoreToShow = lessons.lesson || predict.guesses.length > 0;
    page.update({ predict: { hide: hasMoreToShow ? Hide.revealed : Hide.off } });
    // An exercise and a live class hide any answer that has not been revealed.
    if (!page.shows.answer) page.update({ predict: { hide: Hide.revealed } });
  }
}

/** A fact that the working does not lead to has no stages between hidden and revealed. */
export function stageAfter(hide: number, stages: number, fact: Fact | undefined): number {
  const stride = fact?.unworked ? Hide.revealed : 1;
  return Math.max(Hide.all, Math.min(Hide.revealed, hide + stages * stride));
}

export function revealBy(page: Page<PredictParts>, stages: number, fact: Fact | undefined): void {
  page.update({
    predict: { hide: stageAfter(page.state.predict.hide, stages, fact), clicksOn: 0 },
  });
}

export const hideTool: Tool<RevealParts> = {
  id: "hide",
  label: ({ shows }) => (shows.answer ? text.predict.hide : text.predict.show),
  press: toggleHidden,
};

export const turnTool: Tool<RevealParts> = {
  id: "turn",
  label: (page) => (isPractising(page) ? text.turn.stop : text.turn.title),
  serves: ({ turn }) => turn !== undefined,
  press(page, { turn }) {
    turn?.set(!turn.isOn);
    const isOver = turn?.isOn && !page.state.lessons.lesson;
    page.update({ predict: { hide: isOver ? Hide.off : Hide.all }, shell: { playing: false } });
  },
};
