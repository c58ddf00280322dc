// The knight's tab and the robots' tab: two settings of one walk.

import { knightRules, type Rules, robotsRules } from "#solver";
import { choice, count, flag, list } from "../../core/params.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { empty } from "./empty/index.ts";
import { read, type WalkState, write } from "./state.ts";
import { survive } from "./survive/index.ts";
import { type Tab, view } from "./view.ts";

/** Every query holds the rules and is compared in every frame, which is quick if they are identical. */
function onceForEachSize(make: Tab["rules"]): Tab["rules"] {
  const made: Rules[] = [];
  return (n) => (made[n] ??= make(n));
}

const puzzle = (tab: Tab): Puzzle<WalkState> => ({
  read: (params, spareSeed) => read(tab, params, spareSeed),
  write: (state) => write(tab, state),
  view: (screen) => view(tab, screen),
  writeAnswer: tab.asking.writeAnswer,
});

export const knight = puzzle({
  rules: onceForEachSize(knightRules),
  asking: survive,
  problem: ({ n, k, x, y }) => ({ puzzle: "knight", n, k, start: { x, y } }),
  limits: { n: "knightSize", k: "knightMoves" },
  defaults: { n: 8, k: 3, x: 1, y: 1, view: "survival" },
  schema: {
    view: choice(["survival", "position", "survivors"]),
    chart: choice(["linear", "log"]),
    unfold: flag,
    branch: list(count(7)),
  },
  always: ["n", "k", "x", "y"],
});

export const robots = puzzle({
  rules: onceForEachSize(robotsRules),
  asking: empty,
  problem: ({ n, k }) => ({ puzzle: "robots", n, k }),
  limits: { n: "robotsSize", k: "robotsSteps" },
  defaults: { n: 8, k: 10, x: 0, y: 0, view: "empty" },
  schema: { view: choice(["empty", "occupied", "crowd", "follow"]) },
  always: ["n", "k"],
});
