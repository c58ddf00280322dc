// "Try it by experiment": random runs beside the exact answer.

import "./experiment.css";
import { html, nothing } from "lit-html";
import { type Heatmap, limit, type Sample } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { newSeed } from "../../../core/seed.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { button, card, scrollToCard, toggle } from "../../../widgets/controls.ts";
import { progressBar } from "../../../widgets/progress.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import { countedIn } from "../board.ts";
import { fold } from "../cards/fold.ts";
import { unitNote } from "../marks.ts";
import { hasBars, picture } from "../picture/index.ts";
import { isEndless, type Setting } from "../setting.ts";
import { opened, type WalkState } from "../state.ts";
import { histogram, repeatsChart, trendChart } from "./charts.ts";
import { covering, type Findings, findingsOf } from "./findings.ts";

/** These are in the header whether the card is open or not, so they stay under the pointer. */
const FIRST_BATCHES = [100, 10_000];
const MORE_BATCHES = [1, 10, 1_000_000];

export function experimentCard(screen: WalkScreen, shown: Shown): Markup {
  const { state, update } = screen;
  const begin = (change: (now: WalkState) => Partial<WalkState>) =>
    update((now) => ({
      seed: now.seed ?? newSeed(),
      open: opened(now, "experiment", true),
      ...change(now),
    }));
  const tooMany = text.experiment.tooMany(limit("simulatedMoves").max);
  const isTooMany = (runs: number) => state.runs + runs > shown.answer.mostRuns;
  const adding = (label: string, runs: number, press: () => void) => html`
    <button ?disabled=${isTooMany(runs)} title=${isTooMany(runs) ? tooMany : nothing}
      @click=${press}>${label}</button>`;
  const batch = (runs: number) =>
    adding(`+${format.whole(runs)}`, runs, () => {
      begin((now) => ({ runs: now.runs + runs, watch: undefined }));
      scrollToCard("experiment");
    });
  const watch = adding(text.experiment.watch, 1, () => {
    begin((now) => ({ watch: { run: now.runs, shot: 0 } }));
    document.getElementById("board")?.scrollIntoView({ block: "nearest" });
  });
  const body = () => {
    const findings = findingsOf(screen, shown);
    const invitation = html`<p class="muted">${screen.words.experiment.invitation}</p>`;
    return html`
      <div class="actions more">${MORE_BATCHES.map(batch)}</div>
      ${MORE_BATCHES.some(isTooMany) ? html`<p class="muted">${tooMany}</p>` : nothing}
      ${findings ? results({ ...screen, setting: shown.setting, question: shown.query.question }, findings) : invitation}`;
  };
  return card({
    id: "experiment",
    title: text.experiment.title,
    actions: [watch, FIRST_BATCHES.map(batch)],
    body,
    fold: fold(screen, "experiment"),
  });
}

function results(screen: WalkScreen, findings: Findings): Markup {
  const { state, update } = screen;
  const {
    plan,
    sampling: { progress, failure },
    sample,
    truth,
  } = findings;
  const words = text.experiment;
  const stop = () => update({ runs: Math.min(sample?.runs ?? 0, plan.runs), repeat: false });
  return html`
    ${working(progress, stop)}
    ${failure && html`<p class="refusal" role="alert">${failure}</p>`}
    <div class=${failure ? "" : "findings"}>${sample && whatWasSeen(screen, sample, truth)}</div>
    <div class="row">
      ${toggle(words.repeat, state.repeat, (repeat) => update({ repeat }))}
      ${toggle(words.enlarge, state.enlarge, (enlarge) => update({ enlarge, watch: undefined }))}
      ${button(words.newSeed, () => update({ seed: newSeed(), watch: undefined }))}
      ${button(words.clear, () => update({ runs: 0, repeat: false, watch: undefined }))}
      <span class="muted">${words.seed(String(plan.seed))}</span>
    </div>
    ${repeated(screen, findings)}`;
}

function figure(setting: Setting, heatmap: Heatmap, label: string, legend?: string): Markup {
  const counted = countedIn(setting.ask === "empty" ? "empty" : "position");
  return html`
    <figure class=${legend && !hasBars(setting) ? "with-legend" : ""}>
      <figcaption>${label} ${heatmap.merged ? nothing : unitNote(heatmap)}</figcaption>
      ${picture(setting, { heatmap, label, legend, counted })}
    </figure>`;
}

function whatWasSeen(
  { shows, asking, setting, question }: WalkScreen,
  sample: Sample,
  truth: number | undefined,
): Markup {
  const words = text.experiment;
  const { estimated, observed, exact, legend } = asking.words(setting, question.k).experiment;
  const scores = asking.histogram(setting);
  const written = (side: keyof Sample["estimate"]) =>
    asking.estimate(setting, sample.estimate[side]);
  const pictures = shows.answer
    ? [figure(setting, sample.observed, observed), figure(setting, sample.exact, exact, legend)]
    : figure(setting, sample.alone, observed, legend);
  return html`
    <p id="estimate">
      ${asking.outcome(setting, question.k, sample)}
      ${rich(words.estimate(estimated, written("value"), written("low"), written("high")))}
      ${shows.answer ? rich(words.truth(asking.estimate(setting, sample.truth))) : nothing}
    </p>
    ${isEndless(setting, question.k) ? nothing : html`<div class="side-by-side">${pictures}</div>`}
    <h3>${words.trend}</h3>
    ${trendChart(sample, truth)}
    <p class="muted">${words.trendKey} ${truth === undefined ? nothing : words.truthKey}</p>
    ${scores && html`<h3>${scores}</h3>${histogram(sample, scores, truth)}`}`;
}

function repeated({ update, asking, setting }: WalkScreen, findings: Findings): Markup {
  const { plan, sample, truth, repeating, repeats } = findings;
  const words = text.experiment;
  if (!repeating) return nothing;
  if (repeating.failure) return html`<p class="muted">${repeating.failure}</p>`;
  if (!repeats || !sample) return working(repeating.progress, () => update({ repeat: false }));
  const coverage = words.coverage(covering(repeats), repeats.covers.length);
  return html`
    ${repeatsChart(repeats, sample, truth)}
    <p id="coverage">
      ${truth === undefined ? nothing : rich(coverage)}
      ${rich(words.margin(plan.runs, asking.estimate(setting, repeats.margin)))}
    </p>`;
}

const working = (progress: number | undefined, stop: () => void): Markup =>
  progress === undefined
    ? nothing
    : html`<div class="row">${progressBar(progress)}${button(text.experiment.stop, stop)}</div>`;
