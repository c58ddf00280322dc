// The chain's question in words, the menus that those open, and its sliders.

import { greatest } from "d3-array";
import { type ChainAsk, limit, readWhole } from "#solver";
import type { Menu, Slider, Trait, View, Wording } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { quoted } from "../../text/rich.ts";
import { scrollTo } from "../../widgets/controls.ts";
import type { Point } from "../../widgets/diagram/layout.ts";
import { finiteK } from "../cards/state.ts";
import { SETTLED, setChance, setParams, startIn, targeting } from "./change.ts";
import {
  chanceOf,
  isEndless,
  labelOf,
  MOST_DRAWN,
  MOST_TYPED,
  nameOf,
  namesOf,
  type Setting,
} from "./setting.ts";
import type { ChainScreen } from "./state.ts";

/** The slider's end, until a larger value is typed. */
const FIRST_STEPS = 100;
const MOST_LISTED = 4;

function startOf(setting: Setting): string {
  const { starts, weights, crowd } = setting;
  const words = text.chain.start;
  const name = (state: number) => quoted(nameOf(setting, state));
  if (starts.length === 1 && !crowd) return words.one(name(starts[0]));
  if (!crowd && starts.every((it) => weights[it] === weights[starts[0]]))
    return starts.length === weights.length
      ? words.anywhere
      : words.among(quoted(namesOf(setting, starts)));
  if (starts.length > MOST_LISTED) return words.many(starts.length);
  const weight = (state: number) =>
    crowd ? format.whole(Number(weights[state])) : format.localised(weights[state]);
  return words.mix(starts.map((it) => words.part(weight(it), name(it))));
}

export function wordingOf(setting: Setting, k: number): Wording {
  const [words, to] = [text.chain, quoted(namesOf(setting, setting.to))];
  const { ask } = setting;
  return {
    rule: words.rule(setting.states.length, startOf(setting)),
    ask: ask === "return" || k === Infinity ? words.inTheEnd[ask](to) : words.asks[ask](to, k),
  };
}

/** The question to which a fact is the answer. */
export function askFor({ state, setting }: ChainScreen, fact: string): string | undefined {
  const { after, atTheEnd, squares, others } = text.asks;
  const place = quoted(nameOf(setting, state.pin ?? setting.starts[0]));
  const when = isEndless(setting, state.k) ? atTheEnd : after(state.k, true);
  const { ask } = wordingOf(setting, fact === "limit" ? Infinity : state.k);
  if (fact === "square")
    return state.view === "survival"
      ? text.asks.from(place, ask)
      : squares[state.view](place, when);
  return ["answer", "truth", "limit"].includes(fact)
    ? ask
    : new Map(Object.entries(others)).get(fact)?.(place, when);
}

export function traitsOf(setting: Setting): Trait[] {
  const { states, starts, weights, ask, to } = setting;
  const [words, name] = [text.chain.menus, (state: number) => nameOf(setting, state)];
  const rows = (states.length > MOST_TYPED ? [] : states).map((from) => ({
    name: name(from),
    value: `(${setting
      .arrowsFrom(from)
      .map((it) => `${name(it.to)}: ${labelOf(it)}`)
      .join("; ")})`,
  }));
  return [
    { name: words.states, value: String(states.length) },
    {
      name: words.start,
      value: starts
        .map((it) => (starts.length > 1 ? `${name(it)} × ${weights[it]}` : name(it)))
        .join(", "),
    },
    { name: words.ask, value: words.asks[ask] },
    { name: words.to, value: namesOf(setting, to) },
    ...rows,
  ];
}

