// One plain value describes the screen. It is made of parts, each of which has one owner.

import type { Change, Shell } from "../core/page.ts";
import type { Part } from "../core/tool.ts";
import { classroomPart } from "../tools/classroom/state.ts";
import { lessonsPart } from "../tools/lessons/state.ts";
import { livePart, stageInClass } from "../tools/live/state.ts";
import { openPart } from "../tools/open/state.ts";
import { Hide, onQuestion, predictPart } from "../tools/predict/state.ts";
import { sharePart } from "../tools/share/state.ts";
import { questionOn, stateOn } from "./puzzles.ts";
import { firstTabs, inLanguage, shown, type Tabs, withScreen } from "./tabs.ts";

interface Sliders {
  /** What has been typed into a slider's field and not yet accepted. */
  typed: { field: string; text: string } | undefined;
  /** The ends of the sliders that a large value has stretched. */
  stretched: Record<string, number>;
  /** The id of the one that is being dragged. */
  dragged: string | undefined;
}

const shell: Part<Shell> = {
  initial: { playing: false, dialog: undefined, notice: undefined },
  passing: ["notice"],
};

const sliders: Part<Sliders> = {
  initial: { typed: undefined, stretched: {}, dragged: undefined },
  passing: ["typed"],
};

/** In the order of their parameters in the link. */
const list = {
  shell,
  sliders,
  predict: predictPart,
  classroom: classroomPart,
  lessons: lessonsPart,
  open: openPart,
  share: sharePart,
  live: livePart,
};

type PartName = keyof typeof list;
type PartStates = { [Name in PartName]: (typeof list)[Name]["initial"] };
export type State = PartStates & { tabs: Tabs };

type Fields = Record<string, unknown>;

/** Calls `visit` with each part and its state, without regard to what its fields are. */
export function eachPart<Result>(
  state: PartStates,
  visit: (part: Part<Fields>, fields: Fields, name: PartName) => Result,
): Result[] {
  const parts = Object.entries<unknown>(list) as [PartName, Part<Fields>][];
  return parts.map(([name, part]) => visit(part, { ...state[name] }, name));
}

/** Merges what `change` gives into each part. */
export const withEachPart = (
  state: State,
  change: (part: Part<Fields>, name: PartName) => object | undefined,
): State => ({
  ...state,
  ...Object.fromEntries(
    eachPart(state, (part, fields, name) => [name, { ...fields, ...change(part, name) }]),
  ),
});

export function initialState(): State {
  const states = Object.entries(list).map(([name, part]) => [name, part.initial]);
  return { ...Object.fromEntries(states), tabs: firstTabs() };
}

/** `spareSeed` is for a screen that asks for runs and names no seed. Throws if the screen is bad. */
export function changed(state: State, change: Change<State>, spareSeed: number): State {
  const given = { ...state.tabs, ...change.tabs };
  const tabs = change.screen
    ? withScreen(given, change.screen, spareSeed)
    : shown(inLanguage(given));
  const [{ predict, ...parts }, screen] = [
    withEachPart(state, (_, name) => change[name]),
    stateOn(tabs, tabs.current),
  ];
  // An exercise starts with its answer hidden.
  const hide = predict.hide || ("fill" in screen && screen.fill ? Hide.all : Hide.off);
  return { ...parts, predict: { ...predict, hide: stageInClass(parts, hide) }, tabs };
}

/** In a lesson it is the step that keeps the guesses, wherever the sliders are dragged. */
export function withItsGuesses(last: State, next: State): State {
  const [from, to] = [last, next].map(({ tabs }) => questionOn(tabs, tabs.current));
  if (from === to || last.lessons.lesson || next.lessons.lesson) return next;
  return { ...next, predict: { ...next.predict, ...onQuestion(last.predict, from, to) } };
}

/** Drops messages and half-typed values, which belong to the link that is being left. */
export const withoutPassing = (state: State): State =>
  withEachPart(state, ({ initial, passing = [] }) =>
    Object.fromEntries(passing.map((field) => [field, initial[field]])),
  );

/** Whether the browser's Back should undo this change by itself. */
export const isNewPage = (last: State, next: State): boolean =>
  last.tabs.current !== next.tabs.current ||
  eachPart(last, ({ pages = [] }, fields, name) => {
    const now: Fields = { ...next[name] };
    return pages.some((field) => fields[field] !== now[field]);
  }).includes(true);
