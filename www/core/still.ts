import { NO_HISTORY } from "./history.ts";
import type { Screen, Stages } from "./puzzle.ts";
import type { Solver } from "./solver.ts";

const ignore = () => {};

/** A screen whose view can change nothing. */
export const stillScreen = <State>(state: State, shows: Stages, solver: Solver): Screen<State> => ({
  ...{ state, shows, solver, history: NO_HISTORY },
  ...{ update: ignore, travel: ignore, open: ignore, attempt: ignore, after: ignore },
});
