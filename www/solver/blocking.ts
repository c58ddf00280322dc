// A solver that works on the caller's own thread, so that every answer is in at once.

import { Engine } from "#solver";
import { isSolverError } from "../core/refusal.ts";
import type { Answer, Query, QueryName, Solver } from "../core/solver.ts";

export function blockingSolver(onProgress?: (share: number) => void): Solver {
  const engine = new Engine();
  const ask = <Name extends QueryName>(name: Name, query: Query<Name>) => {
    const nothing = {
      answer: undefined,
      latest: undefined,
      progress: undefined,
      failure: undefined,
    };
    try {
      for (; ; onProgress?.(engine.progress)) {
        const answer = engine[name](query as never) as Answer<Name> | undefined;
        if (answer !== undefined) return { ...nothing, answer, latest: { query, answer } };
      }
    } catch (thrown) {
      if (!isSolverError(thrown)) throw thrown;
      return { ...nothing, failure: thrown.message };
    }
  };
  const solver: Solver = { need: ask, want: ask, latest: () => undefined, scope: () => solver };
  return solver;
}
