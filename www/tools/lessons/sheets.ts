// The sheets of a worksheet: the lesson as written, or its numbered variants.

import { recent } from "../../core/recent.ts";
import { text } from "../../text/index.ts";
import { type Step, unpackSheets } from "./lesson.ts";
import { lessonNamed } from "./player.ts";
import type { LessonPage } from "./state.ts";

export interface Sheet {
  title: string;
  label: string;
  steps: Step[];
  isVariant?: boolean;
}

const unpacked = recent<Step[][]>(1);

export function sheetsOf(page: LessonPage, name: string): Sheet[] {
  const words = text.lessons.sheet;
  const { steps, ...lesson } = lessonNamed(name);
  const { paper, questions } = page.state.lessons;
  const title = lesson.title || text.lessons.untitled;
  if (!questions) return [{ title, label: "", steps }];
  const sheets = unpacked(questions, () => unpackSheets(questions));
  if (!sheets[0]?.length) return [{ title, label: words.noVariants, steps }];
  const label = (at: number) => words.variant(at + 1, String(paper));
  return sheets.map((steps, at) => ({
    title: words.practiceOf(title),
    label: label(at),
    steps,
    isVariant: true,
  }));
}
