// The knight's tab and the robots' tab: two settings of one walk.

import { walkPractice } from "#solver";
import { joinLink, splitLink } from "../../core/link.ts";
import { choice } from "../../core/params.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import { treeAndMatrix } from "../cards/state.ts";
import { empty } from "./empty/index.ts";
import { onePiece } from "./piece/index.ts";
import { inherit, keep, replaces } from "./rules/change.ts";
import { settingOf } from "./setting.ts";
import { read, type WalkState, write } from "./state.ts";
import { type Tab, view } from "./view.ts";

const puzzle = (tab: Tab): Puzzle<WalkState> => ({
  shared: ["k", "view", "scale", "log", "numbers"],
  stated: ({ problem }) => splitLink(problem).params,
  read: (params, spareSeed) => read(tab, params, spareSeed),
  write: (state) => write(tab, state),
  inherit,
  keep,
  replaces,
  question: ({ problem, k, view }) => `${problem}&k=${k}${view === "follow" ? "&follow" : ""}`,
  vary: (state, seed) =>
    walkPractice(joinLink(tab.id, write(tab, state)), seed).map(({ problem, k, square }) => {
      const isOnStart =
        same(state.pin, settingOf(state.problem).start) && state.view === "survival";
      const pin = state.pin && (isOnStart ? settingOf(problem).start : square);
      return {
        ...state,
        problem,
        k: k ?? Infinity,
        pin,
        branch: [],
        runs: Math.min(state.runs, 100),
      };
    }),
  view: (screen) => view(tab, screen),
  writeAnswer: tab.asking.writeAnswer,
});

export const knight = puzzle({
  id: "knight",
  asking: onePiece,
  problem: ({ size, start }, k) => ({ puzzle: "knight", n: size.width, k, start }),
  view: "survival",
  schema: {
    view: choice(["survival", "position", "survivors"]),
    chart: choice(["linear", "log"]),
    ...treeAndMatrix,
  },
});

export const robots = puzzle({
  id: "robots",
  asking: empty,
  problem: ({ size }, k) => ({ puzzle: "robots", n: size.width, k }),
  view: "empty",
  schema: { view: choice(["empty", "occupied", "crowd", "follow"]) },
});
