// The sheets of a worksheet: the lesson as written, or its numbered variants.

import { range } from "d3-array";
import { text } from "../../text/index.ts";
import type { Step } from "./lesson.ts";
import { lessonNamed } from "./player.ts";
import type { LessonPage } from "./state.ts";
import { lessonVariants, plainVariants } from "./variants.ts";

export interface Sheet {
  title: string;
  label: string;
  steps: Step[];
}

/** Nothing while the variants are being chosen. */
export function sheetsOf(page: LessonPage, name: string): Sheet[] | undefined {
  const words = text.lessons.sheet;
  const { steps, ...lesson } = lessonNamed(name);
  const { variants, paper, varied } = page.state.lessons;
  const title = lesson.title || text.lessons.untitled;
  if (variants === 0) return [{ title, label: "", steps }];
  const stepsOf = (varied ? lessonVariants : plainVariants)(page, steps, paper);
  if (stepsOf?.(0).length === 0) return [{ title, label: words.noVariants, steps }];
  return (
    stepsOf &&
    range(1, variants + 1).map((number) => ({
      title: varied ? words.practiceOf(title) : words.practice,
      label: words.variant(number, String(paper)),
      steps: stepsOf(number),
    }))
  );
}
