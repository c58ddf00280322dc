import type { ChainNote } from "#solver";
import type { ByKind } from "../grammar.ts";
import { allOf, anyOf, number, plural } from "./count.ts";

const steps = (k: number) => plural(k, { one: "**#**\u00a0step", other: "**#**\u00a0steps" });
const states = (count: number) => plural(count, { one: "# state", other: "# states" });

export const chain = {
  name: "Chain",
  anyOf,
  mix: "a mix",
  several: (count: number) => `one of ${states(count)}`,
  rule: (count: number, start: string) => `A chain of ${states(count)} ${start}.`,
  start: {
    one: (name: string) => `starts in [[start|**${name}**]]`,
    anywhere: "starts in [[start|any of them]], with equal chance",
    among: (names: string) => `starts in [[start|**${names}**]], with equal chance`,
    many: (count: number) => `starts in [[start|a mix of ${states(count)}]]`,
    mix: (parts: string[]) => `starts with [[start|${allOf(parts)}]]`,
    part: (weight: string, name: string) => `**${weight}** in **${name}**`,
  },
  asks: {
    at: (to: string, k: number) =>
      `What is the chance that it [[ask|is in]] [[to|**${to}**]] after ${steps(k)}?`,
    reach: (to: string, k: number) =>
      `What is the chance that it [[ask|has been in]] [[to|**${to}**]] within ${steps(k)}?`,
    time: (to: string, k: number) =>
      `Given at most ${steps(k)}, [[ask|how many does it take]] on average until it is in [[to|**${to}**]]?`,
  },
  inTheEnd: {
    at: (to: string) =>
      `In the long run, what share of the time do you expect it to [[ask|spend in]] [[to|**${to}**]]?`,
    reach: (to: string) => `What is the chance that it [[ask|ever reaches]] [[to|**${to}**]]?`,
    time: (to: string) =>
      `[[ask|How many steps does it take]], on average, until it is in [[to|**${to}**]]?`,
    return: (to: string) =>
      `How many steps does it take, on average, until it is [[ask|back]] in **${to}**?`,
  },
  menus: {
    states: "States",
    start: "Start",
    evenly: "Any state, equally",
    mix: "A mix…",
    ask: "The question",
    asks: {
      at: "Where is it?",
      reach: "Has it got there?",
      time: "How long until it gets there?",
      return: "How long until it is back?",
    },
    to: "Target",
    absorbing: "Any absorbing state",
    several: "Several states…",
  },
  count: (count: string, all: number) => `On average, **${count}** of the ${number(all)}.`,
  neverThere: "It may never get there, so the expected wait is infinite.",
  shows: "What the picture shows",
  pictures: { diagram: "Diagram", steps: "Step by step", table: "Table" },
  captions: {
    position: "Each state shows the chance of being there.",
    shares: "Each state shows its long-run share of the time.",
    stopped: "Each state shows its chance, if it stops at a target.",
    starts: "Each state shows the answer from there.",
    diagram:
      "Drag from a state to another for an arrow, or elsewhere to move it. Tap an arrow or a state to change it.",
    matrix: "Rows are from, and columns to. Tap an entry to put it on the slider.",
    fromEach: "From each state",
  },
  keys: "Enter edits this state and its arrows. Shift with an arrow key moves it, Delete removes it, and Ctrl+Z undoes.",
  add: "Add a state",
  stateName: "Name",
  arrowTo: "Arrow to…",
  startHere: "Start here",
  remove: "Remove",
  statesTitle: "States and start",
  weights: "The start is a weight for each state: chances, or numbers such as 1000 and 500.",
  table: {
    corner: "From ↓ to →",
    name: (state: number) => `Name of state ${state}`,
    cell: (from: string, to: string) => `From ${from} to ${to}`,
    how: "Type fractions, decimals or percentages, or paste a table from a spreadsheet into any cell.",
    lastGood: "The answer is for the last table that added up.",
    keys: "The arrow keys move from entry to entry, and Enter picks one.",
    otherLength: (found: number, needed: number) =>
      `The pasted row has ${number(found)} entries, and a row here needs ${number(needed)}.`,
  },

  found: (count: number) => `A chain of ${states(count)}`,
  notes: {
    byRows: () => "Read by rows.",
    byColumns: () => "Read by columns.",
    counts: () => "The numbers were counts.",
    percentages: () => "The numbers were percentages.",
    scaled: ({ sum }) =>
      sum === "1" ? "Long decimals were tidied." : `Rounded rows were scaled from ${sum} to 1.`,
    observed: ({ count }) => `The steps between ${number(count)} observed states were counted.`,
    neverLeft: ({ text }) => `No step left “${text}”, so it stays there.`,
    title: ({ text }) => `“${text}” is taken as a title.`,
  } as ByKind<ChainNote>,
  asRows: "Read by rows",
  asColumns: "Read by columns",
  why: {
    paths: "Multiply along each path that gets there, and add:",
    noPath: "No path gets there in so many steps.",
    lastStep: "Add up over where it was one step earlier:",
    firstStep: "Average over where the first step leads:",
    time: "Count one step, and then those expected from where it leads:",
    balance:
      "In the long run, each state’s share is what flows into it, and the shares add up to 1.",
    return: "The mean return time is 1 over the share.",
    solution: "So",
    pin: "Pin this state",
  },
  visits:
    "The expected visits to each transient state (the **fundamental matrix** N). A row’s sum is the expected steps among them.",
  endings: "The chance of ending in each absorbing state (the **absorption probabilities** NR).",
  elsewhere: "elsewhere",
  histogram: "Steps taken in each run",
  crowd: (k: number) => `100 walkers, at step ${number(k)}. Press Play, or drag k.`,
  over: (made: number) => `This run is over, at step ${number(made)}.`,
  trapped: "This run is trapped: it can never get there.",
  pickStart: "Pick the start at random by these weights, and tap it.",
  roll: (sides: number | undefined) =>
    sides ? `Roll a number from 1 to **${number(sides)}**, and tap it.` : "Tap where it goes.",
};
