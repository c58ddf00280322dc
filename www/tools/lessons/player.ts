// Plays a lesson: each step opens its screen on the live page, with the answer hidden.

import type { Fact, Facts } from "../../core/facts.ts";
import { joinLink, splitLink } from "../../core/link.ts";
import type { Change } from "../../core/page.ts";
import type { Stages, View } from "../../core/puzzle.ts";
import { NotAChoice, Refusal } from "../../core/refusal.ts";
import { text } from "../../text/index.ts";
import { Hide } from "../predict/state.ts";
import { builtIn, lessonIds } from "./built-in.ts";
import { isPacked, type Lesson, type Step, unpackLesson } from "./lesson.ts";
import type { LessonPage, LessonParts } from "./state.ts";

let lastUnpacked: { name: string; lesson: Lesson } | undefined;

/** A built-in lesson by its name, or a packed one. Throws if it is neither. */
export function lessonNamed(name: string): Lesson {
  if (isPacked(name)) {
    if (lastUnpacked?.name !== name) lastUnpacked = { name, lesson: unpackLesson(name) };
    return lastUnpacked.lesson;
  }
  const id = lessonIds.find((known) => known === name);
  if (!id) throw new NotAChoice(name, lessonIds);
  return builtIn(id);
}

/** Throws if the lesson has no such step. Steps count from 1. */
export function stepOf(name: string, number: number): Step {
  const { steps } = lessonNamed(name);
  if (!steps[number - 1]) throw new Refusal(text.lessons.noSuchStep(number, steps.length));
  return steps[number - 1];
}

/** What the lesson that is open asks, for its screens to explain or to hold back. */
export function askedIn({ lesson, step }: LessonParts["lessons"]): Stages["asked"] {
  const steps = lesson ? lessonNamed(lesson).steps : [];
  const now = steps[step - 1];
  return now && { now, earlier: steps.slice(0, step - 1), later: steps.slice(step) };
}

/** The change that goes to a step. Each step keeps its guesses, in case the class comes back. */
export function atStep(
  { lessons, predict }: LessonParts,
  lesson: string,
  step: number,
): Change<LessonParts> {
  const stepGuesses =
    lessons.lesson === lesson ? { ...lessons.stepGuesses, [lessons.step]: predict.guesses } : {};
  return {
    screen: { link: stepOf(lesson, step).link },
    lessons: { lesson, step, stepGuesses },
    predict: { hide: Hide.all, guesses: stepGuesses[step] ?? [] },
    shell: { playing: false, dialog: undefined },
  };
}

export function startLesson(page: LessonPage, lesson: string, sheet = false): void {
  const change = atStep(page.state, lesson, 1);
  page.update({ ...change, lessons: { ...change.lessons, sheet } });
}

export const leaveLesson = (page: LessonPage): void =>
  page.update({
    lessons: { lesson: undefined, step: 1 },
    predict: { hide: Hide.off, guesses: [] },
  });

export function stepLessonBy(page: LessonPage, by: number, hide: number = Hide.all): void {
  const { lesson, step } = page.state.lessons;
  if (!lesson || !lessonNamed(lesson).steps[step + by - 1]) return;
  const change = atStep(page.state, lesson, step + by);
  page.update({ ...change, predict: { ...change.predict, hide } });
}

export const factNamed = (facts: Facts, name: string): Fact | undefined =>
  Object.hasOwn(facts, name) ? facts[name]() : undefined;

const QUOTE = /\{(\w+)\}/g;

export const namesIn = (words: string): string[] =>
  Array.from(words.matchAll(QUOTE), ([, name]) => name);

/** Puts in the numbers. Braces around anything but a fact's name are left as they are. */
export const filled = (words: string, facts: Facts, lacking = "…"): string =>
  words.replace(QUOTE, (written, name) =>
    Object.hasOwn(facts, name) ? (facts[name]()?.written ?? lacking) : written,
  );

export interface PlayingStep {
  title: string;
  number: number;
  count: number;
  step: Step;
  facts: Facts;
  /** What the step asks, in the page's own words. */
  ask: string | undefined;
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
function linkOf(step: Step, page: LessonPage): string {
  const { path, params } = splitLink(step.link);
  const seed = leavesSeedOpen(step) && splitLink(page.screenLink()).params.seed;
  return seed ? joinLink(path, { seed, ...params }) : step.link;
}

/** The step's numbers are those of its own screen, wherever the class has dragged the sliders since. */
export function playingStep(page: LessonPage, view: View): PlayingStep | undefined {
  const { lesson: name, step: number } = page.state.lessons;
  if (!name) return undefined;
  const { title, steps } = lessonNamed(name);
  const step = steps[number - 1];
  const { facts, puzzle, askFor } = page.screens.viewOf(
    linkOf(step, page),
    page.shows,
    page.solver.scope("step"),
  );
  const [fact, onScreen] = [facts, view.facts].map((those) => factNamed(those, step.asks));
  const hasStrayed =
    puzzle !== view.puzzle || Boolean(fact && onScreen && fact.written !== onScreen.written);
  return {
    title: title || text.lessons.untitled,
    number,
    count: steps.length,
    step,
    facts,
    ask: askFor(step.asks),
    fact,
    hasStrayed,
  };
}
