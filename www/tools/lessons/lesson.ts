// A lesson is data. A teacher's own is written as a small file, or packed into a link.

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { Refusal } from "../../core/refusal.ts";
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
const VERSION = 1;
export const LESSON_LIMITS = { steps: 50, characters: 2000, bytes: 2 << 20 };
/** Starts a packed lesson. The names of built-in lessons have no such sign. */
const PACKED = "~";

export const writeLesson = ({ title, steps }: Lesson, indent = 2): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, title, steps }, undefined, indent);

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

/** Throws if it is damaged. Its links are left to `checkLesson`. */
export function readLesson(written: string): Lesson {
  let parsed: unknown;
  try {
    parsed = JSON.parse(written.trim());
  } catch {
    throw new Refusal(text.lessons.damaged);
  }
  const { format, version, title, steps } = fieldsOf(parsed);
  if (format !== FORMAT) throw new Refusal(text.lessons.notALesson);
  if (typeof version === "number" && version > VERSION) throw new Refusal(text.lessons.tooNew);
  if (version !== VERSION || !Array.isArray(steps)) throw new Refusal(text.lessons.damaged);
  if (steps.length > LESSON_LIMITS.steps)
    throw new Refusal(text.lessons.tooLong(LESSON_LIMITS.steps));
  return { title: readText(title, ""), steps: steps.map(readStep) };
}

export const isPacked = (name: string): boolean => name.startsWith(PACKED);

/** The file, deflated, in the base64 of URLs. */
export function packLesson(lesson: Lesson): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(writeLesson(lesson, 0)), { level: 9 }), true));
  return PACKED + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function unpackLesson(packed: string): Lesson {
  let written: string;
  try {
    const bytes = strToU8(atob(packed.slice(1).replaceAll("-", "+").replaceAll("_", "/")), true);
    written = strFromU8(inflateSync(bytes, { out: new Uint8Array(LESSON_LIMITS.bytes) }));
  } catch {
    throw new Refusal(text.lessons.damaged);
  }
  return readLesson(written);
}
