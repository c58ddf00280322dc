import type { Page } from "../../core/page.ts";
import { count, flag, plain } from "../../core/params.ts";
import type { Part } from "../../core/tool.ts";
import type { PredictParts } from "../predict/state.ts";
import { type Lesson, MOST_VARIANTS } from "./lesson.ts";

/** One change that this tab of the browser made to a lesson on the shelf. */
export interface Edit {
  id: string;
  before: Lesson;
  after: Lesson;
  /** The field that was typed in. */
  field: string | undefined;
}

interface LessonsState {
  /** A built-in lesson's name, or a teacher's own lesson, packed; and its step, from 1. */
  lesson: string | undefined;
  step: number;
  /** Whether the lesson is shown as a worksheet, in how many variants, and their seed. */
  sheet: boolean;
  variants: number;
  paper: number;
  /** The variants' questions, packed, so that a printed sheet keeps its key however they were chosen. */
  questions: string | undefined;
  /** Whether the table of their keys is followed by each one's working. */
  worked: boolean;

  // The rest is not in the link.
  /** The guesses on the other steps of the lesson, by step. */
  stepGuesses: Record<number, string[]>;
  tab: "builtIn" | "own";
  /** The id of the lesson in the editor, and the edits that can be undone. */
  editing: string | undefined;
  edits: Edit[];
  /** Whether a lesson has been made or changed in this tab of the browser. */
  hasWorked: boolean;
  /** The id of the deleted lesson that is about to go for good, if the teacher says so. */
  destroying: string | undefined;
  /** What the browser refused to store, by its key. Null stands for a removal. */
  unkept: Record<string, string | null>;
  /** The packed lessons that this tab of the browser has started, or has put on the shelf. */
  met: string[];
  /** The next step's prompt, and its fact if one was chosen, until the step is added. */
  prompt: string;
  asks: string | undefined;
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
    questions: undefined,
    worked: false,
    stepGuesses: {},
    tab: "builtIn",
    editing: undefined,
    edits: [],
    hasWorked: false,
    destroying: undefined,
    unkept: {},
    met: [],
    prompt: "",
    asks: undefined,
  },
  link: {
    sheet: flag,
    variants: count(MOST_VARIANTS),
    paper: count(),
    worked: flag,
    step: count(),
    lesson: plain,
    questions: plain,
  },
  kept: ["stepGuesses", "prompt", "editing", "hasWorked", "unkept", "met"],
  passing: ["asks"],
  pages: ["lesson", "step", "sheet"],
};
