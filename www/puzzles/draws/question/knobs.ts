// The numbers of a problem, any of which can go on the second slider.

import { max, min, sum } from "d3-array";
import {
  limit,
  type Phrase,
  type Ratio,
  readChance,
  readCount,
  readWhole,
  type Weighted,
} from "#solver";
import type { Slider, View } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { plain } from "../../../text/rich.ts";
import { changing } from "../../cards/changing.ts";
import { finiteK } from "../../cards/state.ts";
import {
  actOf,
  areCounts,
  isEven,
  isNumber,
  isNumbered,
  type Setting,
  totalOf,
} from "../setting.ts";
import type { DrawsScreen } from "../state.ts";
import { type Change, changed, SETTLED } from "./change.ts";
import {
  constant,
  everyPart,
  numberIn,
  type Path,
  parityOf,
  withPart,
  writtenBags,
} from "./phrase.ts";
import { labelName, menuId, quantity, shareOf } from "./sentence.ts";

/** A bag with more labels than this offers only its first. */
const MOST_LABELS = 8;

export interface Knob
  extends Pick<Slider, "label" | "value" | "min" | "max" | "limit" | "written"> {
  id: string;
  set(value: number): Change;
  /** Throws on bad input. */
  accept(typed: string): Change;
}

/** The entry gets this chance, and the others share the rest as they did. */
function withChance(all: Weighted[], at: number, { ways, outOf }: Ratio): Weighted[] {
  const others = all.map((it, own) =>
    own === at ? 0 : totalOf(all) === all[at].ways ? 1 : it.ways,
  );
  const weights = others.map((it, own) => (own === at ? ways * sum(others) : it * (outOf - ways)));
  const common = weights.reduce(format.commonDivisor);
  return all.map((it, own) => ({ ...it, weight: String(weights[own] / common) }));
}

function chanceKnob(
  id: string,
  name: string,
  all: Weighted[],
  at: number,
  put: (all: Weighted[]) => Change,
): Knob {
  return {
    ...{ id, label: text.draws.knobs.chance(name), min: 0, max: 100 },
    value: Math.round((100 * all[at].ways) / totalOf(all)),
    written: shareOf(all[at], all),
    set: (percent) => put(withChance(all, at, { ways: percent, outOf: 100 })),
    accept: (typed) => put(withChance(all, at, readChance(typed))),
  };
}

function sidesKnob(setting: Setting, bag: Weighted[]): Knob {
  const named = everyPart(setting).filter(
    ({ phrase: { op } }) => op !== "constant" && op !== "draw",
  );
  const set = (sides: number) => ({ bag: `1..${sides}:${bag[0].weight}` });
  const words = text.draws.knobs;
  return {
    ...{ id: "sides", value: bag.length, set, limit: limit("labels").max },
    label:
      setting.thing === "die"
        ? words.sides
        : setting.thing === "birthdays"
          ? words.days
          : words.numbers,
    min: Math.max(1, ...named.flatMap(({ phrase }) => phrase.labels.map(Number))),
    max: setting.thing === "birthdays" ? 365 : 20,
    accept: (typed) => set(readWhole(typed, "labels")),
  };
}

function weightKnobs(setting: Setting, place: number): Knob[] {
  const { bags, pick, back, thing } = setting;
  const bag = bags[place];
  const put = (next: Weighted[]) => ({
    bag: writtenBags(bags.map((it) => (it === bag ? next : it))),
  });
  const hasBalls = back !== 1 || (areCounts(bag) && thing === "bag");
  const knob = (entry: Weighted, at: number): Knob => {
    const id = `weight_${place}_${at}`;
    const name =
      labelName(setting, entry.name) +
      (bags.length > 1 ? ` (${pick[place]?.name ?? place + 1})` : "");
    const set = (count: number) =>
      put(bag.map((it) => (it === entry ? { ...it, weight: String(count) } : it)));
    if (!hasBalls) return chanceKnob(id, name, bag, at, put);
    return {
      ...{ id, label: text.draws.knobs.balls(name), value: entry.ways, set, max: 20, limit: 1e9 },
      min: totalOf(bag) === entry.ways ? 1 : 0,
      accept: (typed) => set(readCount(typed, 1e9)),
    };
  };
  // Of two chances, each says the other.
  const count = hasBalls || bag.length > 2 ? bag.length : bag.length - 1;
  return bag.slice(0, count > MOST_LABELS ? 1 : count).map(knob);
}

