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

const COIN = "moves=0,0,1;1,0,1";
const SIX = "moves=0,0,5;1,0,1";
/** The chance of exactly so many successes in k tries. */
const successes = (moves: string, k: number, count: number) =>
  `knight?n=${k + 1}&h=1&k=${k}&x=0&y=0&${moves}&edge=stay&ask=at&to=${count},0&view=position`;
const WAIT = `knight?map=.F&x=0&y=0&${SIX}&numbers=percent`;
/** A gambler who has so many stakes, and plays until they reach the goal or have none. */
const gambler = (stakes: number, goal: number, loses: number, wins: number) =>
  `knight?map=O${".".repeat(goal - 1)}F&k=inf&x=${stakes}&y=0&moves=-1,0,${loses};1,0,${wins}&numbers=percent&open=why`;
/** The Land of Oz, from Kemeny, Snell and Thompson. Its states are named when the lesson is opened. */
const WEATHER = "chain?matrix=1/2,1/4,1/4;1/2,0,1/2;1/4,1/4,1/2&names=NAMES";
const NEVER_FALLS = "knight?n=8&k=inf&x=0&y=0&edge=avoid&numbers=percent";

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
    power: [`${CORNER}&k=3&open=`],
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
    guess: ["robots?n=8&k=10&open=why"],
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
  binomial: {
    two: [`${successes(COIN, 2, 1)}&numbers=count&open=why`],
    four: [`${successes(COIN, 4, 2)}&numbers=count&open=why`],
    ten: [`${successes(COIN, 10, 5)}&numbers=count&open=why`],
    hundred: [`${successes(COIN, 100, 50)}&numbers=percent&open=why`],
    sixes: [`${successes(SIX, 12, 2)}&numbers=percent&open=why`],
  },
  waiting: {
    two: [`${WAIT}&k=2&ask=flag&view=position&open=why`],
    six: [`${WAIT}&k=6&ask=flag&view=position&open=why`],
    due: [`${WAIT}&k=6&ask=flag&view=position&open=why`],
    mean: [`${WAIT}&k=inf&ask=time&open=why`],
    median: [`${WAIT}&k=10&ask=flag&view=position&open=lasts`, "median"],
  },
  ruin: {
    fair: [`${gambler(1, 4, 1, 1)}&ask=flag`],
    long: [`${gambler(10, 20, 1, 1)}&ask=time`],
    edge: [`${gambler(10, 20, 10, 9)}&ask=flag`],
    timid: [`${gambler(50, 100, 10, 9)}&ask=flag`],
    bold: [`${gambler(1, 2, 10, 9)}&ask=flag`],
  },
  comingHome: {
    twoDays: [`${WEATHER}&k=2&ask=at&to=1&view=position`],
    share: [`${WEATHER}&k=inf&ask=at&to=1&view=position`],
    wait: [`${WEATHER}&k=inf&start=0,1,0&ask=return`],
    corner: [`${NEVER_FALLS}&ask=at&to=0,0&view=position&open=why`],
    home: [`${NEVER_FALLS}&ask=return&open=why`],
  },
};

export const topics = [
  { topic: "counting", level: "first", lessons: ["outcomes", "firstMove", "conditional"] },
  { topic: "averages", level: "second", lessons: ["largeNumbers", "linearity", "parity"] },
  { topic: "games", level: "any", lessons: ["strategy", "proof"] },
  { topic: "dice", level: "first", lessons: ["binomial", "waiting"] },
  { topic: "chains", level: "third", lessons: ["ruin", "comingHome"] },
] as const;

export const lessonIds: LessonId[] = topics.flatMap(({ lessons }) => lessons);

export function builtIn(id: LessonId): Lesson {
  const words: Record<string, string[]> = text.course[id].steps;
  const steps = Object.entries(screens[id]).map(([name, [link, asks = "answer"]]) => ({
    link: `#/${link.replace("NAMES", text.examples.weatherStates)}`,
    asks,
    prompt: words[name][0],
    takeaway: words[name][1],
  }));
  return { title: text.course[id].title, steps };
}
