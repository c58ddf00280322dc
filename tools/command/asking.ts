// The page's solver, for the command: every answer is in at once.

import { Engine } from "#solver";
import type { Answer, Query, QueryName, Solver } from "../../www/core/solver.ts";
import type { Options } from "./solve.ts";
import { InputError, refusing } from "./solver.ts";

// A heatmap's pixels cross as this, which Node lacks. The command never looks at them.
globalThis.ImageData ??= class {} as unknown as typeof ImageData;

export function asker({ onProgress }: Options) {
  const engine = new Engine();
  return <Name extends QueryName>(name: Name, query: Query<Name>): Answer<Name> => {
    for (;;) {
      const answer = refusing(() => engine[name](query as never));
      if (answer !== undefined) return answer as Answer<Name>;
      onProgress?.(engine.progress);
    }
  };
}

/** What a view needs must be there, so a refusal of that is thrown. One of an extra is only noted. */
export function solverAtOnce(options: Options): Solver {
  const ask = asker(options);
  const need: Solver["need"] = (name, query) => {
    const answer = ask(name, query);
    return { answer, latest: { query, answer }, progress: undefined, failure: undefined };
  };
  const want: Solver["want"] = (name, query) => {
    try {
      return need(name, query);
    } catch (thrown) {
      if (!(thrown instanceof InputError)) throw thrown;
      return { answer: undefined, latest: undefined, progress: undefined, failure: thrown.message };
    }
  };
  const solver: Solver = { need, want, latest: () => undefined, scope: () => solver };
  return solver;
}
