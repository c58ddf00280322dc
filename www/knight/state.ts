import type { KnightProblem, KnightView } from "#solver";
import {
  choice,
  count,
  flag,
  list,
  type Params,
  readParams,
  type Schema,
  whole,
  writeParams,
} from "../app/params.ts";
import { checked, defaultWalk, type Walk, walkSchema } from "../walk/state.ts";

export interface KnightState extends Walk {
  view: KnightView;
  chart: "linear" | "log";
  /** The tree: whether it goes on rolling after a fall, and the jumps that lead to its open branch. */
  unfold: boolean;
  branch: number[];
}

const defaults: KnightState = {
  ...defaultWalk,
  n: 8,
  k: 3,
  x: 1,
  y: 1,
  view: "survival",
  chart: "linear",
  unfold: false,
  branch: [],
};

const schema: Schema<KnightState> = {
  n: whole("knightSize"),
  k: whole("knightMoves"),
  ...walkSchema,
  view: choice(["survival", "position", "survivors"]),
  chart: choice(["linear", "log"]),
  unfold: flag,
  branch: list(count(7)),
};

export const read = (params: Params): KnightState =>
  checked(readParams(schema, defaults, params), params);

export const write = (state: KnightState): Params =>
  writeParams(schema, defaults, state, ["n", "k", "x", "y"]);

export const problemOf = ({ n, k, x, y }: KnightState): KnightProblem => ({
  n,
  k,
  start: { x, y },
});

/** An open tree is the hint and the working, unless "Why this square?" is open too. */
export const treeLeads = ({ open }: KnightState): boolean =>
  open.includes("tree") && !open.includes("why");
