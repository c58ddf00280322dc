// Changes to the lesson in the editor, and their undo.

import { Refusal } from "../../core/refusal.ts";
import { same } from "../../core/same.ts";
import { text } from "../../text/index.ts";
import { BLANK_LESSON, LESSON_LIMITS, type Lesson, type Step, writeLesson } from "./lesson.ts";
import { chosen, newId, put } from "./shelf.ts";
import type { Edit, LessonPage } from "./state.ts";

function keep(page: LessonPage, id: string, lesson: Lesson, edits: Edit[]): void {
  const { steps, bytes } = LESSON_LIMITS;
  if (lesson.steps.length > steps) throw new Refusal(text.lessons.tooLong(steps));
  if (new Blob([writeLesson(lesson)]).size > bytes) throw new Refusal(text.lessons.tooBig);
  put(page, id, lesson);
  page.update({ lessons: { edits }, shell: { notice: undefined } });
}

/** A run of typing in one `field` is undone together. Throws past a limit. */
export function changeLesson(
  page: LessonPage,
  change: (now: Lesson) => Lesson,
  field?: string,
): void {
  const entry = chosen(page);
  const [id, now] = entry?.lesson ? [entry.id, entry.lesson] : [newId(), BLANK_LESSON];
  const { edits } = page.state.lessons;
  const [last, after] = [edits.at(-1), change(now)];
  const goesOn =
    field !== undefined && last?.field === field && last.id === id && same(last.after, now);
  const edit = { id, field, before: goesOn ? last.before : now, after };
  keep(page, id, after, [...(goesOn ? edits.slice(0, -1) : edits), edit]);
}

export function lastEdit(page: LessonPage): Edit | undefined {
  const id = chosen(page)?.id;
  return page.state.lessons.edits.filter((edit) => edit.id === id).at(-1);
}

function sharedStart(one: Step[], other: Step[]): number {
  const first = one.findIndex((step, at) => !same(step, other[at]));
  return first < 0 ? one.length : first;
}

/** Takes one edit out of a lesson that another tab may have changed since, if their parts do not overlap. */
export function undone(
  now: Lesson,
  { before, after }: Pick<Edit, "before" | "after">,
): Lesson | undefined {
  if (before.title !== after.title)
    return now.title === after.title ? { ...now, title: before.title } : undefined;
  const start = sharedStart(before.steps, after.steps);
  const [was, is] = [before, after].map(({ steps }) => steps.slice(start).reverse());
  const end = sharedStart(was, is);
  const [old, made] = [was, is].map((steps) => steps.slice(end).reverse());
  const places = [Math.min(start, now.steps.length), ...now.steps.keys()];
  const at = places.find((from) => same(now.steps.slice(from, from + made.length), made));
  if (at === undefined) return undefined;
  return {
    ...now,
    steps: [...now.steps.slice(0, at), ...old, ...now.steps.slice(at + made.length)],
  };
}

export function undo(page: LessonPage): void {
  const [edit, now] = [lastEdit(page), chosen(page)?.lesson];
  if (!edit || !now) return;
  const lesson = undone(now, edit);
  keep(
    page,
    edit.id,
    lesson ?? now,
    page.state.lessons.edits.filter((it) => it !== edit),
  );
  if (!lesson) throw new Refusal(text.lessons.editor.changedElsewhere);
}
