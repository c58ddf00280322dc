import { grammar } from "../grammar.ts";

const { number, plural } = grammar("en");

export const experiment = {
  title: "Try it by experiment",
  watch: "Watch one",
  stop: "Stop",
  newSeed: "New seed",
  clear: "Clear",
  seed: (seed: string) => `Seed ${seed}`,
  tooMany: (limit: number) =>
    `Buttons that would pass the limit of ${number(limit)} simulated moves are off.`,
  estimate: (value: string, low: string, high: string) =>
    `The estimate is **${value}**, with a 95% interval from ${low} to ${high}.`,
  truth: (value: string) => `The exact answer is **${value}**.`,
  trend: "The estimate as the runs add up",
  trendKey: "The band is the 95% interval.",
  truthKey: "The dashed line is the exact answer.",
  repeat: "Repeat it 100 times",
  coverage: (covering: number, all: number) =>
    `**${covering} of ${all}** intervals cover the exact answer. Those that miss have a cross.`,
  margin: (runs: number, margin: string) =>
    `With ${plural(runs, { one: "# run", other: "# runs" })} each, they reach about **±${margin}**. A hundred times the runs makes them ten times as narrow: the 1/√N law.`,
};
