import type { Part } from "../../core/tool.ts";
import type { ClassroomParts } from "../classroom/state.ts";
import type { LessonParts } from "../lessons/state.ts";

interface ShareState {
  /** Whether shared links leave out the experiment's seed, once the teacher has chosen. */
  ownSamples: boolean | undefined;
  /** Which of a computer's addresses its links have, once the teacher has chosen. */
  origin: string | undefined;
}

export type ShareParts = ClassroomParts & LessonParts & { share: ShareState };

export const sharePart: Part<ShareState> = {
  initial: { ownSamples: undefined, origin: undefined },
};
