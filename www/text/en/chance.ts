// Chance happening on the board: a crowd, and one piece with a die.

import { moves, number, plural, runs } from "./count.ts";

export const chance = {
  herd: {
    title: "Watch 100",
    robots: "Watch",
    again: "Another crowd",
    how: "Press Play, or drag k either way.",
    theory: "The dashed lines, and the numbers in brackets, are what theory expects.",
    left: (left: number, all: number) =>
      `Still on the board: **${number(left)} of ${number(all)}**.`,
    piles: {
      fell: "fell",
      move: (moves: string) => `move ${moves}`,
      flagged: "on a\nflag",
      onTarget: "on the\ntarget",
      left: "still\non",
      elsewhere: "on other\nsquares",
    },
  },
  roll: {
    clear: "Clear the tally",
    eightWays:
      "With coins, toss three: start from 1, and add 4, 2 and 1 for heads on the first, second and third. With a six-sided die, roll until it shows 1 to 4, then roll again and add 4 if that is even.",
    one: "Roll one",
    byHand: "Use a real die",
    yours: (move: number, sides: number | undefined) =>
      `Move ${number(move)}: ${sides ? `roll a number from 1 to **${number(sides)}**, and tap it` : "tap where the piece goes"}.`,
    over: (made: number) => `This run is over, after ${moves(made)}.`,
    again: "Next run",
    takeBack: "Take back",
    back: "Back to the heatmap",
    hits: (hits: number, count: number) =>
      `By hand, it happened in **${number(hits)}** of ${runs(count)}.`,
    mean: (count: number, mean: string) => `By hand, the mean of ${runs(count)} is **${mean}**.`,
  },
  follow: (start: string, to: string, k: number) =>
    `What is the chance that the robot from **${start}** is on **${to}** after ${plural(k, { one: "**#**\u00a0step", other: "**#**\u00a0steps" })}?`,
  followHint: "Pin a square to ask about another.",
};
