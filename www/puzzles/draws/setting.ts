// What the solver reads from a problem's link, and what kind of thing its bags are.

import { sum } from "d3-array";
import { type DrawsSetting, readDraws, type Weighted } from "#solver";
import { recent, STEPS_AT_ONCE } from "../../core/recent.ts";
import { text } from "../../text/index.ts";

export type Thing = keyof typeof text.draws.rule;

/** Words that a link may ask for, where its bags have the shape for them. */
export const STORIES = ["birthdays", "test"] as const;
export type Story = (typeof STORIES)[number];

export interface Setting extends DrawsSetting {
  thing: Thing;
}

const settings = recent<Setting>(STEPS_AT_ONCE);

export const isNumber = (label: string): boolean => /^-?\d+([./]\d+)?$/.test(label);
export const totalOf = (bag: Weighted[]): number => sum(bag, ({ ways }) => ways);
export const areCounts = (bag: Weighted[]): boolean =>
  bag.every(({ weight, ways }) => weight === String(ways));
export const isEven = (bag: Weighted[]): boolean => bag.every(({ ways }) => ways === bag[0].ways);
/** Whether its labels are 1, 2, 3 and so on. */
export const isNumbered = (bag: Weighted[]): boolean =>
  bag.every(({ name }, at) => name === String(at + 1));

function thingOf({ bags, pick, back, labels }: DrawsSetting, story: Story | undefined): Thing {
  const [bag] = bags;
  if (story === "test" && pick.length === 2 && labels.length === 2 && back === 1) return story;
  if (pick.length > 0) return "picked";
  if (bags.length > 1) return "turns";
  if (isNumbered(bag) && bag.length === 13 && bag.every((it) => it.weight === "4")) return "deck";
  if (back !== 1) return "bag";
  if (labels.join() === "H,T") return "coin";
  if (isNumbered(bag) && isEven(bag)) return story === "birthdays" ? story : "die";
  if (isNumbered(bag) && bag.length === 6) return "loaded";
  return labels.every(isNumber) || !areCounts(bag) ? "spinner" : "bag";
}

/** Throws if the link is bad. */
export const settingOf = (link: string, story?: Story): Setting =>
  settings(`${story} ${link}`, () => {
    const read = readDraws(link);
    return { ...read, thing: thingOf(read, story) };
  });

const ACTS = {
  ...{ coin: "toss", die: "roll", loaded: "roll", spinner: "spin", birthdays: "birthday" },
  ...{ deck: "draw", bag: "draw", picked: "draw", turns: "draw", test: "test" },
} as const satisfies Record<Thing, string>;

/** What one draw is called, in all its forms. */
export const actOf = ({ thing }: Setting) =>
  text.draws.acts[ACTS[thing] as keyof typeof text.draws.acts];
