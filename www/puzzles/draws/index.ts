// The tab for dice and bags.

import { cross, sort } from "d3-array";
import { fingerprint } from "../../core/fingerprint.ts";
import { splitLink } from "../../core/link.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { ifPossible } from "../../core/refusal.ts";
import { changed } from "./question/change.ts";
import { knobsOf } from "./question/knobs.ts";
import { settingOf } from "./setting.ts";
import { type DrawsState, read, write } from "./state.ts";
import { view } from "./view.ts";

const MOST_VARIANTS = 60;

/** The same question, with one of its numbers a little changed, and few enough draws to work by hand. */
function vary(state: DrawsState, seed: number): DrawsState[] {
  const { k, problem, words } = state;
  const knobs = knobsOf(settingOf(problem, words), k).slice(0, 4);
  const variants = cross(knobs, [-2, -1, 0, 1, 2, 3]).flatMap(([knob, by]) => {
    const value = knob.value + by * (knob.written && knob.value > 10 ? 5 : 1);
    const isInside = value > knob.min && value < (knob.written ? knob.max : Infinity);
    const other = isInside && ifPossible(() => changed(state, knob.set(value)));
    const ks = k > 2 && k < Infinity ? [3, 4, 5] : [k];
    return other
      ? ks.map((k) => ({
          ...state,
          ...other,
          k,
          runs: Math.min(state.runs, 100),
        }))
      : [];
  });
  return sort(variants, (it) => fingerprint(`${it.k} ${seed} ${it.problem}`)).slice(
    0,
    MOST_VARIANTS,
  );
}

export const draws: Puzzle<DrawsState> = {
  ...{ read, write, view, vary },
  shared: ["k", "view", "normal", "words"],
  stated: ({ problem }) => splitLink(problem).params,
  keep: ({ lastK, byHand, draft }) => ({ lastK, byHand, draft }),
  inherit: (_, { byHand }) => ({ byHand }),
  replaces: (last, next) => last.problem !== next.problem,
  question: ({ problem, k }) => `${problem}&k=${k}`,
  writeAnswer: String,
};
