// What the cards keep, on any tab that has a chain.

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

export const finiteK = ({ k, lastK }: CardState): number => (k === Infinity ? lastK : k);
