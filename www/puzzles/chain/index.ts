// The tab for any Markov chain.

import { chainPractice } from "#solver";
import { splitLink } from "../../core/link.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import { type ChainState, type Made, read, write } from "./state.ts";
import { view } from "./view.ts";

const madeOf = ({ problem, places, table }: Made): Made => ({ problem, places, table });

export const chain: Puzzle<ChainState> = {
  ...{ read, write, view },
  shared: ["k", "picture", "view", "places", "scale", "log", "numbers"],
  stated: ({ problem }) => splitLink(problem).params,
  keep: ({ lastK, byHand, table, reading }) => ({ lastK, byHand, table, reading }),
  inherit: (_, { byHand }) => ({ byHand }),
  replaces: (last, next) => !same(madeOf(last), madeOf(next)),
  question: ({ problem, k }) => `${problem}&k=${k}`,
  vary: (state, seed) =>
    chainPractice(`${state.problem}&k=${state.k}`, seed).map((it) => ({
      ...state,
      ...{ problem: it.problem, k: it.k ?? Infinity, branch: [], runs: Math.min(state.runs, 100) },
      pin: state.pin === undefined ? undefined : it.state,
    })),
  writeAnswer: String,
};
