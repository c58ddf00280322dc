// What the knight and the robots have in common: a random walk of k steps on an n × n board,
// shown as a heatmap, explained square by square, charted, and tried by experiment.

import { checkSquare, limit, type Quantity, readWhole, type Square } from "#solver";
import { choice, count, flag, list, type Params, type Schema, square } from "../app/params.ts";
import type { Screen, Slider } from "../app/puzzle.ts";
import {
  defaultExperiment,
  type Experiment,
  experimentSchema,
  newSeed,
} from "../experiment/state.ts";
import { text } from "../text/index.ts";
import type { Card } from "../widgets/controls.ts";

const CARDS = ["why", "chart", "tree", "experiment", "display"] as const;
type CardId = (typeof CARDS)[number];

/** The sliders' ends, until a larger value is typed. */
const FIRST_SIZES = 32;
const FIRST_STEPS = 100;

export interface Walk extends Experiment {
  n: number;
  k: number;
  /** The knight's square, or that of the robot to follow. */
  x: number;
  y: number;
  /** The square that "Why this square?" stays on. */
  pin: Square | undefined;
  scale: "fitted" | "fixed";
  log: boolean;
  numbers: "decimal" | "percent" | "count";
  open: CardId[];

  // The rest is not in the link.
  cursor: Square | undefined;
  /** Where (x, y) was before the board shrank, so that growing it again puts it back. */
  placed: Square | undefined;
  /** The chart keeps this many steps while it is being dragged. */
  heldHorizon: number | undefined;
}

export const defaultWalk: Omit<Walk, "n" | "k" | "x" | "y"> = {
  ...defaultExperiment,
  pin: undefined,
  scale: "fitted",
  log: false,
  numbers: "decimal",
  open: ["why", "chart"],
  cursor: undefined,
  placed: undefined,
  heldHorizon: undefined,
};

export const walkSchema: Schema<Omit<Walk, "n" | "k">> = {
  x: count(),
  y: count(),
  pin: square,
  scale: choice(["fitted", "fixed"]),
  log: flag,
  numbers: choice(["decimal", "percent", "count"]),
  open: list(choice(CARDS)),
  ...experimentSchema,
};

export const inside = ({ x, y }: Square, n: number): Square => ({
  x: Math.min(x, n - 1),
  y: Math.min(y, n - 1),
});

/** Finishes reading a link. Squares that it names must be on its board; default ones are moved there. */
export function checked<State extends Walk>(state: State, params: Params): State {
  const moved = inside(state, state.n);
  const [x, y] = ["x" in params ? state.x : moved.x, "y" in params ? state.y : moved.y];
  checkSquare({ x, y }, state.n);
  if (state.pin) checkSquare(state.pin, state.n);
  const seed = state.seed ?? (state.runs > 0 ? newSeed() : undefined);
  // Runs are there to be seen, unless the link says which cards are open.
  const open =
    state.runs > 0 && !("open" in params) ? opened(state, "experiment", true) : state.open;
  return { ...state, x, y, seed, open };
}

export const opened = (state: Walk, id: CardId, open: boolean): CardId[] =>
  CARDS.filter((card) => (card === id ? open : state.open.includes(card)));

export const fold = ({ state, update }: Screen<Walk>, id: CardId): Card["fold"] => ({
  open: state.open.includes(id),
  set: (open) => update((now) => ({ open: opened(now, id, open) })),
});

export const scaleOf = ({ scale, log }: Walk) => ({ fixed: scale === "fixed", log });

function slider(
  quantity: Quantity,
  max: number,
  label: string,
  value: number,
  set: Slider["set"],
): Slider {
  const { min, max: most } = limit(quantity);
  return { label, value, min, max, limit: most, read: (typed) => readWhole(typed, quantity), set };
}

export const stepSlider = (
  { state, update }: Screen<Walk>,
  quantity: Quantity,
  label: string,
): Slider => slider(quantity, FIRST_STEPS, label, state.k, (k) => update({ k, watch: undefined }));

export const sizeSlider = ({ state, update }: Screen<Walk>, quantity: Quantity): Slider =>
  slider(quantity, FIRST_SIZES, text.shell.boardSize, state.n, (n) =>
    update((now) => ({
      n,
      ...inside(now.placed ?? now, n),
      placed: now.placed ?? { x: now.x, y: now.y },
      pin: now.pin && inside(now.pin, n),
      cursor: undefined,
      watch: undefined,
    })),
  );
