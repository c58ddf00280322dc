// The knight's numbers that lessons may quote or ask for.

import type { KnightFrame } from "#solver";
import {
  amountFact,
  chanceFact,
  type Facts,
  leftToLuck,
  unworked,
  wordFact,
} from "../app/facts.ts";
import type { Screen } from "../app/puzzle.ts";
import { covering } from "../experiment/subject.ts";
import * as format from "../text/format.ts";
import { valueAt } from "../widgets/heatmap.ts";
import { type KnightState, problemOf } from "./state.ts";
import { likeliestFirstMoves } from "./why.ts";

/** Counts have no natural ceiling, and a low one would hint at the answer. */
const ANY_COUNT = 1_000_000;

export function knightFacts(
  { state, solver }: Screen<KnightState>,
  frame: KnightFrame | undefined,
): Facts {
  const problem = problemOf(state);
  const { n, start } = problem;
  const plan = { seed: state.seed ?? 0, runs: state.runs };
  const exact = () => solver.want("knightExact", { problem }).answer;
  const longRun = () => solver.want("knightLongRun", { n, start }).answer;
  const sample = () => solver.want("knightSample", { problem, plan }).answer;
  const repeats = () => solver.want("knightRepeats", { problem, plan }).answer;
  const digits = (all: string | undefined) =>
    wordFact(all?.split("/").map(format.digits).join("/"));
  return {
    answer: () => chanceFact(frame?.chance),
    fallen: () => chanceFact(frame?.fallen),
    square: () => chanceFact(frame && valueAt(frame.heatmap, state.pin ?? start)),
    fraction: () => digits(exact()?.fraction),
    surviving: () => digits(exact()?.surviving),
    rolls: () => digits(exact()?.rolls),
    outcomes: () =>
      amountFact(
        solver.want("knightTree", { problem, unfold: state.unfold }).answer?.outcomes,
        ANY_COUNT,
      ),
    firstMove() {
      const why = solver
        .scope("first")
        .want("knightWhy", { problem, view: "survival", square: start }).answer;
      return chanceFact(why && likeliestFirstMoves(why)[0].share);
    },
    kept: () => unworked(chanceFact(longRun()?.shareKept)),
    lasts: () => unworked(amountFact(longRun()?.expectedMoves, 999, 2)),
    estimate: () => unworked(chanceFact(sample()?.estimate.value)),
    margin: () => unworked(chanceFact(repeats()?.margin)),
    truth: () => leftToLuck(chanceFact(frame?.chance)),
    covering() {
      const found = repeats();
      return found && leftToLuck(amountFact(covering(found), found.covers.length));
    },
  };
}
