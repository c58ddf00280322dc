// The numbers about one piece that lessons may quote or ask for.

import type { Decimal, Square, WalkFrame } from "#solver";
import { type Facts, leftToLuck, unworked } from "../../../core/facts.ts";
import { valueAt } from "../../../core/grid.ts";
import { chanceFact, countFact, partFact, wordFact } from "../../../text/facts.ts";
import * as format from "../../../text/format.ts";
import type { WalkScreen } from "../asking.ts";
import { askLongRun } from "../cards/chart.ts";
import { likeliestFirstMoves } from "../cards/sum.ts";
import { askTree } from "../cards/tree.ts";
import { askMixing } from "../end/chain.ts";
import { askClasses } from "../end/classes.ts";
import { askStopping } from "../end/lasts.ts";
import { covering } from "../experiment/findings.ts";
import { isACount } from "../setting.ts";

export function facts(screen: WalkScreen, frame: WalkFrame | undefined): Facts {
  const { state, solver, question, setting } = screen;
  const { start, isOwn } = setting;
  const answerFact = (value: Decimal | number | undefined) =>
    isACount(setting) ? countFact(value, 2) : chanceFact(value);
  const indexOf = ({ x, y }: Square) => y * setting.size.width + x;
  const plan = { seed: state.seed ?? 0, runs: state.runs };
  const exact = () => solver.want("walkExact", { question }).answer;
  const lifetime = () => askLongRun(screen).answer?.lifetime;
  const tree = () => askTree(screen).answer;
  const sample = () => solver.scope("whole").want("walkSample", { question, plan }).answer;
  const repeats = () => solver.want("walkRepeats", { question, plan }).answer;
  const sampleFact = (value: number | undefined) =>
    unworked((sample()?.standIn ? chanceFact : answerFact)(value));
  const digits = (all: string | undefined) => wordFact(all && format.digits(all));
  return {
    answer: () => answerFact(frame?.answer),
    fallen: () => chanceFact(frame?.fallen),
    square: () =>
      (state.view === "survival" ? answerFact : chanceFact)(
        frame && valueAt(frame.heatmap, state.pin ?? start),
      ),
    fraction: () => digits(exact()?.fraction),
    surviving: () => digits(exact()?.counted),
    rolls: () => digits(exact()?.rolls),
    outcomes: () => countFact(tree()?.outcomes),
    firstMove() {
      const query = { question, view: "survival", square: start } as const;
      const why = solver.scope("first").want("walkWhy", query).answer;
      return chanceFact(why?.kind === "sum" ? likeliestFirstMoves(why)[0].share : undefined);
    },
    ...(isOwn && {
      kept: () => unworked(chanceFact(lifetime()?.shareKept)),
      lasts: () => unworked(countFact(lifetime()?.expectedMoves, 2)),
    }),
    limit: () => unworked(answerFact(askLongRun(screen).answer?.limit)),
    mean: () => unworked(countFact(askStopping(screen).answer?.mean, 2)),
    median: () => unworked(countFact(askStopping(screen).answer?.median)),
    period() {
      const found = askClasses(screen).answer;
      return unworked(countFact(found?.classes[found.of[indexOf(state.pin ?? start)]]?.period));
    },
    classes: () => unworked(countFact(askClasses(screen).answer?.classes.length)),
    share: () =>
      unworked(chanceFact(askMixing(screen).answer?.shares[indexOf(state.pin ?? start)])),
    estimate: () => sampleFact(sample()?.seen.estimate.value),
    margin: () => sampleFact(repeats()?.margin),
    truth: () => leftToLuck(answerFact(frame?.answer)),
    covering() {
      const found = repeats();
      const intervals = found?.covers.length;
      return intervals ? leftToLuck(partFact(covering(found), intervals)) : undefined;
    },
  };
}
