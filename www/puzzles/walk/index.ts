// The knight's tab and the robots' tab: two settings of one walk.

import { choice, count, flag, list } from "../../core/params.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { empty } from "./empty/index.ts";
import { onePiece } from "./piece/index.ts";
import { inherit, keep } from "./rules/change.ts";
import { settingOf } from "./setting.ts";
import { read, type WalkState, write } from "./state.ts";
import { type Tab, view } from "./view.ts";

const puzzle = (tab: Tab): Puzzle<WalkState> => ({
  read: (params, spareSeed) => read(tab, params, spareSeed),
  write: (state) => write(tab, state),
  inherit,
  keep,
  isChanged: ({ problem }) => !settingOf(problem).isOwn,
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
    unfold: flag,
    branch: list(count()),
    power: flag,
  },
});

export const robots = puzzle({
  id: "robots",
  asking: empty,
  problem: ({ size }, k) => ({ puzzle: "robots", n: size.width, k }),
  view: "empty",
  schema: { view: choice(["empty", "occupied", "crowd", "follow"]) },
});
