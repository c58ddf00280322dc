// The screen of a walk, whatever its rules and its question.

import type { BoardView, Problem } from "#solver";
import { allUnworked, withSlips } from "../../core/facts.ts";
import type { Screen, View } from "../../core/puzzle.ts";
import { newSeed } from "../../core/seed.ts";
import { isSmall } from "../../core/solver.ts";
import { text } from "../../text/index.ts";
import { segmented } from "../../widgets/controls.ts";
import { travelKey } from "../../widgets/history.ts";
import { inNotation, scaleOf } from "../cards/display.ts";
import { enlarged } from "../cards/experiment/enlarged.ts";
import { playing } from "../cards/experiment/film.ts";
import { poolingOf } from "../cards/experiment/pool.ts";
import { withoutAnswerIf } from "../cards/held.ts";
import { askSeries } from "../cards/series.ts";
import type { CardId } from "../cards/state.ts";
import type { Asking } from "./asking.ts";
import { walkBoard, walkCaption } from "./board.ts";
import { cards, tables, working } from "./cards.ts";
import { herdCard, herdStage, watched } from "./experiment/herd.ts";
import { handStage } from "./experiment/roll.ts";
import { heldBack } from "./held.ts";
import { isStuck, numbersOf } from "./marks.ts";
import { namingOf } from "./naming.ts";
import { ruleActions } from "./rules/actions.ts";
import { givenMoves } from "./rules/card.ts";
import { editorBar } from "./rules/editor.ts";
import { menusOf } from "./rules/menus.ts";
import { askFor, wordingOf } from "./rules/sentence.ts";
import { traitsOf } from "./rules/traits.ts";
import { isEndless, type Setting, settingOf } from "./setting.ts";
import { slidersOf } from "./sliders.ts";
import type { LinkForm, WalkState } from "./state.ts";
import { subjectOf } from "./subject.ts";

export interface Tab extends LinkForm {
  asking: Asking;
  /** The tab's own puzzle, as a file gives it. */
  problem(setting: Setting, k: number): Problem;
}

export function view(tab: Tab, given: Screen<WalkState>): View {
  const { state, update } = given;
  const { asking } = tab;
  const setting = settingOf(state.problem);
  const words = asking.words(setting, state.k);
  const question = { problem: state.problem, k: state.k };
  // Each tab has a scope of its own, so that it never starts from another tab's last answers.
  const solver = given.solver.scope(tab.id, isSmall(setting.size));
  const held = heldBack(given, setting);
  const screen = { ...given, solver, question, setting, asking, words, held };

  // Among survivors the board is the same as among all, where nothing can fall.
  const view = words.views[state.view] ? state.view : "position";
  const scale = scaleOf(state);
  const frame = solver.need("walkFrame", { question, view, scale });
  const { latest } = frame;
  const shown = latest && {
    query: latest.query,
    answer: { ...latest.answer, heatmap: given.heatmap ?? latest.answer.heatmap },
    setting: settingOf(latest.query.question.problem),
  };
  // The sentence, the answer and the board change together, unless that would keep people waiting.
  const worded = shown && frame.progress === undefined ? shown.query.question : question;
  const drawn = shown
    ? { ...screen, words: asking.words(shown.setting, shown.query.question.k) }
    : screen;
  // A die takes longer to read than a crowd does to follow.
  const film = playing(screen, asking.hasPaths ? 1200 : 650);
  const chart = shown && enlarged(subjectOf(withoutAnswerIf(held.board, screen), shown));
  const herd = film ? undefined : watched(screen);
  const path = state.watch && "path" in state.watch ? state.watch.path : undefined;
  const crowdName = asking.hasPaths ? text.chance.herd.title : text.chance.herd.robots;
  // A strip has no legend, and "From each square" alone does not say what is shown.
  const name = view === "survival" ? words.legends[view]?.replace("\n", "") : words.views[view];
  const picture = chart ? words.experiment.estimated : herd ? crowdName : (name ?? "");
  const pressed = chart || film ? undefined : state.herd ? "herd" : view;
  const choose = (to: BoardView | "herd") =>
    update((now) => ({
      ...(to === "herd" ? { seed: now.seed ?? newSeed() } : { view: to }),
      ...{ herd: to === "herd", watch: undefined, enlarge: false },
    }));
  // "Given it survived" narrows where the piece is, so it is offered from there.
  const { survivors: _, ...first } = words.views;
  const offered = { ...(view === "survival" ? first : words.views), herd: crowdName };
  const views = () => segmented(text.walk.views, offered, pressed, choose);
  const own = asking.facts(screen, frame.answer);
  const slips = () => solver.want("chainSlips", { question }).answer;
  const facts = inNotation(state, { ...own, answer: () => withSlips(own.answer(), slips) });
  return {
    spotlight: shown && asking.spotlight?.(screen, shown),
    puzzle: tab.id,
    question: wordingOf(settingOf(worded.problem), worded.k),
    menus: menusOf(screen),
    actions: ruleActions(screen, tab),
    given: () => givenMoves(screen),
    problem: setting.isOwn && state.k < Infinity ? tab.problem(setting, state.k) : undefined,
    answer: shown && asking.answer(screen, shown),
    progress: frame.progress,
    failure: frame.failure,
    isDrawing: state.isDrawing,
    modes: state.isDrawing ? editorBar(screen) : views(),
    beside: film ? undefined : herdCard(withoutAnswerIf(held.board, screen)),
    heatmap: state.scale === "fixed" ? undefined : shown?.answer.heatmap,
    unit: shown && numbersOf(state, shown) === "amount" ? "amount" : "chance",
    series: () => (setting.ask === "return" ? undefined : askSeries(screen).answer),
    traits: () => traitsOf(setting),
    pooling: () => shown && poolingOf(subjectOf(screen, shown)),
    naming: namingOf(screen, view),
    isStuck: () => asking.hasPaths && isStuck(setting),
    board: () => shown && walkBoard(drawn, shown, film),
    caption: shown && walkCaption(drawn, shown, film),
    ...slidersOf(screen),
    panel: {
      cards: () => (shown ? cards(drawn, shown) : []),
      tabs: ["why", "experiment"],
      open: state.open,
      show: (open) => update({ open: open as CardId[] }),
    },
    working: () => working(screen, shown),
    facts: held.working ? allUnworked(facts) : facts,
    askFor: (fact) => askFor(screen, view, fact),
    title: `${picture}, k = ${isEndless(setting, state.k) ? "∞" : state.k}`,
    tables: () => (shown ? tables(screen, shown, chart !== undefined) : []),
    key: (event) => travelKey(screen, event),
    ...(shown && herd && herdStage(screen, shown, herd)),
    ...(shown && path && handStage(screen, shown, path)),
    ...chart,
  };
}
