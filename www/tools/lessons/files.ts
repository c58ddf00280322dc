// Lessons that come from files and links, and those that leave as files.

import { Refusal } from "../../core/refusal.ts";
import { text } from "../../text/index.ts";
import { download } from "../../widgets/download.ts";
import {
  checkLesson,
  isLessonFile,
  isPacked,
  type Lesson,
  packLesson,
  readLessons,
} from "./lesson.ts";
import { lessonNamed, startLesson } from "./player.ts";
import { shelve } from "./shelf.ts";
import type { LessonPage } from "./state.ts";

export const saveFile = (name: string, written: string): void =>
  download(`boardwalk-${name}.json`, new Blob([written], { type: "application/json" }));

/** Adds none unless all can be read. */
function shelveAll(page: LessonPage, written: string): Lesson[] {
  const lessons = readLessons(written).map((it) => checkLesson(it, page.screens.check));
  for (const lesson of lessons) shelve(page, lesson);
  page.update({ lessons: { tab: "own" }, shell: { notice: undefined } });
  return lessons;
}

export async function openChosen(page: LessonPage, input: HTMLInputElement): Promise<void> {
  for (const file of [...(input.files ?? [])]) {
    const written = await file.text().catch(() => undefined);
    page.attempt(() => {
      if (written === undefined) throw new Refusal(text.open.unreadable(file.name));
      shelveAll(page, written);
    });
  }
  // Otherwise the same file, once mended, could not be chosen again.
  input.value = "";
}

/** A lesson that is dropped on the page starts, as its link would. Several open the shelf. */
export function openGiven(page: LessonPage, written: string): boolean {
  if (!isLessonFile(written)) return false;
  page.attempt(() => {
    const [first, second] = shelveAll(page, written);
    if (first?.steps.length && !second) startOwn(page, first);
    else page.update({ shell: { dialog: "lessons" } });
  });
  return true;
}

function meet(page: LessonPage, packed: string): void {
  page.update({ lessons: { met: [...new Set([...page.state.lessons.met, packed])] } });
}

export function startOwn(page: LessonPage, lesson: Lesson, sheet = false): void {
  const packed = packLesson(lesson);
  meet(page, packed);
  startLesson(page, packed, sheet);
}

/** Only once, so that a reload brings back neither a deleted lesson nor an older form of one. */
export function shelveLinked(page: LessonPage): void {
  const { lesson, met } = page.state.lessons;
  if (!lesson || !isPacked(lesson) || met.includes(lesson)) return;
  meet(page, lesson);
  shelve(page, lessonNamed(lesson));
}
