// The teacher's own lessons. Each has a key of its own in the browser's storage, and is read from
// there whenever it is needed, so that two tabs never write over each other.

import { ifPossible } from "../../core/refusal.ts";
import { newSeed } from "../../core/seed.ts";
import { text } from "../../text/index.ts";
import { wordsFor } from "../../text/refusal.ts";
import { forgetCopies, hasCopy, noteCopy } from "./copies.ts";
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
const stored = (): Record<string, string> | undefined => ifPossible(() => ({ ...localStorage }));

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

/** Each id with its file, the oldest first. */
const idsIn = (page: LessonPage, place: Place): [id: string, written: string][] =>
  Object.entries({ ...stored(), ...page.state.lessons.unkept })
    .flatMap(([key, written]): [string, string][] =>
      key.startsWith(PLACES[place]) && written !== null
        ? [[key.slice(PLACES[place].length), written]]
        : [],
    )
    .sort(([a], [b]) => (a < b ? -1 : 1));

export const entries = (page: LessonPage, place: Place = "shelf"): Entry[] =>
  idsIn(page, place).map(([id, written]) => entryOf(page, id, written));

/**
 * The one in the editor, which only this tab of the browser can change for another. If another tab has
 * deleted it, it stays in the editor as it last was, and an edit puts it back on the shelf.
 */
export function chosen(page: LessonPage): (Entry & { isGone?: boolean }) | undefined {
  const { editing } = page.state.lessons;
  const onShelf = entries(page).find(({ id }) => id === editing);
  const last = editing === undefined ? undefined : known.get(editing);
  return onShelf ?? (last && { ...last, isGone: true });
}

/** Those that would be lost with this browser's storage. */
export const withoutCopy = (page: LessonPage): Entry[] =>
  entries(page).filter(({ id, lesson }) => lesson?.steps.length && !hasCopy(id, lesson));

/** Notes that these have left the browser, or that a link was made which may yet. */
export function noteCopies(page: LessonPage, all: Entry[], exist: boolean): void {
  for (const { id, lesson } of all) if (lesson) noteCopy(id, lesson, exist);
  page.update({});
}

export const titleOf = ({ lesson }: Entry): string =>
  lesson ? lesson.title || text.lessons.untitled : text.lessons.shelf.unreadable;

/** Lessons of one title are numbered, so that no two look the same. */
export function labelOf(entry: Entry, all: Entry[]): string {
  const namesakes = all.filter((it) => titleOf(it) === titleOf(entry));
  const place = namesakes.findIndex(({ id }) => id === entry.id);
  return place > 0 ? `${titleOf(entry)} (${place + 1})` : titleOf(entry);
}

export const faultOf = ({ fault }: Entry): string => wordsFor(fault);

let lastMade = 0;

export function newId(): string {
  lastMade = Math.max(Date.now(), lastMade + 1);
  return `${lastMade}-${newSeed()}`;
}

/** Stores a lesson that the teacher made or changed, and puts it in the editor. */
export function put(page: LessonPage, id: string, lesson: Lesson): void {
  if (entries(page, "bin").some((it) => it.id === id)) store(page, PLACES.bin + id, null);
  store(page, PLACES.shelf + id, writeLesson(lesson, 0));
  page.update({ lessons: { editing: id, hasWorked: true } });
  askToPersist();
}

let hasAskedToPersist = false;

/** Some browsers put this to the user, so only those who make lessons are asked, once a visit. */
function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

export const twinOf = (page: LessonPage, lesson: Lesson): Entry | undefined =>
  entries(page).find((it) => it.lesson && writeLesson(it.lesson) === writeLesson(lesson));

/** Adds a lesson that came from elsewhere, unless the shelf has the very same one. Gives its id. */
export function shelve(page: LessonPage, lesson: Lesson): string {
  const id = twinOf(page, lesson)?.id ?? newId();
  store(page, PLACES.shelf + id, writeLesson(lesson, 0));
  noteCopy(id, lesson, true);
  return id;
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
  page.update({ lessons: { editing: place === "shelf" ? id : undefined } });
}

export function destroy(page: LessonPage, { id }: Entry): void {
  store(page, PLACES.bin + id, null);
  forgetCopies(id);
}

export function watchShelf(page: LessonPage): void {
  const draft = { ...stored(), ...page.state.lessons.unkept }[DRAFT];
  if (draft) move(page, DRAFT, PLACES.shelf + newId(), draft);
  addEventListener("storage", () => page.update({}));
  addEventListener("beforeunload", (event) => {
    if (!page.state.lessons.hasWorked || isKept(page)) return;
    event.preventDefault();
    // Chrome before 119 warns only for this.
    event.returnValue = true;
  });
}

/** Fixes which lesson is in the editor, before any other tab can add one. */
export function chooseLast(page: LessonPage): void {
  const all = idsIn(page, "shelf").map(([id]) => id);
  const { editing } = page.state.lessons;
  if (!editing || !all.includes(editing)) page.update({ lessons: { editing: all.at(-1) } });
}
