// Words about one piece that are true whatever its rules.

import { moves, number, plural } from "./count.ts";

export const piece = {
  exactly: (fraction: string) => `exactly **${fraction}**`,
  views: { position: "Where it is" },
  asks: {
    survive: {
      legend: "Chance of \nsurviving",
      chart: "Survival, move by move",
      estimated: "Estimated chance of surviving",
    },
    flag: {
      legend: "Chance of \na flag",
      chart: "The chance of a flag, move by move",
      estimated: "Estimated chance of a flag",
    },
    at: {
      legend: "Chance of \nthe target",
      chart: "The chance of the target, move by move",
      estimated: "Estimated chance of the target",
    },
    time: {
      legend: "Expected \nmoves",
      chart: "Expected moves, as more are allowed",
      estimated: "Estimated number of moves",
    },
  },
  bare: "The board, with the piece and its moves",
  board: {
    startsHere: "the piece starts here",
    keys: "The arrow keys move from square to square. Enter puts the piece there, and Shift+Enter pins the square.",
  },
  captions: {
    starts: "Each square is a different start.",
    noneFallen: "The squares add up to **100%**.",
    withHoles: (left: string, fallen: string) =>
      `Still on the board: **${left}**. Fallen: **${fallen}**.`,
    noCounts: "These paths are not equally likely, so they are not counted.",
    bare: "The marks show where its first move can end.",
    watching: (move: number) => `One random run: move ${number(move)}.`,
    fell: (move: number) => `This piece **fell** on move ${number(move)}.`,
    flagged: (move: number) => `This piece **reached a flag** after ${moves(move)}.`,
    ended: (k: number, place: string) => `After ${moves(k)}, this piece is on **${place}**.`,
  },
  why: {
    wall: (place: string) => `**${place}** is a wall, so the piece is never there.`,
    hole: (place: string) => `**${place}** is a hole. A piece that lands there has fallen.`,
    flag: (place: string) => `**${place}** has a flag, so a piece there makes no more moves.`,
    unreached: (place: string) => `No move ends on **${place}**.`,
    atFirst: (place: string) =>
      `With no moves to make, a piece on **${place}** stays there. Every later step is built from this one.`,
    atStart: (start: string) => `Before it moves, the piece is on **${start}** for sure.`,
    average: (place: string, left: number) =>
      `**${place}** is the average of where its first move can end, each with ${moves(left)} left. Likelier moves weigh more.`,
    time: (place: string, left: number) =>
      `From **${place}** it makes 1 move, and then those expected from where that ends, with ${moves(left)} left.`,
    falls: "A fall counts 0.",
    staying: (place: string, before: number) =>
      `To be on **${place}**, the piece was there already after ${moves(before)} and stays, or it was one move away and makes that move.`,
    onlyStaying: (place: string, before: number) =>
      `To be on **${place}**, the piece must be there already after ${moves(before)}, and stay.`,
    position: (place: string, before: number) =>
      `To be on **${place}**, the piece must be one move away after ${moves(before)}, and then make that move.`,
    withMovesLeft: (left: number) => `With ${moves(left)} left`,
  },
  tree: {
    unfold: "Keep rolling after it stops",
    start: (place: string) => `Start on ${place}. Each branch shows the chance of its whole path.`,
    strip: "Every outcome, as wide as it is likely. The tall ones count.",
    uneven: (counted: number, outcomes: number) =>
      `Of **${outcomes}** outcomes, ${counted} count. They are **not equally likely**, so add up their chances instead of counting them.`,
  },
  experiment: {
    invitation: "Make random runs, and set what happens beside the exact answer.",
    outcome: (counted: number, runs: number) =>
      `It happened in ${number(counted)} of ${plural(runs, { one: "# run", other: "# runs" })}.`,
    legend: "Share of \nruns",
    histogram: "Runs, by their number of moves",
  },
};
