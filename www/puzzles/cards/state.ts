// What the cards keep, on any tab that has a chain.

import type { Params } from "../../core/link.ts";
import { choice, count, flag, list, type Schema } from "../../core/params.ts";
import { defaultExperiment, type Experiment } from "./experiment/state.ts";

/** As links name them. `lasts` is the stopping time. */
const CARDS = [
  "moves",
  "why",
  "chart",
  "lasts",
  "chain",
  "tree",
  "experiment",
  "display",
  "formula",
  "compare",
] as const;
export type CardId = (typeof CARDS)[number];

export interface CardState extends Experiment {
  /** Infinite in the end. */
  k: number;
  open: CardId[];
  /** The tree: whether it goes on rolling after a stop, and the branches that lead to its open one. */
  unfold: boolean;
  branch: number[];
  /** Whether the matrix is shown to the power k. */
  power: boolean;

  // The rest is not in the link.
  /** While k is infinite, what it was before. */
  lastK: number;
  /** A chart keeps this many steps while it is being dragged. */
  heldHorizon: number | undefined;
}

export const defaultCards: CardState = {
  ...defaultExperiment,
  ...{ k: 0, open: ["why"], unfold: false, branch: [], power: false },
  ...{ lastK: 20, heldHorizon: undefined },
};

export const openParam = list(choice(CARDS));
export const treeAndMatrix: Schema<CardState> = {
  unfold: flag,
  branch: list(count()),
  power: flag,
};

/** Fills in what a link's runs imply: a seed, and their card, unless the link says which are open. */
export function withCardsRead<State extends CardState>(
  state: State,
  params: Params,
  spareSeed: number,
): State {
  const seed = state.seed ?? (state.runs > 0 || state.herd ? spareSeed : undefined);
  const open = state.runs > 0 && !("open" in params) ? ["experiment"] : state.open;
  return { ...state, seed, open };
}

/** k as a link has it, and the parameters that must be written even at their defaults. */
export const cardParams = ({ k, runs }: CardState): [string, "open"[]] => [
  k === Infinity ? "inf" : String(k),
  runs > 0 ? ["open"] : [],
];

export const finiteK = ({ k, lastK }: CardState): number => (k === Infinity ? lastK : k);
