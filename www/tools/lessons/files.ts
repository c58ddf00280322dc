// Lessons that come from files and links, and those that leave as files.

import { Refusal } from "../../core/refusal.ts";
import { text } from "../../text/index.ts";
import { download } from "../../widgets/download.ts";
import { onceWas } from "./copies.ts";
import {
  checkLesson,
  isLessonFile,
  isPacked,
  type Lesson,
  packLesson,
  readLessons,
} from "./lesson.ts";
import { lessonNamed, startLesson } from "./player.ts";
import { type Entry, entries, noteCopies, shelve, twinOf } from "./shelf.ts";
import type { LessonPage } from "./state.ts";

export const saveFile = (name: string, written: string): void =>
  download(`boardwalk-${name}.json`, new Blob([written], { type: "application/json" }));

/** Saves lessons of the shelf as a file, and notes that they now exist elsewhere. */
export function saveEntries(page: LessonPage, name: string, written: string, all: Entry[]): void {
  saveFile(name, written);
  noteCopies(page, all, true);
}

/** Adds none unless all can be read. */
function shelveAll(page: LessonPage, written: string): Lesson[] {
  const lessons = readLessons(written).map((it) => checkLesson(it, page.screens.check));
  const editing = lessons.map((it) => shelve(page, it)).at(-1) ?? page.state.lessons.editing;
  page.update({ lessons: { tab: "own", editing }, shell: { notice: undefined } });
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
  const twin = twinOf(page, lesson);
  if (twin) noteCopies(page, [twin], false);
  startLesson(page, packed, sheet);
}

/** The lesson that is playing, if it came in a link. */
export function linkedLesson({ state }: LessonPage): Lesson | undefined {
  const { lesson } = state.lessons;
  return lesson && isPacked(lesson) ? lessonNamed(lesson) : undefined;
}

/**
 * Only once, so that a reload brings back no deleted lesson, and never for an older form of one that
 * is on the shelf. A lesson that is in the editor stays there.
 */
export function shelveLinked(page: LessonPage): void {
  const [lesson, { lesson: packed = "", met, editing }] = [linkedLesson(page), page.state.lessons];
  if (!lesson || met.includes(packed)) return;
  meet(page, packed);
  const id = entries(page).find((it) => onceWas(it.id, lesson))?.id ?? shelve(page, lesson);
  page.update({ lessons: { editing: editing ?? id } });
}
