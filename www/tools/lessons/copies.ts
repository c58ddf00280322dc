// The forms in which each lesson of the shelf has come or gone, as a link or a file. These notes tell
// a teacher's own older link from a new lesson, and which lessons exist nowhere else.

import { fingerprint } from "../../core/fingerprint.ts";
import { ifPossible } from "../../core/refusal.ts";
import { type Lesson, writeLesson } from "./lesson.ts";

const KEY = "boardwalk-copies/";
const MOST_NOTED = 200;

/** By a form's fingerprint: whether a copy is known to exist. A link that was made may not have been sent. */
type Copies = Record<string, boolean>;

const formOf = (lesson: Lesson): string => fingerprint(writeLesson(lesson, 0));

/** These are only notes, so the shelf does without any that the browser refuses. */
const copiesOf = (id: string): Copies =>
  ifPossible(() => JSON.parse(localStorage.getItem(KEY + id) ?? "")) ?? {};

export function noteCopy(id: string, lesson: Lesson, exists: boolean): void {
  const { [formOf(lesson)]: existed = false, ...others } = copiesOf(id);
  const all = [...Object.entries(others), [formOf(lesson), exists || existed]];
  const written = JSON.stringify(Object.fromEntries(all.slice(-MOST_NOTED)));
  ifPossible(() => localStorage.setItem(KEY + id, written));
}

export const forgetCopies = (id: string) => ifPossible(() => localStorage.removeItem(KEY + id));

export const onceWas = (id: string, lesson: Lesson): boolean => formOf(lesson) in copiesOf(id);

export const hasCopy = (id: string, lesson: Lesson): boolean =>
  copiesOf(id)[formOf(lesson)] === true;
