// "Try it by experiment": random runs beside the exact answer.

import "./experiment.css";
import { html, nothing } from "lit-html";
import { type Decimal, type Heatmap, limit, type WalkSample } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { newSeed } from "../../../core/seed.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { button, card, toggle } from "../../../widgets/controls.ts";
import { working } from "../../../widgets/progress.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import { countedIn } from "../board.ts";
import { fold } from "../cards/fold.ts";
import { notationOf, unitNote } from "../marks.ts";
import { hasBars, picture } from "../picture/index.ts";
import { isEndless } from "../setting.ts";
import type { WalkState } from "../state.ts";
import { histogram, isOfAChance, repeatsChart, trendChart } from "./charts.ts";
import { type Findings, findingsOf } from "./findings.ts";
import { canRollByHand, handButtons, handResults, startByHand } from "./roll.ts";
import { askFilm } from "./watch.ts";
import { coverage, noInterval, standInNote, trendKey } from "./words.ts";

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
  const tooMany = isEndless(screen.setting, state.k)
    ? text.experiment.tooManyRuns(shown.answer.mostRuns)
    : text.experiment.tooMany(limit("simulatedMoves").max);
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
      ${working(askFilm(screen)?.progress, () => update({ watch: undefined }))}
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
  } = findings;
  const words = text.experiment;
  const stop = () => update({ runs: progress?.kept ?? plan.runs, repeat: false });
  return html`
    ${working(progress?.share, stop)}
    ${failure && html`<p class="refusal" role="alert">${failure}</p>`}
    <div class=${failure ? "" : "findings"}>${sample && whatWasSeen(screen, sample, findings)}</div>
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

/** In the notation of `like`, if that is given. */
const writer =
  ({ asking, setting }: WalkScreen, sample: WalkSample, like?: number) =>
  (value: number | Decimal): string =>
    sample.standIn ? format.percent(value, 2, like) : asking.estimate(setting, value, like);

/** The estimate in words, and once all its runs are done, as data for scripts. */
function estimateOf(screen: WalkScreen, sample: WalkSample, isDone: boolean): Markup {
  const { shows, asking, setting, question } = screen;
  const { seen, standIn } = sample;
  const { value, interval } = seen.estimate;
  const words = text.experiment;
  const written = writer(screen, sample, value || undefined);
  const what = standIn
    ? text.end.experiment.estimated[standIn.kind]
    : asking.words(setting, question.k).experiment.estimated;
  const estimate = interval
    ? words.estimate(what, written(value), written(interval.low), written(interval.high))
    : `${words.bareEstimate(what, written(value))} ${noInterval(sample)}`;
  const data = (datum: number | string | undefined) => (isDone ? (datum ?? nothing) : nothing);
  return html`
    <p id="estimate" data-value=${data(value)} data-of=${data(shows.answer ? sample.printed : undefined)}
      data-low=${data(interval?.low)} data-high=${data(interval?.high)}>
      ${rich(standInNote(setting, sample, shows.answer))}
      ${asking.outcome(setting, sample)}
      ${rich(estimate)}
      ${shows.answer ? rich(words.truth(written(sample.truth))) : nothing}
    </p>`;
}

function whatWasSeen(screen: WalkScreen, sample: WalkSample, { plan, truth }: Findings): Markup {
  const { shows, asking, setting, question } = screen;
  const { seen } = sample;
  const { observed, exact, legend } = asking.words(setting, question.k).experiment;
  const scores = sample.standIn ? undefined : asking.histogram(setting);
  const pictures = shows.answer
    ? [figure(screen, seen.observed, observed), figure(screen, seen.exact, exact, legend)]
    : figure(screen, seen.alone, observed, legend);
  return html`
    ${estimateOf(screen, sample, seen.runs === plan.runs)}
    ${isEndless(setting, question.k) ? nothing : html`<div class="side-by-side">${pictures}</div>`}
    <h3>${text.experiment.trend}</h3>
    ${trendChart(seen, truth, isOfAChance(setting, sample))}
    <p class="muted">${trendKey(sample, truth)}</p>
    ${scores && html`<h3>${scores}</h3>${histogram(seen, scores, truth)}`}`;
}

function repeated(screen: WalkScreen, findings: Findings): Markup {
  const { update, setting } = screen;
  const { plan, sample, truth, repeating, repeats } = findings;
  if (!repeating) return nothing;
  if (repeating.failure) return html`<p class="muted">${repeating.failure}</p>`;
  if (!repeats || !sample) return working(repeating.progress, () => update({ repeat: false }));
  const margin = repeats.margin === undefined ? undefined : writer(screen, sample)(repeats.margin);
  return html`
    ${repeatsChart(repeats, sample.seen, truth, isOfAChance(setting, sample))}
    <p id="coverage">
      ${rich(coverage(repeats, sample, truth))}
      ${margin && rich(text.experiment.margin(plan.runs, margin))}
    </p>`;
}
