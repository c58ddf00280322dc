// A class's runs as one experiment: each student's interval in a stack, across the whole class's.

import { html, nothing } from "lit-html";
import type { Contribution } from "#solver";
import type { Picture, Pooling } from "../../../core/puzzle.ts";
import { answerFor } from "../../../core/solver.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import type { Topic } from "../subject.ts";
import { scoresOf } from "./by-hand.ts";
import { repeatsChart } from "./charts.ts";

function pooled({ solver, question, shows, runs }: Topic, all: Contribution[]): Picture {
  const job = solver.want("chainPool", { question, class: all });
  const pool = answerFor(job, { question });
  if (!pool?.runs || job.failure)
    return { board: () => nothing, caption: job.failure ?? text.live.noRuns };
  const { value, interval } = pool.estimate;
  const truth = shows.answer && pool.truth ? format.toNumber(pool.truth) : undefined;
  const [words, written] = [text.experiment, (it: number) => runs.write(it, value || undefined)];
  const estimate = interval
    ? words.estimate(
        runs.words.estimated,
        written(value),
        written(interval.low),
        written(interval.high),
      )
    : words.bareEstimate(runs.words.estimated, written(value));
  const told = `${text.live.runCount(pool.runs)} ${estimate} ${truth === undefined ? "" : words.truth(written(truth))}`;
  return {
    board: () => repeatsChart(pool.each, truth, runs.isChance, pool.estimate),
    caption: html`<span id="pooled" data-runs=${pool.runs} data-value=${value}>${rich(told)}</span>`,
  };
}

/** Nothing where runs cannot observe the answer itself, since a real die would then count something else. */
export function poolingOf(subject: Topic): Pooling | undefined {
  const { solver, question, isEndless, runs } = subject;
  const probe = () =>
    solver.scope("probe").want("chainSample", { question, plan: { seed: 0, runs: 0 } }).answer;
  if (isEndless && (!probe() || probe()?.standIn)) return undefined;
  return {
    isEvent: runs.isChance,
    rolled: scoresOf(subject),
    pooled: (all) => pooled(subject, all),
  };
}
