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
/** Not the first screen, which has shown its answer to the class. */
const TRIAL = "knight?n=8&k=3&x=2&y=0&open=experiment";

const OPEN_FIELD = "chase?board=A...-....-....-...B";
const WINDING_ROAD =
  "A..........-...........-...........-....XXX.XXX-....X...XXX-....X.XXXXX-....X.X...X-....X.X.X.X-....X...X.X-....XXXXXBX-....XXXXXXX";

const DICE = "draws?bag=1..6";
const COINS = "draws?bag=H,T";
const SOME_SIX = `${DICE}&ask=count(6)>=1`;
const sweets = (orange: number, yellow: number, back: number) =>
  `draws?bag=ORANGE:${orange},YELLOW:${yellow}&back=${back}&k=2`;
/** So many people in a hundred are ill. The test finds 90% of them, and so many in a hundred of the others. */
const tested = (ill: number, alarms: number, k = 1) =>
  `draws?bag=POSITIVE:90,NEGATIVE:10;POSITIVE:${alarms},NEGATIVE:${100 - alarms}&pick=${ill},${100 - ill}&names=ILL,WELL&k=${k}&ask=bag="ILL"&given=${k > 1 ? 'count("POSITIVE")=draws' : 'last="POSITIVE"'}&words=test`;
const BIRTHDAYS = "draws?bag=1..365&words=birthdays";
const SHOPS = "chain?matrix=0.9,0.1;0.3,0.7&names=A,B&ask=at&to=0";
/** A gambler who has so many stakes, and plays until they reach the goal or have none. */
const gambler = (stakes: number, goal: number, loses: number, wins: number) =>
  `knight?map=O${".".repeat(goal - 1)}F&k=inf&x=${stakes}&y=0&moves=-1,0,${loses};1,0,${wins}&numbers=percent&open=why`;
/** The Land of Oz, from Kemeny, Snell and Thompson. */
const WEATHER = "chain?matrix=1/2,1/4,1/4;1/2,0,1/2;1/4,1/4,1/2&names=WEATHER";
const NEVER_FALLS = "knight?n=8&k=inf&x=0&y=0&edge=avoid&numbers=percent";

