// The numbers about one piece that lessons may quote or ask for.

import type { Decimal, WalkFrame } from "#solver";
import { type Facts, leftToLuck, unworked } from "../../../core/facts.ts";
import { valueAt } from "../../../core/grid.ts";
import { chanceFact, countFact, partFact, wordFact } from "../../../text/facts.ts";
import * as format from "../../../text/format.ts";
import { askMixing } from "../../cards/chain.ts";
import { askClasses } from "../../cards/classes.ts";
import { covering } from "../../cards/experiment/findings.ts";
import { askStopping } from "../../cards/stopping.ts";
import { askTree } from "../../cards/tree.ts";
import type { WalkScreen } from "../asking.ts";
import { askLongRun } from "../asking.ts";
import { isACount } from "../setting.ts";
import { stateOf } from "../subject.ts";
import { likeliestFirstMoves } from "../why/sum.ts";

export function facts(screen: WalkScreen, frame: WalkFrame | undefined): Facts {
  const { state, solver, question, setting } = screen;
  const { start, isOwn } = setting;
  const answerFact = (value: Decimal | number | undefined) =>
    isACount(setting) ? countFact(value, 2) : chanceFact(value);
  const plan = { seed: state.seed ?? 0, runs: state.runs };
  const exact = () => solver.want("chainExact", { question }).answer;
  const lifetime = () => askLongRun(screen).answer?.lifetime;
  const tree = () => askTree(screen).answer;
  const sample = () => solver.scope("whole").want("chainSample", { question, plan }).answer;
  const repeats = () => solver.want("chainRepeats", { question, plan }).answer;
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
      return unworked(
        countFact(found?.classes[found.of[stateOf(setting, state.pin ?? start)]]?.period),
      );
    },
    classes: () => unworked(countFact(askClasses(screen).answer?.classes.length)),
    share: () =>
      unworked(chanceFact(askMixing(screen).answer?.shares[stateOf(setting, state.pin ?? start)])),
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
