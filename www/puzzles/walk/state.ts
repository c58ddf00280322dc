// The state of a walk's tab, and its link.

import { type BoardView, checkSquare, type Quantity, type Square } from "#solver";
import type { Params } from "../../core/link.ts";
import {
  choice,
  count,
  flag,
  list,
  readParams,
  type Schema,
  square,
  whole,
  writeParams,
} from "../../core/params.ts";
import { defaultExperiment, type Experiment, experimentSchema } from "./experiment/state.ts";

const CARDS = ["why", "chart", "tree", "experiment", "display"] as const;
export type CardId = (typeof CARDS)[number];

export interface WalkState extends Experiment {
  n: number;
  k: number;
  /** The knight's start, or that of the robot to follow. */
  x: number;
  y: number;
  view: BoardView;
  /** The square that "Why this square?" stays on. */
  pin: Square | undefined;
  scale: "fitted" | "fixed";
  log: boolean;
  numbers: "decimal" | "percent" | "count";
  open: CardId[];
  chart: "linear" | "log";
  /** The tree: whether it goes on rolling after a fall, and the jumps that lead to its open branch. */
  unfold: boolean;
  branch: number[];

  // The rest is not in the link.
  cursor: Square | undefined;
  /** Where (x, y) was before the board shrank, so that growing it again puts it back. */
  placed: Square | undefined;
  /** The chart keeps this many steps while it is being dragged. */
  heldHorizon: number | undefined;
}

/** How one tab's links differ from another's. */
export interface LinkForm {
  limits: { n: Quantity; k: Quantity };
  defaults: Pick<WalkState, "n" | "k" | "x" | "y" | "view">;
  /** The parameters that only this tab has. */
  schema: Schema<WalkState>;
  /** Written even at their defaults. */
  always: (keyof WalkState)[];
}

const defaultsOf = (form: LinkForm): WalkState => ({
  ...form.defaults,
  ...defaultExperiment,
  pin: undefined,
  scale: "fitted",
  log: false,
  numbers: "decimal",
  open: ["why", "chart"],
  chart: "linear",
  unfold: false,
  branch: [],
  cursor: undefined,
  placed: undefined,
  heldHorizon: undefined,
});

const schemaOf = ({ limits, schema }: LinkForm): Schema<WalkState> => ({
  n: whole(limits.n),
  k: whole(limits.k),
  x: count(),
  y: count(),
  pin: square,
  scale: choice(["fitted", "fixed"]),
  log: flag,
  numbers: choice(["decimal", "percent", "count"]),
  open: list(choice(CARDS)),
  ...experimentSchema,
  ...schema,
});

export const inside = ({ x, y }: Square, n: number): Square => ({
  x: Math.min(x, n - 1),
  y: Math.min(y, n - 1),
});

export const opened = (state: WalkState, id: CardId, open: boolean): CardId[] =>
  CARDS.filter((card) => (card === id ? open : state.open.includes(card)));

/** Squares that the link names must be on its board. Default ones are moved there. */
export function read(form: LinkForm, params: Params, spareSeed: number): WalkState {
  const state = readParams(schemaOf(form), defaultsOf(form), params);
  const moved = inside(state, state.n);
  const [x, y] = ["x" in params ? state.x : moved.x, "y" in params ? state.y : moved.y];
  const size = { width: state.n, height: state.n };
  checkSquare({ x, y }, size);
  if (state.pin) checkSquare(state.pin, size);
  const seed = state.seed ?? (state.runs > 0 ? spareSeed : undefined);
  // Runs are there to be seen, unless the link says which cards are open.
  const open =
    state.runs > 0 && !("open" in params) ? opened(state, "experiment", true) : state.open;
  return { ...state, x, y, seed, open };
}

export const write = (form: LinkForm, state: WalkState): Params =>
  writeParams(schemaOf(form), defaultsOf(form), state, form.always);
