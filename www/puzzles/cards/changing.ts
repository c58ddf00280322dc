import type { Screen } from "../../core/puzzle.ts";
import { isSolverError } from "../../core/refusal.ts";

/** Like `update`, but a change that is refused gets a message instead. */
export function changing<State>(screen: Screen<State>, to: (now: State) => Partial<State>): void {
  screen.attempt(() => {
    try {
      screen.update(to);
    } catch (thrown) {
      // Nobody typed a link or a formula here, so to speak of those would only puzzle.
      let why = thrown;
      while (isSolverError(why) && "why" in why.cause) why = why.cause.why;
      throw why;
    }
  });
}
