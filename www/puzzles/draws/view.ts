// The screen of dice and bags.

import "./draws.css";
import { html, nothing } from "lit-html";
import type { DrawsView } from "#solver";
import { type Facts, unworked, withSlips } from "../../core/facts.ts";
import type { AnswerView, Markup, Screen, View } from "../../core/puzzle.ts";
import { newSeed } from "../../core/seed.ts";
import { answerFor } from "../../core/solver.ts";
import { chanceFact, countFact, wordFact } from "../../text/facts.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { button, segmented, toggle } from "../../widgets/controls.ts";
import { copyButton } from "../../widgets/copy.ts";
import { hasHistory, travelButtons, travelKey } from "../../widgets/history.ts";
import { enlarged } from "../cards/experiment/enlarged.ts";
import { findingsOf } from "../cards/experiment/findings.ts";
import { poolingOf } from "../cards/experiment/pool.ts";
import { isAskedLater, withoutAnswerIf } from "../cards/held.ts";
import { askSeries } from "../cards/series.ts";
import type { CardId } from "../cards/state.ts";
import { cards, tables, topicOf } from "./cards/index.ts";
import { whyNone, working, writeAnswer } from "./cards/why.ts";
import { namingOf } from "./naming.ts";
import { outcomesCaption, outcomesPicture } from "./picture/outcomes.ts";
import { filmStage, handStage, herdStage } from "./picture/runs.ts";
import { spreadCaption, spreadPicture } from "./picture/spread.ts";
import { thingsPicture } from "./picture/things.ts";
import { thousandCaption, thousandName, thousandPicture } from "./picture/thousand.ts";
import { SETTLED, setParams } from "./question/change.ts";
import { slidersOf } from "./question/knobs.ts";
import { menusOf, someComesUp } from "./question/menus.ts";
import { written } from "./question/phrase.ts";
import { traitsOf, wordingOf } from "./question/sentence.ts";
import { actOf, settingOf } from "./setting.ts";
import type { DrawsScreen, DrawsState, Shown } from "./state.ts";

/** Up to so many draws times labels, the page's own thread has a try at the answer. */
const SMALL = 40_000;

const askExact = ({ solver, question }: DrawsScreen) => solver.want("chainExact", { question });

/** With too many states, all that there is is the experiment's estimate. */
function estimateAlone(screen: DrawsScreen, shown: Shown): AnswerView {
  const { seen } = findingsOf(topicOf(screen, shown))?.sample ?? {};
  const words = text.draws.none;
  const run = () =>
    screen.update((now) => ({
      runs: Math.min(10_000, shown.frame.mostRuns),
      seed: now.seed ?? newSeed(),
      open: ["experiment"],
    }));
  return seen?.kept
    ? {
        headline: `≈\u00a0${writeAnswer(shown.setting, seen.estimate.value)}`,
        note: words.estimate(seen.kept),
      }
    : {
        headline: "—",
        note: html`<span role="alert">${words.tooMany}</span> <span class="copy">${button(words.run, run, { id: "estimate-it" })}</span>`,
      };
}

function answerOf(screen: DrawsScreen, shown: Shown): AnswerView {
  const { answer } = shown.frame;
  if (!answer) return estimateAlone(screen, shown);
  const { value, printed, never } = answer;
  const mayNeverStop =
    never.mantissa > 0 ? rich(text.draws.none.never(format.percent(never))) : nothing;
  if (!value)
    return {
      headline: text.draws.none.headline,
      note: [whyNone(answer), " ", mayNeverStop],
      printed,
    };
  const { fraction } = answerFor(askExact(screen), { question: shown.query.question }) ?? {};
  const digits = fraction && fraction !== "inf" ? format.digits(fraction) : "";
  const note = html`
    ${digits && html`<span id="exact">${rich(text.piece.exactly(digits))}</span>`}
    ${fraction && digits.includes("…") ? copyButton(text.knight.copyExact, () => fraction) : nothing} ${mayNeverStop}`;
  return { headline: writeAnswer(shown.setting, value), note, printed };
}

function pictureOf(
  { shows, state, update }: DrawsScreen,
  { setting, frame }: Shown,
): Pick<View, "board" | "caption"> {
  const { outcomes, spread, answer, view } = frame;
  if (outcomes)
    return {
      board: () => outcomesPicture(setting, outcomes, shows),
      caption: outcomesCaption(setting, outcomes, shows),
    };
  if (view === "thousand" && answer && shows.previous)
    return {
      board: () => thousandPicture(setting, answer, shows),
      caption: rich(thousandCaption(setting, answer, shows)),
    };
  if (!spread || spread.values.length === 0 || !shows.previous)
    return {
      board: () => thingsPicture(setting),
      caption: spread || !shows.answer ? text.draws.pictures.things : text.draws.pictures.tooMany,
    };
  const bars = { setting, spread, shows, hasCurves: state.normal };
  const curves = toggle(text.draws.pictures.curves, state.normal, (normal) => update({ normal }));
  return {
    board: () => spreadPicture(bars),
    caption: html`${rich(spreadCaption(bars))} ${spread.moments && shows.answer ? html`<span class="actions invitation">${curves}</span>` : nothing}`,
  };
}

