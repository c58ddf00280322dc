import type { Page } from "../../core/page.ts";
import { count, flag, plain } from "../../core/params.ts";
import type { Part } from "../../core/tool.ts";
import type { PredictParts } from "../predict/state.ts";
import type { Lesson } from "./lesson.ts";

export const MOST_VARIANTS = 40;

/** The teacher's own lesson, while it is being written. */
export interface Draft {
  lesson: Lesson;
  /** Earlier forms, for undo. */
  before: Lesson[];
  /** The field that was changed last. A run of typing in one field is undone together. */
  field?: string;
  /** False where the browser denies storage. */
  isKept: boolean;
}

interface LessonsState {
  /** A built-in lesson's name, or a teacher's own lesson, packed; and its step, from 1. */
  lesson: string | undefined;
  step: number;
  /** Whether the lesson is shown as a worksheet, in how many variants, and their seed. */
  sheet: boolean;
  variants: number;
  paper: number;

  // The rest is not in the link.
  /** The guesses on the other steps of the lesson, by step. */
  stepGuesses: Record<number, string[]>;
  shelf: "builtIn" | "own";
  draft: Draft;
  /** The prompt being typed for the draft's next step. */
  prompt: string;
}

export type LessonParts = PredictParts & { lessons: LessonsState };
export type LessonPage = Page<LessonParts>;

export const lessonsPart: Part<LessonsState> = {
  initial: {
    lesson: undefined,
    step: 1,
    sheet: false,
    variants: 0,
    paper: 0,
    stepGuesses: {},
    shelf: "builtIn",
    draft: { lesson: { title: "", steps: [] }, before: [], isKept: true },
    prompt: "",
  },
  link: {
    sheet: flag,
    variants: count(MOST_VARIANTS),
    paper: count(),
    step: count(),
    lesson: plain,
  },
  kept: ["stepGuesses", "prompt"],
  pages: ["lesson", "step", "sheet"],
};
