import { moves, number, plural } from "./count.ts";

export const knight = {
  name: "Knight",
  slider: "Moves k",
  exactly: (surviving: string, power: string, rolls: string, fraction: string) =>
    `${surviving} of the ${power} = ${rolls} equally likely rolls: exactly **${fraction}**`,
  noMoves: "It has not moved yet.",
  copyExact: "Copy in full",
  views: {
    survival: "From each square",
    position: "Where the knight is",
    survivors: "Given it survived",
  },
  legends: {
    survival: "Chance of \nsurviving",
    position: "Chance of \nbeing here",
    survivors: "Share of \nsurvivors",
  },
  bare: "The board, with the knight and its jumps",
  board: {
    startsHere: "the knight starts here",
    keys: "The arrow keys move from square to square. Enter puts the knight there, and Shift+Enter pins the square.",
  },
  captions: {
    survival: "Each square is a different start, so they need not add up to 100%.",
    position: (onBoard: string, fallen: string) =>
      `The squares add up to **${onBoard}**. Fallen off: **${fallen}**.`,
    survivors: "Only the survivors count, so the squares add up to **100%**.",
    nothing: {
      survival: "**Nothing survives**, from any square: every jump leaves the board.",
      position: "**Nothing survives.** The squares add up to 0. Fallen off: **100%**.",
      survivors: "**Nothing survives**, so there are no survivors to share out.",
    },
    counts: (rolls: string) => `Numbers count paths, out of **${rolls}**.`,
    countsTooLong: "The path counts are too long to show.",
    bare: "The arrows are the knight’s jumps. Dashed ones fall off.",
    watching: (move: number) => `One random knight: move ${number(move)}.`,
    survived: (k: number) => `This knight **survived** ${moves(k)}.`,
    fell: (move: number) => `This knight **fell off** on move ${number(move)}.`,
  },
  why: {
    atFirst: (place: string) =>
      `With no moves to make, a knight on ${place} is sure to survive. Every later step is built from these 1s.`,
    atStart: (start: string) =>
      `Before it moves, the knight is on ${start} for sure, and nowhere else.`,
    survival: (place: string, left: number, falling: number) =>
      `From **${place}**, average the chances after its 8 jumps, each with ${moves(left)} left. ${
        falling === 0
          ? "None falls off."
          : plural(falling, {
              one: "One falls off and counts 0.",
              other: "The # that fall off count 0.",
            })
      }`,
    position: (place: string, before: number) =>
      `To reach **${place}**, the knight must be one jump away after ${moves(before)}, and then pick that one jump out of 8.`,
    given: (division: string) => `Divide by the chance of surviving: ${division}`,
    firstMove: (places: string[], share: string) =>
      `A survivor most likely went first to ${places.join(" or ")}: ${share}${places.length > 1 ? " each" : ""}.`,
    off: "off",
    withMovesLeft: (left: number) => `Survival with ${moves(left)} left`,
    afterMoves: (made: number) => `Where it is after ${moves(made)}`,
  },
  chart: {
    title: "Survival, move by move",
    log: "Log scale",
    kept: (share: string) => `In the long run each move keeps **${share}** of the survivors.`,
    keptInTurn: (share: string, low: string, high: string) =>
      `In the long run a move keeps **${share}** of the survivors: ${low} and ${high} in turn.`,
    lasts: (expected: string) =>
      `Expected moves until it falls, that one included: **${expected}**.`,
    fallsAtOnce: "The first move always falls, so the knight lasts exactly 1 move.",
  },
  tree: {
    title: "Probability tree",
    unfold: "Keep rolling after a fall",
    range: (most: number) => `The tree is drawn for 1 to ${most} moves.`,
    show: (k: number) => `Show ${moves(k)}`,
    start: (place: string) => `Start on ${place}. Each branch has chance 1/8.`,
    move: (move: number) => `Move ${move}`,
    falls: "falls",
    stillOff: "off",
    strip: "Every outcome, as wide as it is likely. The tall ones survive.",
    even: (surviving: number, outcomes: number) =>
      `All **${outcomes}** outcomes are equally likely, so counting works: the chance is **${surviving}/${outcomes}**.`,
    uneven: (surviving: number, outcomes: number) =>
      `There are **${outcomes}** outcomes, with ${surviving} on the board. They are **not equally likely**, so the chance is not ${surviving}/${outcomes}.`,
  },
  experiment: {
    invitation: "Send out random knights, and set what happens beside the exact answer.",
    estimated: "Estimated chance of surviving",
    outcome: (survived: number, runs: number) =>
      `${number(survived)} of ${plural(runs, { one: "# knight", other: "# knights" })} survived.`,
    observed: "Where they ended",
    exact: "Exact chance",
    legend: "Share of \nknights",
  },
};
