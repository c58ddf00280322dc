// Plays a lesson: each step opens its screen on the live page, with the answer hidden.

import type { App } from "../app/app.ts";
import type { Fact, Facts } from "../app/facts.ts";
import type { View } from "../app/puzzle.ts";
import {
  joinLink,
  type PuzzleScreen,
  puzzleParams,
  readPuzzle,
  splitLink,
  withPuzzle,
} from "../app/puzzle-link.ts";
import { Refusal } from "../app/refusal.ts";
import { Hide, type State } from "../app/state.ts";
import { text } from "../text/index.ts";
import { builtIn, lessonIds } from "./built-in.ts";
import { isPacked, type Lesson, type Step, unpackLesson } from "./lesson.ts";

let lastUnpacked: { name: string; lesson: Lesson } | undefined;

/** A built-in lesson by its name, or a packed one. Throws if it is neither. */
export function lessonNamed(name: string): Lesson {
  if (isPacked(name)) {
    if (lastUnpacked?.name !== name) lastUnpacked = { name, lesson: unpackLesson(name) };
    return lastUnpacked.lesson;
  }
  const id = lessonIds.find((known) => known === name);
  if (!id) throw new Refusal(text.shell.notAChoice(name.slice(0, 40), lessonIds));
  return builtIn(id);
}

/** Throws if the lesson has no such step. Steps count from 1. */
export function stepOf(name: string, number: number): Step {
  const { steps } = lessonNamed(name);
  if (!steps[number - 1]) throw new Refusal(text.lessons.noSuchStep(number, steps.length));
  return steps[number - 1];
}

const screens = new Map<string, PuzzleScreen>();

/** Reading a link without a seed draws one, so each is read only once. */
export function screenOf(link: string): PuzzleScreen {
  const screen = screens.get(link) ?? readPuzzle(link);
  screens.set(link, screen);
  return screen;
}

/** Each step keeps its guesses, in case the class comes back to it. */
export function atStep(state: State, lesson: string, step: number): State {
  const stepGuesses =
    state.lesson === lesson ? { ...state.stepGuesses, [state.step]: state.guesses } : {};
  return {
    ...withPuzzle(state, screenOf(stepOf(lesson, step).link)),
    lesson,
    step,
    stepGuesses,
    guesses: stepGuesses[step] ?? [],
    hide: Hide.all,
    playing: false,
    dialog: undefined,
  };
}

export const leaveLesson = (app: App): void =>
  app.update({ lesson: undefined, step: 1, hide: Hide.off, guesses: [] });

export function stepLessonBy(app: App, by: number): void {
  const { lesson, step } = app.state;
  if (lesson && lessonNamed(lesson).steps[step + by - 1])
    app.update(atStep(app.state, lesson, step + by));
}

export const factNamed = (facts: Facts, name: string): Fact | undefined =>
  Object.hasOwn(facts, name) ? facts[name]() : undefined;

/** Puts in the numbers. Braces around anything but a fact's name are left as they are. */
export const filled = (words: string, facts: Facts): string =>
  words.replace(/\{(\w+)\}/g, (written, name) =>
    Object.hasOwn(facts, name) ? (facts[name]()?.written ?? "…") : written,
  );

/** A step about a pinned square has a question even if the teacher typed none. */
export const promptOf = ({ prompt, asks }: Step, facts: Facts): string =>
  filled(prompt, facts) || (asks === "square" ? text.lessons.aboutSquare : "");

/** Leaves a puzzle's rule, for a step that asks something else. */
export const withoutLastSentence = (question: string): string => question.replace(/[^.]*\?$/, "");

export interface PlayingStep {
  title: string;
  number: number;
  count: number;
  step: Step;
  facts: Facts;
  /** The fact that the step asks for. */
  fact: Fact | undefined;
  /** Whether the class has changed the screen, so that it no longer has the step's answer. */
  hasStrayed: boolean;
}

export function leavesSeedOpen({ link }: Step): boolean {
  const { params } = splitLink(link);
  return "runs" in params && !("seed" in params);
}

/** A step that leaves the seed open quotes the sample on screen. */
function linkOf(step: Step, state: State): string {
  const { path, params } = splitLink(step.link);
  const { seed } = puzzleParams(state, state.puzzle);
  return leavesSeedOpen(step) && seed ? joinLink(path, { seed, ...params }) : step.link;
}

/** The step's numbers are those of its own screen, wherever the class has dragged the sliders since. */
export function playingStep(app: App, view: View): PlayingStep | undefined {
  const { lesson: name, step: number } = app.state;
  if (!name) return undefined;
  const { title, steps } = lessonNamed(name);
  const step = steps[number - 1];
  const state = withPuzzle(app.state, screenOf(linkOf(step, app.state)));
  const { facts } = app.still(state, app.solver.scope("step"));
  const [fact, onScreen] = [facts, view.facts].map((those) => factNamed(those, step.asks));
  const hasStrayed =
    state.puzzle !== app.state.puzzle ||
    Boolean(fact && onScreen && fact.written !== onScreen.written);
  return {
    title: title || text.lessons.untitled,
    number,
    count: steps.length,
    step,
    facts,
    fact,
    hasStrayed,
  };
}
