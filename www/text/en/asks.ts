// The questions to which a screen's facts are the answers, for a lesson's editor and its worksheets.

import { plural } from "./count.ts";

type Ask = (place: string, when: string) => string;

export const asks = {
  after: (k: number, isRobots: boolean) =>
    `after ${plural(k, isRobots ? { one: "**#** step", other: "**#** steps" } : { one: "**#** move", other: "**#** moves" })}`,
  atTheEnd: "in the long run",
  from: (place: string, ask: string) => `Suppose that it starts on **${place}**. ${ask}`,
  outcomes: (when: string, isUnfolded: boolean) =>
    `How many outcomes does the tree have ${when}, ${isUnfolded ? "if the die is rolled even after a fall" : "if a fall ends its branch"}?`,
  squares: {
    position: (place, when) => `What is the chance that it is on **${place}** ${when}?`,
    survivors: (place, when) =>
      `Given that it has not fallen ${when}, what is the chance that it is on **${place}**?`,
    empty: (place, when) => `What is the chance that **${place}** is empty ${when}?`,
    occupied: (place, when) => `What is the chance that **${place}** holds a robot ${when}?`,
    crowd: (place, when) => `How many robots do you expect on **${place}** ${when}?`,
    follow: (place, when) => `What is the chance that the marked robot is on **${place}** ${when}?`,
  } satisfies Record<string, Ask>,
  others: {
    fallen: (_, when) => `What is the chance that it has fallen ${when}?`,
    firstMove: (_, when) =>
      `It has not fallen ${when}. Which first move is now the likeliest, and what is its chance?`,
    mean: (_, _when) => "On average, how many moves does it make until it stops?",
    median: (_, _when) => "By which move have at least half of all walks stopped?",
    period: (place, _) => `What is the period of **${place}**?`,
    share: (place, _) => `In the long run, what share of the time is spent on **${place}**?`,
  } satisfies Record<string, Ask>,
  claim: (verdict: string) => `The shortcut says “${verdict}”.`,
  chase: {
    distance: "How many steps apart are the starts?",
    shortcut: "Who wins according to the shortcut?",
  },
};
