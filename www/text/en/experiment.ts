import { number, plural } from "./count.ts";

export const experiment = {
  title: "Try it by experiment",
  watch: "Watch one",
  stop: "Stop",
  newSeed: "New seed",
  clear: "Clear",
  seed: (seed: string) => `Seed ${seed}`,
  tooMany: (limit: number) =>
    `Buttons that would pass the limit of ${number(limit)} simulated moves are off.`,
  tooManyRuns: (limit: number) => `Buttons that would pass ${number(limit)} runs are off.`,
  bareEstimate: (what: string, value: string) => `${what}: **${value}**.`,
  tooFew: (runs: number) => `A 95% interval needs at least ${number(runs)} runs here.`,
  noInterval: "No 95% interval can be trusted for runs like these.",
  estimate: (what: string, value: string, low: string, high: string) =>
    `${what}: **${value}**, with a 95% interval from ${low} to ${high}.`,
  truth: (value: string) => `The exact value is **${value}**.`,
  trend: "The estimate as the runs add up",
  trendKey: "The band is the 95% interval.",
  truthKey: "The dashed line is the exact value.",
  repeat: "Repeat it 100 times",
  enlarge: "Enlarge the chart",
  repeatsKey: "Each line is one 95% interval.",
  coverage: (covering: number, all: number) =>
    `**${covering} of ${all}** intervals cover the exact value. Those that miss have a cross.`,
  margin: (runs: number, margin: string) =>
    `With ${plural(runs, { one: "# run", other: "# runs" })} each, they reach about **±${margin}**. That shrinks as 1/√N.`,
};
