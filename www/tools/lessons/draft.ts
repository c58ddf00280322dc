// The teacher's own lesson, kept in the browser between visits.

import { Refusal } from "../../core/refusal.ts";
import { text } from "../../text/index.ts";
import { checkLesson, LESSON_LIMITS, type Lesson, readLesson, writeLesson } from "./lesson.ts";
import type { Draft, LessonPage } from "./state.ts";

const KEY = "boardwalk-lesson";

function setDraft(page: LessonPage, change: Partial<Draft>): void {
  page.update({ lessons: { draft: { ...page.state.lessons.draft, ...change } } });
}

/** Throws if any part of it is damaged. */
export const readOwnLesson = ({ screens }: LessonPage, written: string): Lesson =>
  checkLesson(readLesson(written), screens.check);

export function restoreDraft(page: LessonPage): void {
  const restore = () => {
    let stored: string | null = null;
    try {
      stored = localStorage.getItem(KEY);
    } catch {
      setDraft(page, { isKept: false });
    }
    page.attempt(() => stored && setDraft(page, { lesson: readOwnLesson(page, stored) }));
  };
  restore();
  // Another tab's edits arrive here, so that this one does not write over them.
  addEventListener("storage", ({ key }) => key === KEY && restore());
}

function keep(page: LessonPage, lesson: Lesson, before: Lesson[], field?: string): void {
  const { steps, bytes } = LESSON_LIMITS;
  if (lesson.steps.length > steps) throw new Refusal(text.lessons.tooLong(steps));
  if (new Blob([writeLesson(lesson)]).size > bytes) throw new Refusal(text.lessons.tooBig);
  let isKept = true;
  try {
    localStorage.setItem(KEY, writeLesson(lesson, 0));
  } catch {
    isKept = false;
  }
  setDraft(page, { lesson, before, field, isKept });
  page.update({ shell: { notice: undefined } });
}

/** Throws past a limit. */
export function changeDraft(
  page: LessonPage,
  change: (lesson: Lesson) => Lesson,
  field?: string,
): void {
  const { draft } = page.state.lessons;
  const goesOn = field !== undefined && field === draft.field;
  keep(page, change(draft.lesson), goesOn ? draft.before : [...draft.before, draft.lesson], field);
}

export function undoDraft(page: LessonPage): void {
  const { before } = page.state.lessons.draft;
  if (before.length > 0) keep(page, before[before.length - 1], before.slice(0, -1));
}