/** A word in capitals is a name, which is put in the reader's language when the lesson is opened. */
const screens: StepLinks = {
  sampleSpaces: {
    nine: [`${DICE}&k=2&ask=sum=9`],
    eleven: [`${DICE}&k=2&ask=sum=11`],
    fill: ["draws?bag=1..4&k=2&ask=sum=6&fill=step"],
    three: [`${DICE}&k=3&ask=sum=10&fill=sketch`],
  },
  andOrNot: {
    and: [`${DICE}&k=2&ask=draw(1)>=5+and+draw(2)>=3`],
    or: [`${DICE}&k=2&ask=draw(1)>=5+or+draw(2)>=3`],
    fill: [`${DICE}&k=2&ask=draw(1)=6+or+sum>=10&fill=table`],
    not: [`${SOME_SIX}&k=3`],
  },
  replacement: {
    back: [`${sweets(3, 2, 1)}&ask=count("ORANGE")=2&open=tree`],
    fill: [`${sweets(3, 2, 0)}&ask=count("ORANGE")=2&fill=tree`],
    mixed: [`${sweets(5, 3, 0)}&ask=count("ORANGE")=1&open=tree`],
    many: [`${sweets(30, 20, 0)}&ask=count("ORANGE")=2`],
  },
  birthdays: {
    mine: [`${BIRTHDAYS}&k=22&ask=count(1)>=1`],
    fill: ["draws?bag=1..7&k=3&ask=alike>=2&fill=tree"],
    anyTwo: [`${BIRTHDAYS}&k=23&ask=alike>=2`],
    fifty: [`${BIRTHDAYS}&k=50&ask=alike>=2`],
  },
  twoWay: {
    fill: [`${DICE}&k=2&ask=draw(1)=6&given=sum>=9&fill=table`],
    turned: [`${DICE}&k=2&ask=sum>=9&given=draw(1)=6`],
    independent: [`${DICE}&k=2&ask=sum=7&given=draw(1)>=5`],
    exclusive: [`${DICE}&k=2&ask=sum=7&given=draw(1)=draw(2)`],
  },
  bayes: {
    rare: [tested(2, 10)],
    fill: [`${tested(10, 20)}&fill=table`],
    common: [tested(40, 10)],
    twice: [tested(2, 10, 2)],
  },
  fairGames: {
    weigh: ["draws?bag=-1:5,4:1&k=1&ask=sum&view=draws"],
    fill: ["draws?bag=-1:3,2:1&k=2&ask=sum&fill=tree"],
    evening: ["draws?bag=-1:5,4:1&k=12&ask=sum&open=experiment"],
    seldom: ["draws?bag=-1:9,12:1&k=1&ask=sum&view=draws"],
  },
  longRun: {
    fill: [`${SHOPS}&k=2&fill=step`],
    settles: [`${SHOPS}&k=inf`],
    forgets: [`${SHOPS}&k=inf&start=0,1`],
    loyal: ["chain?matrix=0.9,0.1;0.2,0.8&names=A,B&ask=at&to=0&k=inf"],
  },
  outcomes: {
    oneMove: [`${SMALL}&k=1&open=tree`],
    stories: [`${SMALL}&k=2&open=tree&branch=0`, "outcomes"],
    mistake: [`${SMALL}&k=2&open=tree&branch=0`],
    unfolded: [`${SMALL}&k=2&open=tree&unfold=1&branch=2`, "outcomes"],
    threeMoves: [`${SMALL}&k=3&open=tree&unfold=1&numbers=count`],
    fill: [`${COINS}&k=3&until=last=H&ask=last=H&fill=tree`],
  },
  firstMove: {
    oneMove: [`${CORNER}&k=1&open=why`],
    power: [`${CORNER}&k=3&open=`],
    afterwards: ["knight?n=8&k=2&x=1&y=2&open=why"],
    together: [`${CORNER}&k=3&open=why`],
    anywhere: ["knight?n=8&k=2&x=1&y=1&open=why"],
    fill: ["knight?n=4&k=2&x=1&y=1&fill=step"],
  },
  conditional: {
    home: [`${CORNER}&k=2&view=position&pin=0,0&numbers=count&open=why`, "square"],
    survival: [`${CORNER}&k=2&view=position&numbers=count&open=why`],
    given: [`${CORNER}&k=2&view=survivors&pin=0,0&numbers=percent&open=why`, "square"],
    bayes: ["knight?n=8&k=3&x=1&y=1&pin=1,1&open=why", "firstMove"],
    moreEvidence: ["knight?n=8&k=20&x=1&y=1&pin=1,1&open=why", "firstMove"],
    fill: [`${COINS}&k=4&ask=draw(1)=H&given=count(H)>=3&fill=table`],
  },
  largeNumbers: {
    one: [TRIAL],
    ten: [`${TRIAL}&runs=10&seed=27&enlarge=1`],
    swamped: [`${TRIAL}&runs=1000&seed=27&enlarge=1`],
    neighbours: [`${TRIAL}&runs=100&enlarge=1`, "truth"],
    intervals: [`${TRIAL}&runs=100&seed=1&repeat=1&enlarge=1`, "covering"],
    million: [`${TRIAL}&runs=1000000&seed=27&enlarge=1`],
  },
  linearity: {
    guess: ["robots?n=8&k=10&open=why"],
    byHand: ["robots?n=3&k=1&pin=0,0&open=why", "square"],
    sum: ["robots?n=3&k=1&open=why&fill=step"],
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
    fill: [`${SMALL}&k=3&edge=avoid&ask=at&to=2,1&view=position&fill=step`],
  },
  strategy: {
    odd: ["chase?board=A...-.X..-...B-...."],
    bestPlay: [OPEN_FIELD],
    resist: [`${OPEN_FIELD}&mode=play`],
    atRandom: [`${OPEN_FIELD}&mode=chance`],
    oneWall: ["chase?board=A...-....-..X.-...B"],
    luck: ["chase?board=A...-....-..X.-...B&mode=chance"],
    fill: [
      "knight?n=6&k=5&x=0&y=5&moves=1,0,1;0,-1,1&edge=avoid&ask=at&to=1,1&view=position&fill=step",
    ],
  },
  proof: {
    passes: [`${OPEN_FIELD}&mode=shortcut`],
    passesAgain: [`chase?board=${WINDING_ROAD}&mode=shortcut`],
    fork: ["chase?board=....X-AX...-XX.X.-XX..B&mode=shortcut"],
    memo: ["chase?board=A...-..X.-X.X.-X..B&mode=shortcut"],
    mended: ["chase?board=A....-.XXX.-....B&mode=shortcut&mended=1"],
    howOften: [`${OPEN_FIELD}&mode=shortcut&survey=1`, "wrong"],
    fill: ['draws?bag=✓:11,✗:1&k=3&until=last="✗"&ask=count("✓")=3&fill=tree'],
  },
  binomial: {
    two: [`${COINS}&k=2&ask=count(H)=1`],
    four: [`${COINS}&k=4&ask=count(H)=2`],
    ten: [`${COINS}&k=10&ask=count(H)=5&fill=sketch`],
    hundred: [`${COINS}&k=100&ask=count(H)=50`],
    sixes: [`${DICE}&k=12&ask=count(6)=2`],
    fill: [`${COINS}&k=5&ask=count(H)=2&fill=step`],
  },
  waiting: {
    two: [`${SOME_SIX}&k=2&fill=tree`],
    six: [`${SOME_SIX}&k=6`],
    due: [`${SOME_SIX}&k=6`],
    mean: [`${DICE}&k=inf&until=last=6&ask=draws`],
    median: [`${SOME_SIX}&k=4`],
  },
  ruin: {
    fair: [`${gambler(1, 4, 1, 1)}&ask=flag`],
    long: [`${gambler(10, 20, 1, 1)}&ask=time`],
    edge: [`${gambler(10, 20, 10, 9)}&ask=flag`],
    timid: [`${gambler(50, 100, 10, 9)}&ask=flag`],
    bold: [`${gambler(1, 2, 10, 9)}&ask=flag`],
    fill: ["knight?map=O...F&k=3&x=3&y=0&moves=-1,0,1;1,0,1&ask=flag&fill=step"],
  },
  comingHome: {
    twoDays: [`${WEATHER}&k=2&ask=at&to=1&view=position&fill=step`],
    share: [`${WEATHER}&k=inf&ask=at&to=1&view=position`],
    wait: [`${WEATHER}&k=inf&start=0,1,0&ask=return`],
    corner: [`${NEVER_FALLS}&ask=at&to=0,0&view=position&open=why`],
    home: [`${NEVER_FALLS}&ask=return&open=why`],
  },
};

