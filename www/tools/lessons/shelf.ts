// The teacher's own lessons. Each has a key of its own in the browser's storage, and is read from
// there whenever it is needed, so that two tabs never write over each other.

import { newSeed } from "../../core/seed.ts";
import { text } from "../../text/index.ts";
import { wordsFor } from "../../text/refusal.ts";
import { checkLesson, type Lesson, readLesson, writeLesson } from "./lesson.ts";
import type { LessonPage } from "./state.ts";

const PLACES = { shelf: "boardwalk-shelf/", bin: "boardwalk-bin/" };
/** Before there was a shelf, the one lesson was kept here. */
const DRAFT = "boardwalk-lesson";

type Place = keyof typeof PLACES;

export interface Entry {
  id: string;
  /** The lesson's file, which is kept as it is even if it cannot be read. */
  written: string;
  lesson?: Lesson;
  fault?: unknown;
}

/** Nothing where the browser denies storage. */
function stored(): Record<string, string> | undefined {
  try {
    return { ...localStorage };
  } catch {
    return undefined;
  }
}

/** Whether all that is on the shelf will still be there at the next visit. */
export const isKept = ({ state }: LessonPage): boolean =>
  stored() !== undefined && Object.values(state.lessons.unkept).every((it) => it === null);

/** Null removes the key. What the browser refuses is held by the page instead. */
function store(page: LessonPage, key: string, written: string | null): boolean {
  const { [key]: _, ...unkept } = page.state.lessons.unkept;
  try {
    if (written === null) localStorage.removeItem(key);
    else localStorage.setItem(key, written);
    page.update({ lessons: { unkept } });
    return true;
  } catch {
    page.update({ lessons: { unkept: { ...unkept, [key]: written } } });
    return false;
  }
}

const known = new Map<string, Entry>();

/** Checking a lesson's links is slow, so each form of it is read once. */
function entryOf({ screens }: LessonPage, id: string, written: string): Entry {
  if (known.get(id)?.written !== written) {
    try {
      known.set(id, { id, written, lesson: checkLesson(readLesson(written), screens.check) });
    } catch (fault) {
      known.set(id, { id, written, fault });
    }
  }
  return known.get(id) as Entry;
}

/** The oldest first. */
export function entries(page: LessonPage, place: Place = "shelf"): Entry[] {
  const all = Object.entries({ ...stored(), ...page.state.lessons.unkept });
  return all
    .flatMap(([key, written]) =>
      key.startsWith(PLACES[place]) && written !== null
        ? [entryOf(page, key.slice(PLACES[place].length), written)]
        : [],
    )
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** The one in the editor. */
export function chosen(page: LessonPage): Entry | undefined {
  const all = entries(page);
  return all.find(({ id }) => id === page.state.lessons.editing) ?? all.at(-1);
}

export const titleOf = ({ lesson }: Entry): string =>
  lesson ? lesson.title || text.lessons.untitled : text.lessons.shelf.unreadable;

export const faultOf = ({ fault }: Entry): string => wordsFor(fault);

let lastMade = 0;

export function newId(): string {
  lastMade = Math.max(Date.now(), lastMade + 1);
  return `${lastMade}-${newSeed()}`;
}

export function put(page: LessonPage, id: string, lesson: Lesson): void {
  store(page, PLACES.shelf + id, writeLesson(lesson, 0));
  page.update({ lessons: { editing: id } });
}

/** Adds a lesson that came from elsewhere, unless the shelf has the very same one. */
export function shelve(page: LessonPage, lesson: Lesson): void {
  const twin = entries(page).find(
    (it) => it.lesson && writeLesson(it.lesson) === writeLesson(lesson),
  );
  put(page, twin?.id ?? newId(), lesson);
}

/** The old key goes first, to make room. It comes back if the browser refuses the new one. */
function move(page: LessonPage, from: string, to: string, written: string): void {
  store(page, from, null);
  if (store(page, to, written)) return;
  store(page, from, written);
  page.update({ lessons: { unkept: { ...page.state.lessons.unkept, [from]: null } } });
}

export function moveTo(page: LessonPage, place: Place, { id, written }: Entry): void {
  move(page, PLACES[place === "bin" ? "shelf" : "bin"] + id, PLACES[place] + id, written);
  page.update({ lessons: { editing: id } });
}

export const destroy = (page: LessonPage, { id }: Entry): void =>
  void store(page, PLACES.bin + id, null);

export function watchShelf(page: LessonPage): void {
  const draft = { ...stored(), ...page.state.lessons.unkept }[DRAFT];
  if (draft) move(page, DRAFT, PLACES.shelf + newId(), draft);
  addEventListener("storage", () => page.update({}));
  addEventListener("beforeunload", (event) => {
    if (page.state.lessons.edits.length > 0 && !isKept(page)) event.preventDefault();
  });
}
