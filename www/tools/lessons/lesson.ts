// A lesson is data. A teacher's own is written as a small file, or packed into a link.

import { deflate, inflate } from "#solver";
import { ifPossible, Refusal } from "../../core/refusal.ts";
import { text } from "../../text/index.ts";
import { wordsFor } from "../../text/refusal.ts";

export interface Step {
  /** The screen, as a link without settings: `#/knight?n=3&k=2&x=0&y=0`. */
  link: string;
  /** Both are plain text, in which a fact's name in braces, as in `{answer}`, stands for its value. */
  prompt: string;
  takeaway: string;
  /** The name of the fact that guesses are marked against. */
  asks: string;
}

export interface Lesson {
  title: string;
  steps: Step[];
}

const FORMAT = "boardwalk-lesson";
/** A file of several lessons. */
const SHELF_FORMAT = "boardwalk-shelf";
const SHEETS_FORMAT = "boardwalk-worksheet";
const VERSION = 1;
export const MOST_VARIANTS = 40;
/** So many fill one page. */
export const QUESTIONS = 3;
export const BLANK_LESSON: Lesson = { title: "", steps: [] };
export const LESSON_LIMITS = { steps: 50, characters: 2000, bytes: 2 << 20 };
/** Starts a packed lesson. The names of built-in lessons have no such sign. */
const PACKED = "~";

const fileOf = ({ title, steps }: Lesson) => ({ format: FORMAT, version: VERSION, title, steps });

export const writeLesson = (lesson: Lesson, indent = 2): string =>
  JSON.stringify(fileOf(lesson), undefined, indent);

export const writeShelf = (lessons: Lesson[]): string =>
  JSON.stringify(
    { format: SHELF_FORMAT, version: VERSION, lessons: lessons.map(fileOf) },
    undefined,
    2,
  );

/** Whether a text is meant as a lesson or a shelf, damaged or not. */
export const isLessonFile = (written: string): boolean =>
  /^\s*\{/.test(written) && [FORMAT, SHELF_FORMAT].some((it) => written.includes(`"${it}"`));

const fieldsOf = (value: unknown): Record<string, unknown> =>
  typeof value === "object" ? { ...value } : {};

function readText(value: unknown, otherwise?: string): string {
  const written = value ?? otherwise;
  if (typeof written !== "string") throw new Refusal(text.lessons.damaged);
  if (written.length > LESSON_LIMITS.characters)
    throw new Refusal(text.lessons.tooWordy(LESSON_LIMITS.characters));
  return written;
}

/** Names the step in any refusal. */
function inStep<Result>(index: number, read: () => Result): Result {
  try {
    return read();
  } catch (thrown) {
    throw new Refusal(text.lessons.badStep(index + 1, wordsFor(thrown)));
  }
}

const readStep = (value: unknown, index: number): Step =>
  inStep(index, () => {
    const { link, prompt, takeaway, asks } = fieldsOf(value);
    if (typeof link !== "string") throw new Refusal(text.lessons.damaged);
    return {
      link,
      prompt: readText(prompt, ""),
      takeaway: readText(takeaway, ""),
      asks: readText(asks, "answer"),
    };
  });

/** Gives the lesson back, unless `checkScreen` throws for one of its links. */
export function checkLesson(lesson: Lesson, checkScreen: (link: string) => void): Lesson {
  for (const [index, { link }] of lesson.steps.entries()) inStep(index, () => checkScreen(link));
  return lesson;
}

function parse(written: string): Record<string, unknown> {
  try {
    return fieldsOf(JSON.parse(written.trim()));
  } catch {
    throw new Refusal(text.lessons.damaged);
  }
}

function listIn(file: Record<string, unknown>, format: string, name: string): unknown[] {
  const { version, [name]: list } = file;
  if (file.format !== format) throw new Refusal(text.lessons.notALesson);
  if (typeof version === "number" && version > VERSION) throw new Refusal(text.lessons.tooNew);
  if (version !== VERSION || !Array.isArray(list)) throw new Refusal(text.lessons.damaged);
  return list;
}

function lessonIn(file: Record<string, unknown>): Lesson {
  const steps = listIn(file, FORMAT, "steps");
  if (steps.length > LESSON_LIMITS.steps)
    throw new Refusal(text.lessons.tooLong(LESSON_LIMITS.steps));
  const lesson = { title: readText(file.title, ""), steps: steps.map(readStep) };
  if (new Blob([writeLesson(lesson, 0)]).size > LESSON_LIMITS.bytes)
    throw new Refusal(text.lessons.tooBig);
  return lesson;
}

/** Throws if it is damaged. Its links are left to `checkLesson`. */
export const readLesson = (written: string): Lesson => lessonIn(parse(written));

/** The same for a file of one lesson, or of a whole shelf. */
export function readLessons(written: string): Lesson[] {
  const isShelf = written.includes(`"${SHELF_FORMAT}"`);
  if (!isShelf && written.length > LESSON_LIMITS.bytes) throw new Refusal(text.lessons.tooBig);
  const file = parse(written);
  const files = file.format === SHELF_FORMAT ? listIn(file, SHELF_FORMAT, "lessons") : [file];
  return files.map((it) => lessonIn(fieldsOf(it)));
}

export const isPacked = (name: string): boolean => name.startsWith(PACKED);

/** Deflated, in the base64 of URLs. */
function pack(written: string): string {
  const base64 = btoa(Array.from(deflate(written), (it) => String.fromCharCode(it)).join(""));
  return PACKED + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(packed: string): Record<string, unknown> {
  const inflated = ifPossible(() => {
    const letters = atob(packed.slice(1).replaceAll("-", "+").replaceAll("_", "/"));
    return inflate(
      Uint8Array.from(letters, (it) => it.charCodeAt(0)),
      LESSON_LIMITS.bytes,
    );
  });
  return parse(inflated ?? "");
}

export const packLesson = (lesson: Lesson): string => pack(writeLesson(lesson, 0));
export const unpackLesson = (packed: string): Lesson => lessonIn(unpack(packed));

/** The questions on each of a worksheet's numbered sheets. */
export function packSheets(all: Step[][]): string {
  const sheets = all.map((steps) => steps.map(({ link, asks }) => ({ link, asks })));
  return pack(JSON.stringify({ format: SHEETS_FORMAT, version: VERSION, sheets }));
}

export const unpackSheets = (packed: string): Step[][] =>
  listIn(unpack(packed), SHEETS_FORMAT, "sheets")
    .slice(0, MOST_VARIANTS)
    .map((steps) => [steps].flat().slice(0, QUESTIONS).map(readStep));