export const numberKnobId = (path: Path): string => menuId("number", path);

/** How far a quantity reaches either way, as far as a slider needs to know. */
function reach({ labels }: Setting, { op }: Phrase, k: number): [number, number] {
  const numbers = labels.filter(isNumber).map(Number).filter(Number.isFinite);
  const [low, high] = [Math.floor(min(numbers) ?? 0), Math.ceil(max(numbers) ?? 1)];
  const draws = k === Infinity ? 20 : Math.max(1, k);
  if (["last", "draw", "max", "min"].includes(op)) return [low, high];
  if (["count", "draws", "different", "alike", "streak", "matches"].includes(op)) return [0, draws];
  return [Math.min(0, low * draws), Math.max(op === "sum" ? 1 : 20, high * draws)];
}

function numberKnobs(setting: Setting, k: number): Knob[] {
  const all = everyPart(setting);
  const parities = all.flatMap(({ phrase }) => (parityOf(phrase) ? [phrase, phrase.parts[0]] : []));
  return all.flatMap(({ phrase, path, parent }) => {
    const number = numberIn(phrase);
    const other = parent?.parts.find((it) => it !== phrase);
    if (!number || !parent || !other || other.op === "bag" || parities.includes(parent)) return [];
    const set = (to: number | string) => withPart(setting, path, constant(to));
    const [value, [low, high]] = [Math.round(Number(number)) || 0, reach(setting, other, k)];
    return {
      ...{ id: numberKnobId(path), value, set, min: Math.min(low, value), max: high, limit: 1e9 },
      label: plain(quantity(setting, other)).replace(/./u, (it) => it.toUpperCase()),
      written: String(value) === number ? undefined : format.numeral(number),
      accept: (typed: string) => set(typed.replace(format.decimalMark(), ".").replace(/%$/, "")),
    };
  });
}

/** The one that matters most comes first. */
export function knobsOf(setting: Setting, k: number): Knob[] {
  const { bags, pick } = setting;
  const putPick = (all: Weighted[]) => ({ pick: all.map((it) => it.weight).join() });
  const picks = pick.slice(0, pick.length > 2 ? MOST_LABELS : pick.length - 1);
  const hasSides = bags.length === 1 && isNumbered(bags[0]) && isEven(bags[0]);
  return [
    ...picks.map(({ name }, at) => chanceKnob(`pick_${at}`, name, pick, at, putPick)),
    ...(hasSides
      ? [sidesKnob(setting, bags[0])]
      : bags.flatMap((_, at) => weightKnobs(setting, at))),
    ...numberKnobs(setting, k),
  ];
}

export function knobOn({ setting, state }: DrawsScreen): Knob | undefined {
  const knobs = knobsOf(setting, state.k);
  return knobs.find(({ id }) => id === state.slide) ?? knobs[0];
}

export function slidersOf(screen: DrawsScreen): Pick<View, "step" | "size"> {
  const { state, update, setting } = screen;
  const knob = knobOn(screen);
  const setK = (k: number) => update((now) => ({ k, lastK: finiteK(now), ...SETTLED }));
  const turn = (change: Change | undefined) =>
    changing(screen, (now) => changed(now, change ?? {}, knob?.id));
  const canEnd = setting.until !== undefined || setting.back === 0 || state.k === Infinity;
  const set = (on: boolean) => setK(on ? Infinity : finiteK(state));
  return {
    step: {
      ...{ label: actOf(setting).slider, value: finiteK(state), set: setK },
      ...{ min: 0, max: setting.thing === "birthdays" ? 100 : 30, limit: limit("draws").max },
      accept: (typed) => setK(readWhole(typed, "draws")),
      end: canEnd ? { label: text.end.button, isOn: state.k === Infinity, set } : undefined,
    },
    size: {
      ...(knob ?? { label: text.draws.knobs.numbers, value: 1, min: 1, max: 1, disabled: true }),
      set: (value) => turn(knob?.set(value)),
      accept: (typed) => turn(knob?.accept(typed)),
      release: () => update({ gesture: undefined }),
    },
  };
}