/** In the order of a course. */
export const topics = [
  { topic: "counting", level: "first", lessons: ["sampleSpaces", "outcomes"] },
  { topic: "rules", level: "first", lessons: ["andOrNot", "replacement", "birthdays"] },
  {
    topic: "conditions",
    level: "second",
    lessons: ["twoWay", "firstMove", "conditional", "bayes"],
  },
  { topic: "averages", level: "second", lessons: ["fairGames", "linearity", "largeNumbers"] },
  { topic: "dice", level: "second", lessons: ["binomial", "waiting"] },
  { topic: "chains", level: "third", lessons: ["longRun", "comingHome", "ruin", "parity"] },
  { topic: "games", level: "any", lessons: ["strategy", "proof"] },
] as const;

export const lessonIds: LessonId[] = topics.flatMap(({ lessons }) => lessons);

export function builtIn(id: LessonId): Lesson {
  const words: Record<string, string[]> = text.course[id].steps;
  const names: Record<string, string> = {
    ...text.examples.labels,
    weather: text.examples.weatherStates,
  };
  const steps = Object.entries(screens[id]).map(([name, [link, asks = "answer"]]) => ({
    link: `#/${link.replace(/[A-Z]{3,}/g, (it) => names[it.toLowerCase()] ?? it)}`,
    asks,
    prompt: words[name][0],
    takeaway: words[name][1],
  }));
  return { title: text.course[id].title, steps };
}
