// An experiment is a seed and a number of runs, so its link reproduces it.

import { count, flag, type Schema } from "../../../core/params.ts";

export interface Experiment {
  runs: number;
  /** Drawn when the first run is made, so a link without one gives each reader their own sample. */
  seed: number | undefined;
  repeat: boolean;
  /** Whether the experiment's chart takes the place of the board. */
  enlarge: boolean;
  /** Not in the link: the run that is being watched, and the shot that it has reached. */
  watch: { run: number; shot: number } | undefined;
}

export const defaultExperiment: Experiment = {
  runs: 0,
  seed: undefined,
  repeat: false,
  enlarge: false,
  watch: undefined,
};

export const experimentSchema: Schema<Experiment> = {
  runs: count(),
  seed: count(),
  repeat: flag,
  enlarge: flag,
};
