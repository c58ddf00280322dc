// The built-in lessons: each step's screen, and the fact that it asks for. Their words are in the
// catalogue, under the same names.

import { text } from "../../text/index.ts";
import type { Lesson } from "./lesson.ts";

type Words = typeof text.course;
export type LessonId = keyof Words;
type StepLinks = {
  [Id in LessonId]: Record<keyof Words[Id]["steps"], [link: string, asks?: string]>;
};

const SMALL = "knight?n=3&x=0&y=0";
const CORNER = "knight?n=8&x=0&y=0";
const TRIAL = "knight?n=8&k=3&x=1&y=1&open=experiment";

const OPEN_FIELD = "chase?board=A...-....-....-...B";
const WINDING_ROAD =
  "A..........-...........-...........-....XXX.XXX-....X...XXX-....X.XXXXX-....X.X...X-....X.X.X.X-....X...X.X-....XXXXXBX-....XXXXXXX";

const screens: StepLinks = {
  outcomes: {
    oneMove: [`${SMALL}&k=1&open=tree`],
    stories: [`${SMALL}&k=2&open=tree&branch=0`, "outcomes"],
    mistake: [`${SMALL}&k=2&open=tree&branch=0`],
    unfolded: [`${SMALL}&k=2&open=tree&unfold=1&branch=2`, "outcomes"],
    threeMoves: [`${SMALL}&k=3&open=tree&unfold=1&numbers=count`],
  },
  firstMove: {
    oneMove: [`${CORNER}&k=1&open=why`],
    power: [`${CORNER}&k=3&open=chart`],
    afterwards: ["knight?n=8&k=2&x=1&y=2&open=why"],
    together: [`${CORNER}&k=3&open=why`],
    anywhere: ["knight?n=8&k=2&x=1&y=1&open=why"],
  },
  conditional: {
    home: [`${CORNER}&k=2&view=position&pin=0,0&numbers=count&open=why`, "square"],
    survival: [`${CORNER}&k=2&view=position&numbers=count&open=why`],
    given: [`${CORNER}&k=2&view=survivors&pin=0,0&numbers=percent&open=why`, "square"],
    bayes: ["knight?n=8&k=3&x=1&y=1&pin=1,1&open=why", "firstMove"],
    moreEvidence: ["knight?n=8&k=20&x=1&y=1&pin=1,1&open=why", "firstMove"],
  },
  largeNumbers: {
    one: [TRIAL],
    ten: [`${TRIAL}&runs=10&seed=14&enlarge=1`],
    swamped: [`${TRIAL}&runs=1000&seed=14&enlarge=1`],
    neighbours: [`${TRIAL}&runs=100&enlarge=1`, "truth"],
    intervals: [`${TRIAL}&runs=100&seed=1&repeat=1&enlarge=1`, "covering"],
    million: [`${TRIAL}&runs=1000000&seed=14&enlarge=1`],
  },
  linearity: {
    guess: ["robots?n=8&k=10&open=chart"],
    byHand: ["robots?n=3&k=1&pin=0,0&open=why", "square"],
    sum: ["robots?n=3&k=1&open=why"],
    crowd: ["robots?n=8&k=10&view=crowd&pin=3,3&open=why", "square"],
    occupied: ["robots?n=8&k=10&view=occupied&pin=3,3&open=why", "square"],
    corner: ["robots?n=8&k=100&pin=0,0&open=why", "square"],
    byE: ["robots?n=8&k=100&open=chart", "longRun"],
  },
  parity: {
    colours: [`${CORNER}&k=3&view=position&pin=0,0&open=why`, "square"],
    shape: [`${CORNER}&k=40&view=survivors&pin=3,3&numbers=percent&open=why`, "square"],
    forgetting: [
      "knight?n=8&k=40&x=5&y=3&view=survivors&pin=3,3&numbers=percent&open=why",
      "square",
    ],
    rate: [`${CORNER}&k=40&chart=log&open=chart`, "kept"],
    evenCentre: ["robots?n=3&k=20&pin=1,1&open=why", "square"],
    oddCentre: ["robots?n=3&k=21&pin=1,1&open=why,chart", "square"],
  },
  strategy: {
    odd: ["chase?board=A...-.X..-...B-...."],
    bestPlay: [OPEN_FIELD],
    resist: [`${OPEN_FIELD}&mode=play`],
    atRandom: [`${OPEN_FIELD}&mode=chance`],
    oneWall: ["chase?board=A...-....-..X.-...B"],
    luck: ["chase?board=A...-....-..X.-...B&mode=chance"],
  },
  proof: {
    passes: [`${OPEN_FIELD}&mode=shortcut`],
    passesAgain: [`chase?board=${WINDING_ROAD}&mode=shortcut`],
    fork: ["chase?board=....X-AX...-XX.X.-XX..B&mode=shortcut"],
    memo: ["chase?board=A...-..X.-X.X.-X..B&mode=shortcut"],
    mended: ["chase?board=A....-.XXX.-....B&mode=shortcut&mended=1"],
    howOften: [`${OPEN_FIELD}&mode=shortcut&survey=1`, "wrong"],
  },
};

export const lessonIds = Object.keys(screens) as LessonId[];

export function builtIn(id: LessonId): Lesson {
  const words: Record<string, { prompt: string; takeaway: string }> = text.course[id].steps;
  const steps = Object.entries(screens[id]).map(([name, [link, asks = "answer"]]) => ({
    link: `#/${link}`,
    asks,
    ...words[name],
  }));
  return { title: text.course[id].title, steps };
}
