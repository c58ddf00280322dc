import { number, plural } from "./count.ts";

const steps = (k: number) => plural(k, { one: "# step", other: "# steps" });

export const robots = {
  name: "Robots",
  slider: "Steps k",
  outOf: (squares: number) => `of ${plural(squares, { one: "# square", other: "# squares" })}`,
  views: {
    empty: "Chance empty",
    occupied: "Chance occupied",
    crowd: "Robots per square",
    follow: "Follow one robot",
  },
  legends: {
    empty: "Chance \nempty",
    occupied: "Chance \noccupied",
    crowd: "Expected \nrobots",
    follow: "Chance of \nbeing here",
  },
  bare: "The board, with its robots",
  captions: {
    empty: (total: string) =>
      `The squares add up to **${total}**, the expected number of empty squares.`,
    occupied: (total: string) =>
      `The squares add up to **${total}**, the expected number occupied.`,
    crowd: (total: string) => `The squares add up to **${total}**: no robot is ever lost.`,
    follow: (start: string) => `The robot from **${start}**. The squares add up to **100%**.`,
    pick: "Click to pick another.",
    bare: "Each robot picks one of its 2, 3 or 4 steps with equal chance.",
    watching: (step: number) => `One random run: step ${number(step)}. Shaded squares are empty.`,
    ended: (k: number, empty: number) =>
      `After ${steps(k)}, this run left ${plural(empty, { one: "**#** square", other: "**#** squares" })} empty. They are shaded.`,
  },
  otherCaptions: {
    bare: "The marks show where one robot’s first step can end.",
    left: (total: string) =>
      `The squares add up to **${total}**, the expected number of robots left.`,
    followed: (start: string, fallen: string) =>
      `The robot from **${start}**. Fallen: **${fallen}**.`,
  },
  why: {
    uncounted: (place: string) => `No robot can stand on **${place}**, so it is not counted.`,
    unreached: (place: string) =>
      `No robot can be on **${place}** at this step, so it is sure to be empty.`,
    empty: (place: string, reaching: number) =>
      `**${place}** is empty when ${plural(reaching, { one: "the one robot that can reach it is", other: "all # robots that can reach it are" })} elsewhere. Independent chances multiply.`,
    crowd: (place: string, reaching: number) =>
      `${plural(reaching, { one: "One robot", other: "# robots" })} can reach **${place}**. Expectations add, with no need for independence.`,
    arrivals: (place: string, most: string) =>
      `Each robot’s chance of ending on ${place}; brightest is ${most}`,
    total: "The chances of being empty add up:",
    corners: (sum: string, squares: number) => `${sum} (${squares} corners)`,
    edges: (sum: string, squares: number) => `${sum} (${squares} on edges)`,
    inner: (sum: string, squares: number) => `${sum} (${number(squares)} inside)`,
  },
  chart: {
    title: "Expected empty squares, step by step",
    settles: (value: string) => `It settles at **${value}**.`,
    alternates: (even: string, odd: string) =>
      `It ends up alternating: **${even}** after even steps, **${odd}** after odd ones.`,
    compare: (byE: string, scattered: string) =>
      `n²/e = ${byE}. Scattering the robots uniformly gives ${scattered}.`,
  },
  experiment: {
    invitation: "Let random robots loose, and set what happens beside the exact answer.",
    estimated: "Estimated number of empty squares",
    outcome: (runs: number) => `${plural(runs, { one: "# run", other: "# runs" })} so far.`,
    observed: "How often empty",
    exact: "Exact chance",
    legend: "Share of \nruns",
    histogram: "Runs, by their number of empty squares",
  },
};
