// "Try it by experiment": random runs beside the exact answer.

import "./experiment.css";
import { html, nothing } from "lit-html";
import { type Decimal, limit, type ObservedSample } from "#solver";
import type { Card, Markup } from "../../../core/puzzle.ts";
import { newSeed } from "../../../core/seed.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { button, scrollTo, toggle } from "../../../widgets/controls.ts";
import { working } from "../../../widgets/progress.ts";
import type { CardState } from "../state.ts";
import type { Topic } from "../subject.ts";
import { histogram, isOfAChance, repeatsChart, trendChart } from "./charts.ts";
import { type Findings, findingsOf, otherChance } from "./findings.ts";
import { coverage, noInterval, standInNote, trendKey } from "./words.ts";

const FIRST_BATCHES = [100, 10_000];
const MORE_BATCHES = [1, 10, 1_000_000];

/** What a tab adds to the card. */
export interface ExperimentExtras {
  /** The share done of the run to be watched, if that is slow. */
  filming(): number | undefined;
  /** Starts a run with a real die, where that can be done. */
  byHand: Markup;
  /** The controls and the results of such runs. */
  handResults(): Markup;
  /** What was seen, beside what the theory expects. */
  pictures(sample: ObservedSample): Markup;
}

export const showPicture = (): void => scrollTo("board");

export function experimentCard(subject: Topic, extras: ExperimentExtras): Card | undefined {
  const { state, update } = subject;
  const begin = (change: (now: CardState) => Partial<CardState>) =>
    update((now) => ({
      seed: now.seed ?? newSeed(),
      ...change(now),
    }));
  const tooMany = subject.isEndless
    ? text.experiment.tooManyRuns(subject.runs.most)
    : text.experiment.tooMany(limit("simulatedMoves").max);
  const isTooMany = (runs: number) => state.runs + runs > subject.runs.most;
  const adding = (label: string, runs: number, press: () => void) => html`
    <button class="batch" ?disabled=${isTooMany(runs)} title=${isTooMany(runs) ? tooMany : nothing}
      @click=${press}>${label}</button>`;
  const batch = (runs: number) =>
    adding(`+${format.whole(runs)}`, runs, () =>
      begin((now) => ({ runs: now.runs + runs, watch: undefined })),
    );
  const watch = adding(subject.runs.words.watch, 1, () => {
    begin((now) => ({ watch: { run: now.runs, shot: 0 }, herd: false }));
    showPicture();
  });
  const body = () => {
    const findings = findingsOf(subject);
    const invitation = html`<p class="muted">${subject.runs.words.invitation}</p>`;
    return html`
      ${working(extras.filming(), () => update({ watch: undefined }))}
      <div class="actions more">${extras.byHand} ${MORE_BATCHES.map(batch)}</div>
      ${extras.handResults()}
      ${MORE_BATCHES.some(isTooMany) ? html`<p class="muted">${tooMany}</p>` : nothing}
      ${findings ? results(subject, extras, findings) : invitation}`;
  };
  return {
    id: "experiment",
    title: text.experiment.title,
    actions: [watch, FIRST_BATCHES.map(batch)],
    body,
  };
}

function results(subject: Topic, extras: ExperimentExtras, findings: Findings): Markup {
  const { state, update } = subject;
  const {
    plan,
    progress,
    sampling: { failure },
    sample,
  } = findings;
  const words = text.experiment;
  const stop = () => update({ runs: progress?.kept ?? plan.runs, repeat: false });
  return html`
    ${working(progress?.share, stop)}
    ${failure && html`<p class="refusal" role="alert">${failure}</p>`}
    <div class=${failure ? "" : "findings"}>${sample && whatWasSeen(subject, extras, sample, findings)}</div>
    <div class="row">
      ${toggle(words.repeat, state.repeat, (repeat) => update({ repeat }))}
      ${toggle(words.enlarge, state.enlarge, (enlarge) => update({ enlarge, watch: undefined }))}
      ${button(words.newSeed, () => update({ seed: newSeed(), watch: undefined }))}
      ${button(words.clear, () => update({ runs: 0, repeat: false, watch: undefined }))}
      <span class="muted">${words.seed(String(plan.seed))}</span>
    </div>
    ${repeated(subject, findings)}`;
}

/** In the notation of `like`, if that is given. */
const writer =
  ({ runs }: Topic, sample: ObservedSample, like?: number) =>
  (value: number | Decimal): string =>
    otherChance(sample) ? format.percent(value, 2, like) : runs.write(value, like);

/** The estimate in words, and once all its runs are done, as data for scripts. */
function estimateOf(subject: Topic, sample: ObservedSample, isDone: boolean): Markup {
  const { shows, runs } = subject;
  const [{ seen, truth }, standIn] = [sample, otherChance(sample)];
  const { value, interval } = seen.estimate;
  const words = text.experiment;
  const written = writer(subject, sample, value || undefined);
  const what = standIn ? text.end.experiment.estimated[standIn.kind] : runs.words.estimated;
  const estimate = interval
    ? words.estimate(what, written(value), written(interval.low), written(interval.high))
    : `${words.bareEstimate(what, written(value))} ${noInterval(sample)}`;
  const data = (datum: number | string | undefined) =>
    isDone && seen.kept > 0 ? (datum ?? nothing) : nothing;
  return html`
    <p id="estimate" data-value=${data(value)} data-of=${data(shows.answer ? sample.printed : undefined)}
      data-low=${data(interval?.low)} data-high=${data(interval?.high)}>
      ${rich(standInNote(subject, sample, shows.answer))}
      ${runs.outcome(sample)}
      ${seen.kept > 0 ? rich(estimate) : nothing}
      ${shows.answer && truth ? rich(words.truth(written(truth))) : nothing}
    </p>`;
}

function whatWasSeen(
  subject: Topic,
  extras: ExperimentExtras,
  sample: ObservedSample,
  { plan, truth }: Findings,
): Markup {
  const { runs } = subject;
  const { seen } = sample;
  const scores = sample.standIn ? undefined : runs.histogram;
  return html`
    ${estimateOf(subject, sample, seen.runs === plan.runs)}
    ${extras.pictures(sample)}
    <h3>${text.experiment.trend}</h3>
    ${seen.kept > 0 ? trendChart(seen, truth, isOfAChance(subject, sample)) : nothing}
    <p class="muted">${trendKey(sample, truth)}</p>
    ${scores && html`<h3>${scores}</h3>${histogram(seen, scores, truth)}`}`;
}

function repeated(subject: Topic, findings: Findings): Markup {
  const { update } = subject;
  const { plan, sample, truth, repeating, repeats } = findings;
  if (!repeating) return nothing;
  if (repeating.failure) return html`<p class="muted">${repeating.failure}</p>`;
  if (!repeats || !sample) return working(repeating.progress, () => update({ repeat: false }));
  const margin = repeats.margin === undefined ? undefined : writer(subject, sample)(repeats.margin);
  return html`
    ${repeatsChart(repeats, truth, isOfAChance(subject, sample))}
    <p id="coverage">
      ${rich(coverage(repeats, sample, truth))}
      ${margin && rich(text.experiment.margin(plan.runs, margin))}
    </p>`;
}
