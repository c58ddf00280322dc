// A walk's board: the heatmap, the bare board while the answer is hidden, or one run on film.

import "./pieces.css";
import { html, nothing } from "lit-html";
import type { BoardView, Ground, Square } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import type { BoardInput } from "../../widgets/board-input.ts";
import { button } from "../../widgets/controls.ts";
import { describeValue } from "../../widgets/heatmap.ts";
import type { Strip } from "../../widgets/strip.ts";
import { changing } from "../cards/changing.ts";
import { classesOn } from "../cards/classes.ts";
import type { Playing } from "../cards/experiment/film.ts";
import { finiteK } from "../cards/state.ts";
import type { Layers, Shown, WalkScreen } from "./asking.ts";
import { askedSquares } from "./held.ts";
import { framed, numbersOf, scaleNote } from "./marks.ts";
import { classMarks } from "./picture/classes.ts";
import { hasBars, picture } from "./picture/index.ts";
import { drawn, editInput, editorCaption } from "./rules/editor.ts";
import { groundAt, nameOf, onBoard, settingOf } from "./setting.ts";

/** From a flag or a hole the answer is plain. But a piece may well end up on either. */
export function countedIn(view: BoardView): Ground[] {
  if (view === "survival") return [];
  return view === "position" || view === "follow" ? ["flag", "hole"] : ["flag"];
}

function describe(
  { state, words }: WalkScreen,
  shown: Shown,
  square: Square,
  hasValues: boolean,
): string {
  const { setting } = shown;
  const ground = groundAt(setting, square);
  const ladder = setting.ladders.find(({ from }) => same(from, square));
  const robots = setting.robots?.find((it) => same(it.square, square));
  return [
    nameOf(setting, square),
    ground !== "open" && text.editor.tools[ground],
    hasValues &&
      ground !== "wall" &&
      describeValue(shown.answer.heatmap, square, numbersOf(state, shown)),
    same(square, setting.start) && words.board?.startsHere,
    same(square, setting.to) && text.editor.tools.target,
    ladder && text.editor.ladderTo(nameOf(setting, ladder.to)),
    robots && text.editor.robotsHere(robots.count),
  ]
    .filter(Boolean)
    .join(", ");
}

/** Picking a square moves the piece or pins the square, as the question has it. Shift always pins. */
export function inputOf(
  screen: WalkScreen,
  shown: Shown,
  hasValues = screen.shows.answer && !screen.held.board,
): BoardInput {
  const { state, update, asking, words } = screen;
  const { setting } = shown;
  return {
    cursor: onBoard(state.cursor, setting),
    home: onBoard(state.pin, setting) ?? setting.start,
    hint: words.board?.keys,
    describe: (square) => describe(screen, shown, square, hasValues),
    point: (cursor) => update({ cursor }),
    pick: (to, { shift, dragging }) =>
      changing(screen, (now) => {
        if (!onBoard(to, settingOf(now.problem))) return {};
        if (shift || !asking.pieces.isMovedByPicking(now)) return { pin: to, watch: undefined };
        const gesture = dragging ? now.gesture : undefined;
        return { gesture, ...drawn({ ...now, gesture }, "start", { from: to, to }, "start") };
      }),
    ...(state.isDrawing ? editInput(screen) : {}),
  };
}

function stepsOf({ state, solver, question }: WalkScreen, shown: Shown): Strip["steps"] {
  const { view, scale } = shown.query;
  const { latest } = solver.need("walkHistory", {
    question: { ...question, k: finiteK(state) },
    view,
    scale,
  });
  const numbers = numbersOf(state, shown);
  const { sides } = shown.setting;
  const write = (value: number, step: number) => {
    if (numbers === "percent") return format.share(value, 0);
    const isCount = typeof numbers === "object" && sides && view !== "survivors";
    if (isCount) return format.whole(value * sides ** step);
    return format.bounded(value, value < 10 ? 2 : 0, numbers === "amount" ? undefined : 1);
  };
  return { history: latest?.query.view === view ? latest.answer : undefined, write };
}

export function walkBoard(screen: WalkScreen, shown: Shown, film: Playing | undefined): Markup {
  const { state, shows, words, held } = screen;
  const { pieces } = screen.asking;
  const { setting, query } = shown;
  const input = inputOf(screen, shown);
  const common = { input, label: words.bare, focus: input.cursor ?? input.home };
  const classes =
    shows.answer &&
    !held.beyond &&
    setting.ask !== "empty" &&
    state.open.includes("chain") &&
    classesOn(screen, shown.query.question);
  const withPins = ({ marks, over }: Layers): Layers => ({
    marks,
    over: (geometry) => [
      classes ? classMarks(geometry, setting, classes) : nothing,
      framed(geometry, setting, state.pin, "pinned"),
      framed(geometry, setting, state.foot, "pinned"),
      over?.(geometry),
    ],
  });

  if (film)
    return picture(setting, {
      ...common,
      focus: undefined,
      hasMargin: screen.asking.hasPaths || setting.canFall,
      ...pieces.onFilm(shown, film),
    });
  if (!shows.answer)
    return picture(setting, { ...common, ...withPins(pieces.bare(screen, shown, input.cursor)) });
  const hasSteps = [setting, screen.setting].every((it) => hasBars(it) && it.ask !== "return");
  return picture(setting, {
    ...common,
    heatmap: shown.answer.heatmap,
    label: words.views[query.view] ?? "",
    legend: words.legends[query.view],
    numbers: numbersOf(state, shown),
    counted: countedIn(query.view),
    only: held.board ? askedSquares(screen, setting, query.view) : undefined,
    steps: hasSteps && !held.board && !screen.heatmap ? stepsOf(screen, shown) : undefined,
    ...withPins(pieces.onHeatmap(screen, shown, input.cursor)),
  });
}

export function walkCaption(screen: WalkScreen, shown: Shown, film: Playing | undefined): Markup {
  const { state, shows, asking, words } = screen;
  if (film) {
    const back = button(text.chance.roll.back, () => screen.update({ watch: undefined }));
    return html`${asking.filmCaption(shown.setting, film)} <span class="invitation actions">${back}</span>`;
  }
  if (state.isDrawing) return editorCaption(screen);
  if (!shows.answer) return words.captions.bare;
  if (!screen.held.beyond) return asking.caption(screen, shown);
  return html`${text.walk.held} ${scaleNote(state, shown)}`;
}
