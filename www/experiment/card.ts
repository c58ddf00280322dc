// "Try it by experiment": random runs beside the exact answer.

import { html, nothing } from "lit-html";
import { type Heatmap, limit, type Plan, type Sample } from "#solver";
import type { Markup, Screen } from "../app/puzzle.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { unitNote } from "../walk/cards.ts";
import { fold, opened, type Walk } from "../walk/state.ts";
import { card, scrollToCard, toggle } from "../widgets/controls.ts";
import { heatmap } from "../widgets/heatmap.ts";
import { progressBar } from "../widgets/progress.ts";
import { histogram, repeatsChart, trendChart } from "./charts.ts";
import { newSeed, planOf } from "./state.ts";
import { covering, finishedRepeats, type Subject, sampleSoFar, truthShown } from "./subject.ts";

/** The buttons in the header are the same whether the card is open or not, so they stay under the pointer. */
const FIRST_BATCHES = [100, 10_000];
const MORE_BATCHES = [1, 10, 1_000_000];

export function experimentCard(screen: Screen<Walk>, subject: Subject): Markup {
  const { state, update } = screen;
  const plan = planOf(state);
  const begin = (change: (now: Walk) => Partial<Walk>) =>
    update((now) => ({
      seed: now.seed ?? newSeed(),
      open: opened(now, "experiment", true),
      ...change(now),
    }));
  const tooMany = text.experiment.tooMany(limit("simulatedMoves").max);
  const button = (label: string, runs: number, press: () => void) => {
    const refused = state.runs + runs > subject.mostRuns;
    return html`<button ?disabled=${refused} title=${refused ? tooMany : nothing} @click=${press}>${label}</button>`;
  };
  const batch = (runs: number) =>
    button(`+${format.whole(runs)}`, runs, () => {
      begin((now) => ({ runs: now.runs + runs, watch: undefined }));
      scrollToCard("experiment");
    });
  const watch = button(text.experiment.watch, 1, () => {
    begin((now) => ({ watch: { run: now.runs, shot: 0 } }));
    document.getElementById("board")?.scrollIntoView({ block: "nearest" });
  });
  const body = () => html`
    <div class="actions more">${MORE_BATCHES.map(batch)}</div>
    ${state.runs + Math.max(...MORE_BATCHES) > subject.mostRuns ? html`<p class="muted">${tooMany}</p>` : nothing}
    ${plan ? results(screen, subject, plan) : html`<p class="muted">${subject.words.invitation}</p>`}`;
  return card({
    id: "experiment",
    title: text.experiment.title,
    actions: [watch, FIRST_BATCHES.map(batch)],
    body,
    fold: fold(screen, "experiment"),
  });
}

function results(screen: Screen<Walk>, subject: Subject, plan: Plan): Markup {
  const { state, update, shows } = screen;
  const words = text.experiment;
  const job = subject.sample(plan);
  const sample = sampleSoFar(subject, plan);
  const stop = () => update({ runs: Math.min(sample?.runs ?? 0, plan.runs), repeat: false });
  const truth = truthShown(sample, shows);
  const picture = (map: Heatmap, label: string, legend?: string) => html`
    <figure class=${legend ? "with-legend" : ""}>
      <figcaption>${label} ${map.merged ? nothing : unitNote(map)}</figcaption>
      ${heatmap({ heatmap: map, label, legend, numbers: "decimal" })}
    </figure>`;

  const findings = (seen: Sample) => html`
    <p id="estimate">
      ${subject.outcome(seen)}
      ${rich(words.estimate(subject.words.estimated, subject.number(seen.estimate.value), subject.number(seen.estimate.low), subject.number(seen.estimate.high)))}
      ${shows.answer ? rich(words.truth(subject.number(seen.truth))) : nothing}
    </p>
    <div class="side-by-side">
      ${shows.answer ? [picture(seen.observed, subject.words.observed), picture(seen.exact, subject.words.exact, subject.words.legend)] : picture(seen.alone, subject.words.observed, subject.words.legend)}
    </div>
    <h3>${words.trend}</h3>
    ${trendChart(seen, truth)}
    <p class="muted">${words.trendKey} ${shows.answer ? words.truthKey : nothing}</p>
    ${subject.words.histogram && html`<h3>${subject.words.histogram}</h3>${histogram(seen, subject.words.histogram, truth)}`}`;

  return html`
    ${working(job.progress, stop)}
    ${job.failure && html`<p class="refusal" role="alert">${job.failure}</p>`}
    <div class=${job.failure ? "" : "findings"}>${sample && findings(sample)}</div>
    <div class="row">
      ${toggle(words.repeat, state.repeat, (repeat) => update({ repeat }))}
      ${toggle(words.enlarge, state.enlarge, (enlarge) => update({ enlarge, watch: undefined }))}
      <button @click=${() => update({ seed: newSeed(), watch: undefined })}>${words.newSeed}</button>
      <button @click=${() => update({ runs: 0, repeat: false, watch: undefined })}>${words.clear}</button>
      <span class="muted">${words.seed(String(plan.seed))}</span>
    </div>
    ${state.repeat ? repeats(screen, subject, plan, sample, truth) : nothing}`;
}

function repeats(
  { update }: Screen<Walk>,
  subject: Subject,
  plan: Plan,
  sample: Sample | undefined,
  truth: number | undefined,
): Markup {
  const job = subject.repeats(plan);
  if (job.failure) return html`<p class="muted">${job.failure}</p>`;
  const answer = finishedRepeats(subject, plan);
  if (!answer || !sample) return working(job.progress, () => update({ repeat: false }));
  return html`
    ${repeatsChart(answer, sample, truth)}
    <p id="coverage">
      ${truth === undefined ? nothing : rich(text.experiment.coverage(covering(answer), answer.covers.length))}
      ${rich(text.experiment.margin(plan.runs, subject.number(answer.margin)))}
    </p>`;
}

const working = (progress: number | undefined, stop: () => void): Markup =>
  progress === undefined
    ? nothing
    : html`<div class="row">${progressBar(progress)}<button @click=${stop}>${text.experiment.stop}</button></div>`;
