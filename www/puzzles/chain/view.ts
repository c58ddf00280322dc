// The screen of a chain.

import "./chain.css";
import { max } from "d3-array";
import { html, nothing } from "lit-html";
import { type Facts, unworked, withSlips } from "../../core/facts.ts";
import { valueAt } from "../../core/grid.ts";
import type { AnswerView, Markup, Screen, View } from "../../core/puzzle.ts";
import { newSeed } from "../../core/seed.ts";
import { answerFor } from "../../core/solver.ts";
import { chanceFact, countFact, noFact } from "../../text/facts.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { segmented, toggle } from "../../widgets/controls.ts";
import { copyButton } from "../../widgets/copy.ts";
import { hasHistory, travelButtons, travelKey } from "../../widgets/history.ts";
import { inNotation, scaleOf } from "../cards/display.ts";
import { enlarged } from "../cards/experiment/enlarged.ts";
import { poolingOf } from "../cards/experiment/pool.ts";
import { answerFact, chainFacts } from "../cards/facts.ts";
import { isAskedLater, withoutAnswerIf } from "../cards/held.ts";
import { askSeries } from "../cards/series.ts";
import type { CardId } from "../cards/state.ts";
import { askLimit, cards, subjectOf, tables, written } from "./cards.ts";
import { SETTLED } from "./change.ts";
import { addButton, chosenCard } from "./editor.ts";
import { readingNote } from "./pasted.ts";
import { canDraw, chainPicture, numbersOf, pictureOf } from "./picture.ts";
import { askFor, menusOf, slidersOf, traitsOf, wordingOf } from "./question.ts";
import { filmStage, handStage, herdStage } from "./runs.ts";
import { isACount, isEndless, MOST_DRAWN, nameOf, settingOf, stops } from "./setting.ts";
import type { ChainScreen, ChainState, Picture, Shown } from "./state.ts";
import { plainTable } from "./table.ts";
import { working } from "./why.ts";

/** Up to so many arrows, the answer's fraction is asked for. */
const SMALL = 2000;

function fractionOf({ solver, question, setting }: ChainScreen, shown: Shown): string | undefined {
  const job = setting.arrows <= SMALL && solver.want("chainExact", { question });
  return (job && answerFor(job, { question: shown.query.question })?.fraction) || undefined;
}

/** How many of the crowd that started. */
const countOf = ({ setting, frame }: Shown): number | undefined =>
  setting.crowd && !isACount(setting) ? setting.crowd * format.toNumber(frame.answer) : undefined;

function answerOf(screen: ChainScreen, shown: Shown): AnswerView {
  const [{ setting, frame }, fraction, count] = [shown, fractionOf(screen, shown), countOf(shown)];
  const digits = fraction && fraction !== "inf" ? format.digits(fraction) : "";
  const infinite = setting.ask === "return" ? text.end.neverReturns : text.chain.neverThere;
  const note = html`
    ${frame.printed === "inf" ? infinite : digits && html`<span id="exact">${rich(text.piece.exactly(digits))}</span>`}
    ${fraction && digits.includes("…") ? copyButton(text.knight.copyExact, () => fraction) : nothing}
    ${count === undefined ? nothing : html`<br><span id="count">${rich(text.chain.count(format.amount(count, 1), setting.crowd ?? 0))}</span>`}`;
  return { headline: written(screen, setting, frame.answer), note, printed: frame.printed };
}

/** The answer as a working ends: exactly, if that is short. */
function resultOf(screen: ChainScreen, shown: Shown): string {
  const fraction = fractionOf(screen, shown);
  return fraction && fraction.length < 16
    ? `=\u00a0${format.digits(fraction)}`
    : `≈\u00a0${written(screen, shown.setting, shown.frame.answer)}`;
}

function factsOf(screen: ChainScreen, shown: Shown | undefined): Facts {
  const { state, solver, question, setting } = screen;
  const [isCount, frame, [start]] = [isACount(setting), shown?.frame, setting.starts];
  const pinned = state.pin !== undefined && state.pin < setting.states.length ? state.pin : start;
  const shared = chainFacts(screen, isCount, frame?.answer, pinned);
  return inNotation(state, {
    ...shared,
    answer: () => withSlips(shared.answer(), () => solver.want("chainSlips", { question }).answer),
    square: () =>
      state.view === "survivors" && frame?.heatmap.largest === 0
        ? noFact()
        : answerFact(
            isCount && state.view === "survival",
            frame && valueAt(frame.heatmap, { x: pinned, y: 0 }),
          ),
    limit: () => unworked(answerFact(isCount, askLimit(screen).answer?.answer)),
    fallen: () => chanceFact(frame?.lost),
    ...(setting.crowd && !isCount && { count: () => countFact(shown && countOf(shown), 1) }),
    firstMove() {
      const why = solver
        .scope("first")
        .want("chainWhy", { question, view: "survival", state: start }).answer;
      if (!why) return undefined;
      const { mantissa: whole, exponent: unit } = why.now[start].decimal;
      const part = ({ to, chance }: ReturnType<typeof setting.arrowsFrom>[number]) => {
        const { mantissa, exponent } = why.before[to].decimal;
        return (
          (format.toNumber({ mantissa, exponent: exponent - unit }) * chance.ways) / chance.outOf
        );
      };
      return whole > 0 ? chanceFact((max(setting.arrowsFrom(start), part) ?? 0) / whole) : noFact();
    },
  });
}

