// The numbers about one piece that lessons may quote or ask for.

import type { WalkFrame } from "#solver";
import { type Facts, unworked, withSlips } from "../../../core/facts.ts";
import { valueAt } from "../../../core/grid.ts";
import { chanceFact, countFact, noFact } from "../../../text/facts.ts";
import * as format from "../../../text/format.ts";
import { answerFact, chainFacts } from "../../cards/facts.ts";
import { askLongRun, type WalkScreen } from "../asking.ts";
import { isACount } from "../setting.ts";
import { stateOf } from "../subject.ts";
import { likeliestFirstMoves } from "../why/sum.ts";

export function facts(screen: WalkScreen, frame: WalkFrame | undefined): Facts {
  const { state, solver, question, setting } = screen;
  const [{ start, isOwn }, isCount] = [setting, isACount(setting)];
  const lifetime = () => askLongRun(screen).answer?.lifetime;
  return {
    ...chainFacts(screen, isCount, frame?.answer, stateOf(setting, state.pin ?? start)),
    fallen: () => chanceFact(frame?.fallen),
    square: () =>
      state.view === "survivors" && frame?.heatmap.largest === 0
        ? noFact()
        : answerFact(
            isCount && state.view === "survival",
            frame && valueAt(frame.heatmap, state.pin ?? start),
          ),
    firstMove() {
      const query = { question, view: "survival", square: start } as const;
      const why = solver.scope("first").want("walkWhy", query).answer;
      if (why?.kind !== "sum") return undefined;
      const [{ share }] = likeliestFirstMoves(why);
      const even = format.toDecimal(1 / why.terms.filter((it) => it.share > 0).length);
      return share > 0
        ? withSlips(chanceFact(share), () => ({ answers: [["noCondition", even]] }))
        : noFact();
    },
    ...(isOwn && {
      kept: () => unworked(chanceFact(lifetime()?.shareKept)),
      lasts: () => unworked(countFact(lifetime()?.expectedMoves, 2)),
    }),
    limit: () => unworked(answerFact(isCount, askLongRun(screen).answer?.limit)),
  };
}