function viewNames({ setting }: DrawsScreen, shown: Shown | undefined) {
  return {
    ...(shown?.frame.hasOutcomes && { outcomes: text.draws.views.outcomes }),
    draws: actOf(setting).view,
    ...(setting.isEvent && { thousand: thousandName(setting) }),
    herd: text.draws.views.herd,
  };
}

function factsOf(screen: DrawsScreen, shown: Shown | undefined): Facts {
  const { solver, question, setting } = screen;
  const answer = shown?.frame.answer;
  const slips = () => solver.want("chainSlips", { question }).answer;
  const value = () => (setting.isEvent ? chanceFact(answer?.value) : countFact(answer?.value, 2));
  return {
    answer: () => withSlips(value(), slips) ?? wordFact(answer && text.draws.none.headline),
    fraction: (all = askExact(screen).answer?.fraction) => wordFact(all && format.digits(all)),
    ...(setting.given &&
      setting.isEvent && {
        alone: () => unworked(chanceFact(answer?.alone)),
        reversed: () => unworked(chanceFact(answer?.reversed)),
      }),
  };
}

function askFor({ setting, state }: DrawsScreen, fact: string): string | undefined {
  const { ask, given } = setting;
  const asked = {
    answer: setting,
    alone: { ...setting, given: undefined },
    reversed: given && { ...setting, ask: given, given: ask },
  };
  const own = new Map(Object.entries(asked)).get(fact);
  return own && wordingOf(own, state.k).ask;
}

function actionsOf(screen: DrawsScreen): Markup {
  const { setting } = screen;
  const condition = () => setParams(screen, { given: written(someComesUp(setting)) });
  if (setting.given && !hasHistory(screen)) return undefined;
  return [
    setting.given
      ? nothing
      : button(`+ ${text.draws.menus.condition}`, condition, { id: "add-given" }),
    hasHistory(screen) ? travelButtons(screen) : nothing,
  ];
}

export function view(given: Screen<DrawsState>): View {
  const { state, update } = given;
  const setting = settingOf(state.problem, state.words);
  const question = { problem: state.problem, k: state.k };
  const solver = given.solver.scope(
    "draws",
    Math.min(state.k, 100) * setting.labels.length <= SMALL,
  );
  const rules = ["bag", "back", "pick"];
  const held = {
    beyond: isAskedLater(given, rules),
    picture: isAskedLater(given, [...rules, "k"]),
  };
  const screen = { ...given, solver, question, setting, held };
  const { latest, progress, failure, answer } = solver.need("drawsFrame", {
    question,
    view: state.view,
  });
  const shown = latest && {
    query: latest.query,
    frame: latest.answer,
    setting: settingOf(latest.query.question.problem, state.words),
  };
  // The sentence, the answer and the picture change together, unless that would keep people waiting.
  const worded = shown && progress === undefined ? shown.query.question : question;
  const passing =
    filmStage(screen) ?? handStage(screen) ?? (shown && enlarged(topicOf(screen, shown)));
  const names = viewNames(screen, shown);
  const pressed = passing ? undefined : state.herd ? "herd" : shown?.frame.view;
  const choose = (to: DrawsView | "herd") =>
    update((now) => ({
      ...(to === "herd" ? { seed: now.seed ?? newSeed() } : { view: to }),
      ...SETTLED,
      herd: to === "herd",
      enlarge: false,
    }));
  const unsaid = () => traitsOf(setting).filter(({ isUnsaid }) => isUnsaid);
  return {
    ...{ puzzle: "draws", problem: undefined, progress, failure },
    question: wordingOf(settingOf(worded.problem, state.words), worded.k),
    menus: menusOf(screen),
    actions: actionsOf(screen),
    given: () => unsaid().map(({ name, value }) => html`<p class="plain">${name}: ${value}</p>`),
    answer: shown && answerOf(screen, shown),
    modes: segmented(text.walk.views, names, pressed, choose),
    ...(passing ??
      herdStage(screen) ??
      (shown
        ? pictureOf(withoutAnswerIf(held.picture, screen), shown)
        : { board: () => nothing, caption: nothing })),
    ...slidersOf(screen),
    series: () => askSeries(screen).answer,
    traits: () => traitsOf(setting),
    pooling: () => shown && poolingOf(topicOf(screen, shown)),
    naming: namingOf(screen),
    panel: {
      cards: () => (shown ? cards(screen, shown) : []),
      tabs: ["why", "experiment", "tree"],
      open: state.open,
      show: (open) => update({ open: open as CardId[] }),
    },
    working: () => shown && working(screen, shown),
    facts: factsOf(screen, answer && shown),
    askFor: (fact) => askFor(screen, fact),
    title: `${(pressed && names[pressed]) || text.draws.name}, k = ${state.k === Infinity ? "∞" : state.k}`,
    tables: () => (shown ? tables(screen, shown) : []),
    key: (event) => travelKey(screen, event),
  };
}
