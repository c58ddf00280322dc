// The teacher's own lesson, kept in the browser between visits.

import type { App } from "../app/app.ts";
import { Refusal } from "../app/refusal.ts";
import { text } from "../text/index.ts";
import { LESSON_LIMITS, type Lesson, readLesson, writeLesson } from "./lesson.ts";

const KEY = "boardwalk-lesson";

export interface Draft {
  lesson: Lesson;
  /** Earlier forms, for undo. */
  before: Lesson[];
  /** The field that was changed last. A run of typing in one field is undone together. */
  field?: string;
  /** False where the browser denies storage. */
  isKept: boolean;
  /** The prompt being typed for the next step. */
  prompt: string;
}

export const emptyDraft: Draft = {
  lesson: { title: "", steps: [] },
  before: [],
  isKept: true,
  prompt: "",
};

export function restoreDraft(app: App): void {
  const restore = () => {
    let stored: string | null = null;
    try {
      stored = localStorage.getItem(KEY);
    } catch {
      app.update({ draft: { ...app.state.draft, isKept: false } });
    }
    app.attempt(
      () => stored && app.update({ draft: { ...app.state.draft, lesson: readLesson(stored) } }),
    );
  };
  restore();
  // Another tab's edits arrive here, so that this one does not write over them.
  addEventListener("storage", ({ key }) => key === KEY && restore());
}

function keep(app: App, lesson: Lesson, before: Lesson[], field?: string): void {
  const written = writeLesson(lesson, 0);
  if (lesson.steps.length > LESSON_LIMITS.steps)
    throw new Refusal(text.lessons.tooLong(LESSON_LIMITS.steps));
  if (new Blob([writeLesson(lesson)]).size > LESSON_LIMITS.bytes)
    throw new Refusal(text.lessons.tooBig);
  let isKept = true;
  try {
    localStorage.setItem(KEY, written);
  } catch {
    isKept = false;
  }
  app.update({ draft: { ...app.state.draft, lesson, before, field, isKept }, notice: undefined });
}

/** Throws past a limit. */
export function changeDraft(app: App, change: (lesson: Lesson) => Lesson, field?: string): void {
  const { lesson, before } = app.state.draft;
  const goesOn = field !== undefined && field === app.state.draft.field;
  keep(app, change(lesson), goesOn ? before : [...before, lesson], field);
}

export function undoDraft(app: App): void {
  const { before } = app.state.draft;
  if (before.length > 0) keep(app, before[before.length - 1], before.slice(0, -1));
}
