// An experiment is a seed and a number of runs, so its link reproduces it.

import type { Square } from "#solver";
import { count, flag, type Schema } from "../../../core/params.ts";

export interface Experiment {
  runs: number;
  /** Drawn when the first run is made, so a link without one gives each reader their own sample. */
  seed: number | undefined;
  repeat: boolean;
  /** Whether the experiment's chart takes the place of the tab's picture. */
  enlarge: boolean;
  /** Whether a seeded crowd takes the place of the heatmap. */
  herd: boolean;
  /** Not in the link: the run that is being watched and the shot that it has reached, or one by hand. */
  watch: { run: number; shot: number } | { path: Square[] } | undefined;
  /** The scores of the runs by hand, for each question. They are text, since JSON has no infinity. */
  byHand: Record<string, string[]>;
}

export const defaultExperiment: Experiment = {
  runs: 0,
  seed: undefined,
  repeat: false,
  enlarge: false,
  herd: false,
  watch: undefined,
  byHand: {},
};

export const experimentSchema: Schema<Experiment> = {
  runs: count(),
  seed: count(),
  repeat: flag,
  enlarge: flag,
  herd: flag,
};