function captionOf(screen: ChainScreen, { query, setting }: Shown): Markup {
  const { state, update, shows } = screen;
  const [words, picture] = [text.chain.captions, pictureOf(screen)];
  const position =
    isEndless(setting, query.question.k) && !stops(setting)
      ? words.shares
      : stops(setting)
        ? words.stopped
        : words.position;
  const isTyped = picture === "table" && (state.table || setting.states.length <= MOST_DRAWN);
  const numbers =
    shows.answer && !isTyped
      ? { position, survival: words.starts, survivors: text.knight.captions.survivors }[query.view]
      : "";
  const hint = {
    diagram: words.diagram,
    steps: "",
    table: isTyped ? text.chain.table.how : words.matrix,
  }[picture];
  const fromEach = toggle(words.fromEach, state.view === "survival", (isOn) =>
    update({ view: isOn ? "survival" : "position" }),
  );
  return html`${rich(numbers)} <span class="invitation"><span class="hint">${hint}</span> <span class="actions">${isTyped ? nothing : fromEach} ${picture === "steps" ? nothing : addButton(screen)}</span></span>`;
}

export function view(given: Screen<ChainState>): View {
  const { state, update } = given;
  const setting = settingOf(state.problem);
  const question = { problem: state.problem, k: state.k };
  const solver = given.solver.scope("chain", true);
  const screen = { ...given, solver, question, setting };
  const { latest, progress, failure, answer } = solver.need("chainFrame", {
    question,
    view: state.view,
    scale: scaleOf(state),
  });
  const shown = latest && {
    query: latest.query,
    frame: { ...latest.answer, heatmap: given.heatmap ?? latest.answer.heatmap },
    setting: settingOf(latest.query.question.problem),
  };
  // The sentence, the answer and the picture change together, unless that would keep people waiting.
  const worded = shown && progress === undefined ? shown.query.question : question;

  const passing =
    filmStage(screen) ?? handStage(screen) ?? (shown && enlarged(subjectOf(screen, shown)));
  const herd = passing ? undefined : herdStage(screen);
  const { diagram, ...others } = text.chain.pictures;
  const names = canDraw(setting) ? { diagram, ...others, herd: text.chance.herd.title } : others;
  const pressed = passing ? undefined : herd ? "herd" : pictureOf(screen);
  const choose = (to: Picture | "herd") =>
    update((now) => ({
      ...(to === "herd" ? { seed: now.seed ?? newSeed() } : { picture: to }),
      ...SETTLED,
      herd: to === "herd",
      enlarge: false,
      chosen: undefined,
    }));
  const reasons = () => shown && working(screen, shown, resultOf(screen, shown));
  const note = readingNote(screen);
  const pictured = withoutAnswerIf(isAskedLater(screen, ["matrix", "start", "k"]), screen);
  return {
    ...{ puzzle: "chain", problem: undefined, progress, failure },
    question: wordingOf(settingOf(worded.problem), worded.k),
    menus: menusOf(screen),
    actions:
      hasHistory(screen) || note
        ? [note, hasHistory(screen) ? travelButtons(screen) : nothing]
        : undefined,
    given: () => (canDraw(setting) ? plainTable(setting) : nothing),
    answer: shown && answerOf(screen, shown),
    modes: segmented(text.chain.shows, names, pressed, choose),
    board: () => shown && chainPicture(pictured, shown),
    caption: shown && captionOf(pictured, shown),
    beside: chosenCard(screen),
    heatmap: state.scale === "fixed" ? undefined : shown?.frame.heatmap,
    unit: shown && numbersOf(screen, shown) === "amount" ? "amount" : "chance",
    series: () => (setting.ask === "return" ? undefined : askSeries(screen).answer),
    traits: () => traitsOf(setting),
    pooling: () => shown && poolingOf(subjectOf(screen, shown)),
    naming: {
      question,
      showing: state.view === "survival" ? "eachStart" : "position",
      about: (showing) => (showing === "eachStart" ? text.turn.fromEach : text.turn.inEach),
      nameOf: (cell) => nameOf(setting, cell.state),
    },
    ...slidersOf(screen),
    panel: {
      cards: () => (shown ? cards(screen, shown, reasons) : []),
      tabs: ["why", "experiment", "tree"],
      open: state.open,
      show: (open) => update({ open: open as CardId[] }),
    },
    working: reasons,
    facts: factsOf(screen, answer && shown),
    askFor: (fact) => askFor(screen, fact),
    title: `${text.chain.name}, k = ${isEndless(setting, state.k) ? "∞" : state.k}`,
    tables: () => (shown ? tables(screen, shown) : []),
    key: (event) => travelKey(screen, event),
    ...(passing ?? herd),
  };
}
