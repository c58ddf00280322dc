// "Try it by experiment": random runs beside the exact answer.

import "./experiment.css";
import { html, nothing } from "lit-html";
import { type Decimal, type Heatmap, limit, type Sample } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { newSeed } from "../../../core/seed.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { button, card, toggle } from "../../../widgets/controls.ts";
import { progressBar } from "../../../widgets/progress.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import { countedIn } from "../board.ts";
import { fold } from "../cards/fold.ts";
import { notationOf, unitNote } from "../marks.ts";
import { hasBars, picture } from "../picture/index.ts";
import { isEndless } from "../setting.ts";
import type { WalkState } from "../state.ts";
import { histogram, isInPercent, repeatsChart, trendChart } from "./charts.ts";
import { covering, type Findings, findingsOf } from "./findings.ts";
import { canRollByHand, handButtons, handResults, startByHand } from "./roll.ts";

/** These are in the header whether the card is open or not, so they stay under the pointer. */
const FIRST_BATCHES = [100, 10_000];
const MORE_BATCHES = [1, 10, 1_000_000];

export function experimentCard(screen: WalkScreen, shown: Shown): Markup {
  const { state, update } = screen;
  const begin = (change: (now: WalkState) => Partial<WalkState>) =>
    update((now) => ({
      seed: now.seed ?? newSeed(),
      open: now.open.includes("experiment")
        ? now.open
        : now.open.includes("moves")
          ? ["moves", "experiment"]
          : ["experiment"],
      ...change(now),
    }));
  const tooMany = text.experiment.tooMany(limit("simulatedMoves").max);
  const isTooMany = (runs: number) => state.runs + runs > shown.answer.mostRuns;
  const adding = (label: string, runs: number, press: () => void) => html`
    <button ?disabled=${isTooMany(runs)} title=${isTooMany(runs) ? tooMany : nothing}
      @click=${press}>${label}</button>`;
  const batch = (runs: number) =>
    adding(`+${format.whole(runs)}`, runs, () =>
      begin((now) => ({ runs: now.runs + runs, watch: undefined })),
    );
  const showBoard = () => document.getElementById("board")?.scrollIntoView({ block: "nearest" });
  const byHand = button(text.chance.roll.byHand, () => {
    startByHand(screen);
    showBoard();
  });
  const watch = adding(
    screen.asking.hasPaths ? text.chance.roll.one : text.experiment.watch,
    1,
    () => {
      begin((now) => ({ watch: { run: now.runs, shot: 0 }, herd: false }));
      showBoard();
    },
  );
  const body = () => {
    const findings = findingsOf(screen, shown);
    const invitation = html`<p class="muted">${screen.words.experiment.invitation}</p>`;
    return html`
      <div class="actions more">${canRollByHand(screen) ? byHand : nothing} ${MORE_BATCHES.map(batch)}</div>
      ${handButtons(screen)}<p id="by-hand">${handResults(screen)}</p>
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
    progress,
    sampling: { failure },
    sample,
    truth,
  } = findings;
  const words = text.experiment;
  const stop = () => update({ runs: progress?.kept ?? plan.runs, repeat: false });
  return html`
    ${working(progress?.share, stop)}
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

function figure(
  { setting, state }: WalkScreen,
  heatmap: Heatmap,
  label: string,
  legend?: string,
): Markup {
  const numbers = notationOf(state);
  const counted = countedIn(setting.ask === "empty" ? "empty" : "position");
  return html`
    <figure class=${legend && !hasBars(setting) ? "with-legend" : ""}>
      <figcaption>${label} ${heatmap.merged ? nothing : unitNote(heatmap, numbers)}</figcaption>
      ${picture(setting, { heatmap, label, legend, counted, numbers })}
    </figure>`;
}

function whatWasSeen(screen: WalkScreen, sample: Sample, truth: number | undefined): Markup {
  const { shows, asking, setting, question } = screen;
  const words = text.experiment;
  const { estimated, observed, exact, legend } = asking.words(setting, question.k).experiment;
  const scores = asking.histogram(setting);
  const { value, low, high } = sample.estimate;
  const written = (number: number | Decimal) =>
    asking.estimate(setting, number, value || undefined);
  const pictures = shows.answer
    ? [figure(screen, sample.observed, observed), figure(screen, sample.exact, exact, legend)]
    : figure(screen, sample.alone, observed, legend);
  return html`
    <p id="estimate">
      ${asking.outcome(setting, question.k, sample)}
      ${rich(words.estimate(estimated, written(value), written(low), written(high)))}
      ${shows.answer ? rich(words.truth(written(sample.truth))) : nothing}
    </p>
    ${isEndless(setting, question.k) ? nothing : html`<div class="side-by-side">${pictures}</div>`}
    <h3>${words.trend}</h3>
    ${trendChart(sample, truth, isInPercent(screen))}
    <p class="muted">${words.trendKey} ${truth === undefined ? nothing : words.truthKey}</p>
    ${scores && html`<h3>${scores}</h3>${histogram(sample, scores, truth)}`}`;
}

function repeated(screen: WalkScreen, findings: Findings): Markup {
  const { update, asking, setting } = screen;
  const { plan, sample, truth, repeating, repeats } = findings;
  const words = text.experiment;
  if (!repeating) return nothing;
  if (repeating.failure) return html`<p class="muted">${repeating.failure}</p>`;
  if (!repeats || !sample) return working(repeating.progress, () => update({ repeat: false }));
  const coverage = words.coverage(covering(repeats), repeats.covers.length);
  return html`
    ${repeatsChart(repeats, sample, truth, isInPercent(screen))}
    <p id="coverage">
      ${truth === undefined ? nothing : rich(coverage)}
      ${rich(words.margin(plan.runs, asking.estimate(setting, repeats.margin)))}
    </p>`;
}

const working = (progress: number | undefined, stop: () => void): Markup =>
  progress === undefined
    ? nothing
    : html`<div class="row">${progressBar(progress)}${button(text.experiment.stop, stop)}</div>`;
