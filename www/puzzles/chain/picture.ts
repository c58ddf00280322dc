// The chain's pictures: its diagram, every step so far, and its table.

import { html, nothing } from "lit-html";
import type { Square } from "#solver";
import { valueAt } from "../../core/grid.ts";
import type { Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { type Diagram, diagram, type State } from "../../widgets/diagram/draw.ts";
import { stateButtons } from "../../widgets/diagram/input.ts";
import { colourAt, describeValue, ink, type Numbers } from "../../widgets/heatmap.ts";
import { strip } from "../../widgets/strip.ts";
import { matrixPicture } from "../cards/matrix.ts";
import { finiteK } from "../cards/state.ts";
import { join, move, placesOf, removeState, withParams } from "./change.ts";
import { arrowOf } from "./question.ts";
import { isACount, labelOf, MOST_DRAWN, MOST_TYPED, nameOf, type Setting } from "./setting.ts";
import type { ChainScreen, Picture, Shown } from "./state.ts";
import { typedTable } from "./table.ts";

export const canDraw = ({ states }: Setting): boolean => states.length <= MOST_TYPED;

export function pictureOf({ state: { picture }, setting }: ChainScreen): Picture {
  if (picture && (picture !== "diagram" || canDraw(setting))) return picture;
  return setting.states.length <= MOST_DRAWN ? "diagram" : "table";
}

export function numbersOf(
  { state }: ChainScreen,
  { query, setting }: Shown,
): Exclude<Numbers, object> {
  if (query.view === "survival" && isACount(setting)) return "amount";
  return state.numbers === "decimal" ? "decimal" : "percent";
}

/** The state that is pointed at, or else the one that is pinned, or else the start. */
export function litOf({ state }: ChainScreen, { states, starts }: Setting): number {
  return (
    [state.cursor, state.chosen, state.pin].find((it) => it !== undefined && it < states.length) ??
    starts[0]
  );
}

/** With nothing on its states but their names. */
export const bareDiagram = (screen: ChainScreen, setting: Setting): Diagram => ({
  label: text.end.chain.diagram,
  states: setting.states.map((it) => ({
    name: nameOf(setting, it),
    isTarget: setting.to.includes(it),
  })),
  places: placesOf(screen.state, setting),
  arrows: setting.states.flatMap((from) =>
    setting.arrowsFrom(from).map((it) => ({
      from,
      to: it.to,
      label: labelOf(it),
      chance: it.chance.ways / it.chance.outOf,
    })),
  ),
  lit: litOf(screen, setting),
});

function heatOf(screen: ChainScreen, shown: Shown, x: number): Partial<State> {
  const [{ heatmap }, numbers] = [shown.frame, numbersOf(screen, shown)];
  const value = valueAt(heatmap, { x, y: 0 });
  const plain = format.toNumber(value) || Math.sign(value.mantissa) * 1e-9;
  const places = shown.setting.states.length > 6 ? 0 : 1;
  const writers = {
    amount: () => format.amount(value, places + 1),
    decimal: () => format.bounded(plain, places + 2, 1),
    percent: () => format.share(plain, places),
  };
  const isBlank = ink(heatmap.pixels, x) === "on-hatch";
  return {
    value: writers[numbers](),
    ...(!isBlank && { fill: colourAt(heatmap.pixels, x), ink: ink(heatmap.pixels, x) }),
  };
}

function describe(screen: ChainScreen, shown: Shown, x: number): string {
  const [{ setting, frame }, words] = [shown, text.chain.menus];
  const arrows = setting
    .arrowsFrom(x)
    .slice(0, MOST_DRAWN)
    .map((it) => `→ ${nameOf(setting, it.to)} ${labelOf(it)}`);
  return [
    nameOf(setting, x),
    screen.shows.answer && describeValue(frame.heatmap, { x, y: 0 }, numbersOf(screen, shown)),
    setting.starts.includes(x) && words.start,
    setting.to.includes(x) && words.to,
    ...arrows,
  ]
    .filter(Boolean)
    .join(", ");
}

function heatedDiagram(screen: ChainScreen, shown: Shown): Markup {
  const { state, update, shows } = screen;
  const [bare, arrow] = [bareDiagram(screen, shown.setting), arrowOf(screen)];
  const input = {
    ...{ places: bare.places, chosen: state.chosen, pull: state.pull, hint: text.chain.keys },
    describe: (it: number) => describe(screen, shown, it),
    setPull: (pull: typeof state.pull) => update({ pull }),
    pick: (it: number) => update({ chosen: it === state.chosen ? undefined : it }),
    join: join.bind(undefined, screen),
    move: move.bind(undefined, screen),
    remove: removeState.bind(undefined, screen),
  };
  return diagram({
    ...bare,
    lit: state.chosen ?? state.arrow?.[0] ?? bare.lit,
    states: bare.states.map((it, at) => ({
      ...it,
      ...(shows.answer && heatOf(screen, shown, at)),
    })),
    isChosen: ({ from, to }) => state.arrow !== undefined && from === arrow[0] && to === arrow[1],
    choose: ({ from, to }) => join(screen, from, to),
    controls: (layout, size) => stateButtons(input, layout, size),
  });
}

/** The states in a row under their bars, and perhaps every step so far under those. */
function bars(screen: ChainScreen, shown: Shown, hasSteps: boolean): Markup {
  const { state, update, solver, shows } = screen;
  const [{ setting, query, frame }, numbers] = [shown, numbersOf(screen, shown)];
  const problem =
    screen.setting.ask === "return"
      ? withParams(state.problem, { ask: "at", to: "0" })
      : state.problem;
  const question = { problem, k: finiteK(state) };
  const history = () => solver.need("chainHistory", { ...query, question }).latest?.answer;
  const write = (value: number) =>
    numbers === "percent" ? format.share(value, 0) : format.bounded(value, value < 10 ? 2 : 0);
  const at = (x: number) => ({ x, y: 0 });
  return strip({
    ...{ length: setting.states.length, label: text.chain.pictures.steps, numbers },
    nameOf: (x) => nameOf(setting, x),
    heatmap: shows.answer ? frame.heatmap : undefined,
    steps: hasSteps && shows.answer && !screen.heatmap ? { history: history(), write } : undefined,
    input: {
      cursor:
        state.cursor === undefined || state.cursor >= setting.states.length
          ? undefined
          : at(state.cursor),
      home: at(litOf(screen, setting)),
      hint: text.chain.table.keys,
      point: (square?: Square) => update({ cursor: square?.x }),
      pick: ({ x }) => update({ chosen: x }),
      describe: ({ x }) => describe(screen, shown, x),
    },
  });
}

/** A tap on an entry puts it on the slider. */
export function matrixHeatmap(screen: ChainScreen, lit: number): Markup {
  const { solver, question, setting, update } = screen;
  const matrix = solver
    .scope("picture")
    .need("chainMatrix", { question: { ...question, k: 0 }, power: false }).latest?.answer;
  const subject = {
    lit,
    nameOf: (it: number) => nameOf(setting, it),
    point: (cursor?: number) => update({ cursor }),
  };
  return matrix
    ? matrixPicture(subject, matrix, (from, to) => update({ arrow: [from, to], slid: undefined }))
    : nothing;
}

export function chainPicture(screen: ChainScreen, shown: Shown): Markup {
  const [{ state, setting }, picture] = [screen, pictureOf(screen)];
  if (picture === "diagram") return canDraw(shown.setting) ? heatedDiagram(screen, shown) : nothing;
  if (picture === "steps") return bars(screen, shown, true);
  if (state.table || setting.states.length <= MOST_DRAWN) return typedTable(screen);
  const lit = state.cursor ?? state.arrow?.[0] ?? litOf(screen, setting);
  return html`<div class="large-chain">${matrixHeatmap(screen, lit)}${bars(screen, shown, false)}</div>`;
}