export function menusOf(screen: ChainScreen): Record<string, () => Menu> {
  const { setting, update } = screen;
  const { states, starts, weights, to, absorbing } = setting;
  const words = text.chain.menus;
  const openStates = () => {
    update({ open: ["moves"] });
    scrollTo("panel");
  };
  const item = (label: string, isChosen: boolean, params: Record<string, string>) => ({
    label,
    isChosen,
    choose: () => setParams(screen, params),
  });
  const each = (chosen: number[], params: (state: number) => Record<string, string>) =>
    states.map((it) => item(nameOf(setting, it), String(chosen) === String(it), params(it)));
  const isEven = starts.length > 1 && weights.every((it) => it === "1");
  const mixes = [
    item(words.evenly, isEven, { start: states.map(() => 1).join() }),
    { label: words.mix, choose: openStates },
  ];
  // A question about reaching a state is not about the one that it starts in, if there is another.
  const goal = (ask: ChainAsk) => {
    const isThere = ask !== "at" && starts.every((it) => to.includes(it));
    const ends =
      absorbing.length > 0 ? absorbing : states.filter((it) => !starts.includes(it)).slice(-1);
    return isThere && ends.length > 0 ? ends : to;
  };
  const asking = (ask: ChainAsk) =>
    item(words.asks[ask], ask === setting.ask, {
      ask,
      ...(ask === "return"
        ? startIn(setting, greatest(starts, (it) => Number(weights[it]) || 0) ?? 0)
        : targeting(goal(ask))),
    });
  const absorbed =
    absorbing.length > 1
      ? [item(words.absorbing, String(to) === String(absorbing), targeting(absorbing))]
      : [];
  return {
    start: () => ({
      label: words.start,
      groups: [
        each(starts, (it) => startIn(setting, it)),
        ...(setting.ask === "return" ? [] : [mixes]),
      ],
    }),
    ask: () => ({
      label: words.ask,
      groups: [(["at", "reach", "time", "return"] as const).map(asking)],
    }),
    to: () => ({
      label: words.to,
      groups: [
        each(to, (it) => targeting([it])),
        [...absorbed, { label: words.several, choose: openStates }],
      ],
    }),
  };
}

/** The arrow on the slider. Until one is chosen, it is the first that has a rival, from the start if it has any. */
export function arrowOf({
  state: { arrow },
  setting: { states, starts, absorbing, arrowsFrom },
}: ChainScreen): Point {
  if (arrow?.every((it) => it < states.length)) return arrow;
  const going = [...starts, ...states].filter((it) => !absorbing.includes(it));
  const from = going.slice(0, MOST_DRAWN).find((it) => arrowsFrom(it).length > 1) ?? going[0] ?? 0;
  return [from, (arrowsFrom(from).find(({ to }) => to !== from) ?? arrowsFrom(from)[0]).to];
}

function chanceSlider(screen: ChainScreen): Slider {
  const [{ setting, update }, arrow] = [screen, arrowOf(screen)];
  const { chance, written } = chanceOf(setting, ...arrow);
  return {
    label: arrow.map((it) => nameOf(setting, it)).join(" → "),
    ...{ min: 0, max: 100, value: Math.round((100 * chance.ways) / chance.outOf) },
    written: format.localised(written),
    disabled: setting.states.length === 1,
    set: (percent) => setChance(screen, arrow, `${percent}%`),
    accept: (typed) => setChance(screen, arrow, typed),
    release: () => update({ gesture: undefined }),
  };
}

export function slidersOf(screen: ChainScreen): Pick<View, "step" | "size"> {
  const { state, update, setting } = screen;
  const set = (k: number) => update((now) => ({ k, lastK: finiteK(now), ...SETTLED }));
  const isPlayed = state.herd || state.picture === "steps";
  return {
    step: {
      ...{
        label: text.robots.slider,
        value: finiteK(state),
        min: 0,
        max: FIRST_STEPS,
        limit: limit("chainSteps").max,
        set,
      },
      accept: (typed) => set(readWhole(typed, "chainSteps")),
      disabled: setting.ask === "return" && !isPlayed,
      end: {
        label: text.end.button,
        isOn: isPlayed ? state.k === Infinity : isEndless(setting, state.k),
        set: (on) => set(on ? Infinity : finiteK(state)),
      },
    },
    size: chanceSlider(screen),
  };
}
