// What happens in the end. Everyday words come first, with the textbook's term beside them.

import { moves, number, runs } from "./count.ts";

export const end = {
  button: "In the end: no limit on the moves",
  infinite: "infinite",
  asks: {
    survive: (_to: string) => "What is the chance that it [[ask|never falls]]?",
    flag: () => "What is the chance that it [[ask|reaches a flag]] **in the end**?",
    at: (to: string) =>
      `In the long run, what share of its time do you expect it to [[ask|spend on **${to}**]]?`,
    time: () => "[[ask|How many moves does it make]] on average, until it falls or reaches a flag?",
    return: () =>
      "How many moves does it take, on average, until it [[ask|is on its start again]]?",
  },
  terms: {
    survive: "1 minus the absorption probability",
    flag: "the absorption probability",
    at: "from the stationary distribution",
    time: "the mean hitting time",
    return: "the mean return time",
  },
  neverStops: "It may never stop, so the expected wait is infinite.",
  neverReturns: "It may never come back, so the expected wait is infinite.",
  share: { legend: "Long-run \nshare", estimated: "Estimated share of the time" },
  sharesCaption: "Each square shows its long-run share of the time.",
  limit: (value: string) => `In the end: **${value}**.`,
  why: {
    average: (place: string) =>
      `**${place}** is the average of where its first move can end: the first-step equation.`,
    time: (place: string) =>
      `From **${place}** it makes 1 move, and then those expected from where that ends: the first-step equation.`,
    return: (place: string) =>
      `From **${place}** it makes 1 move, and then those expected on the way back from where that ends (the hitting times).`,
    staying: (place: string) =>
      `The share of **${place}** is the part of it that stays, and what flows in from any squares one move away: the balance equation.`,
    position: (place: string) =>
      `The share of **${place}** is what flows in from the shares of the squares one move away: the balance equation.`,
    neverStops: (place: string) =>
      `From **${place}** it can get to squares that it never leaves, so its expected wait is infinite.`,
    neverReturns: (place: string) =>
      `From **${place}** it can get to where there is no way back (it is transient), so its expected return time is infinite.`,
    board: "In the end",
    wayBack: "Moves to get back",
  },
  experiment: {
    cut: (k: number) => `A run might never end, so these ask the same question with **k = ${k}**.`,
    infinite: "No run can show an infinite mean.",
    stops: "These runs ask **whether it ever stops**.",
    comesBack: "These runs ask **whether it ever comes back**.",
    earlyShare: (place: string, most: number) =>
      `No run lasts for ever. These ask whether it is on **${place}** after **a random one of its first ${moves(most)}**.`,
    estimated: {
      stops: "Estimated chance of stopping",
      comesBack: "Estimated chance of coming back",
      earlyShare: "Estimated share of those moves",
    },
    trapped: (count: number) => `Trapped, and so never to end: ${runs(count)}.`,
    isTrapped: (made: number) =>
      `After ${moves(made)}, this piece is **trapped**: its run can never end.`,
  },
  stopping: {
    title: "How long does it last?",
    chart: "The chance of stopping on each move",
    eachMove: "The chance of stopping on each move (the stopping time).",
    grouped: (span: number) =>
      `The chance of stopping, ${moves(span)} to a bar (the stopping time).`,
    falls: "by a fall",
    flags: "on a flag",
    seenToTheEnd: (count: number) => `Beside each, dashed: ${runs(count)}.`,
    seen: (count: number, longest: number) =>
      `Beside each, dashed: ${runs(count)} of at most ${moves(longest)}.`,
    mean: (value: string) => `Mean number of steps: **${value}**.`,
    median: (value: string) => `Median: **${value}**.`,
    later: (chance: string) => `${chance} stop later than the chart shows.`,
    never: (chance: string) => `With chance **${chance}** it never stops, so the mean is infinite.`,
  },
  chain: {
    title: "The chain and its matrix",
    matrix: "The matrix",
    inTheEnd: "In the end",
    oneMove: "Each row gives the chances of one step from its state (the transition matrix P).",
    power: (k: number) =>
      `Each row gives the chances at step ${number(k)}, from its state (a power of P).`,
    average: "Each row gives the long-run shares from its state (the average of the powers of P).",
    legend: "Chance",
    picture: (place: string) =>
      `Rows go down and columns go across, in the order of the states. The framed row is that of ${place}.`,
    copyCsv: "Copy as CSV",
    copyLatex: "Copy as LaTeX",
    diagram: "The states, with an arrow for each move",
    stationary:
      "From this start, the long-run shares of the time are a **stationary distribution** π: one more move leaves them as they are.",
    lastRow: "They are in the table’s last row.",
    showShares: "Show π in the picture",
    distance: "How far it is from π (total variation distance)",
    cycling: "Its period is more than 1, so the chances can keep cycling instead of settling.",
  },
  classes: {
    absorbing: (states: string) => `Once there, it stays (**absorbing**): ${states}.`,
    recurrent: (states: string) =>
      `It never leaves, and keeps coming back to each (**recurrent**): ${states}.`,
    transient: (states: string) => `Sooner or later it leaves for good (**transient**): ${states}.`,
    states: (count: number) => `${number(count)} states`,
    classes: (count: number) => `They form ${number(count)} classes.`,
    period: (period: string) => `Period: ${period}.`,
  },
};
