// Chance happening on the diagram: a hundred walkers, one on film, and one with a real die.

import { cumsum, pairs, range } from "d3-array";
import { html, nothing, svg } from "lit-html";
import type { Markup, View } from "../../core/puzzle.ts";
import { newSeed } from "../../core/seed.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { quoted, rich } from "../../text/rich.ts";
import { button } from "../../widgets/controls.ts";
import { type Arrow, diagram } from "../../widgets/diagram/draw.ts";
import { along, type Layout, type Point, towards } from "../../widgets/diagram/layout.ts";
import { keyed } from "../../widgets/keyed.ts";
import { askClasses } from "../cards/classes.ts";
import {
  facesOf,
  handButtons,
  handTally,
  MOST_SIDES,
  tallied,
} from "../cards/experiment/by-hand.ts";
import { playing } from "../cards/experiment/film.ts";
import { finiteK } from "../cards/state.ts";
import { bareDiagram, canDraw, matrixHeatmap } from "./picture.ts";
import { isACount, isEndless, nameOf, settingOf, stops } from "./setting.ts";
import type { ChainScreen } from "./state.ts";

type Stage = Pick<View, "board" | "caption"> & Partial<Pick<View, "modes" | "beside">>;

/** How many of a crowd stand in each ring of a state, from its rim inwards. */
const RINGS = [38, 34, 28];
const MOST_IN_A_TRAIL = 8;

/** A dot at `to`, which gets there along the arrow that it took. */
function flowing(
  { curves }: Layout<Arrow>,
  step: number[],
  from: Point,
  to: Point,
  radius: number,
): Markup {
  const curve = curves.find(({ arrow }) => arrow.from === step[0] && arrow.to === step[1]);
  const way = curve ? [from, ...[0, 0.25, 0.5, 0.75, 1].map((t) => along(curve.points, t))] : [];
  const style = way.map(([x, y], at) => `--p${at}: ${x - to[0]}px ${y - to[1]}px`).join(";");
  return svg`<circle class="walker" cx=${to[0]} cy=${to[1]} r=${radius} style=${style} />`;
}

function seats({ centres, radius }: Layout<Arrow>, states: Int32Array): Point[] {
  const counts = centres.map(() => 0);
  const seat = RINGS.flatMap((size, ring) =>
    range(size).map((at) => [(2 * Math.PI * at) / size - Math.PI / 2, (1 - 0.145 * ring) * radius]),
  );
  return Array.from(states, (state) =>
    towards(centres[state], ...(seat[counts[state]++] as Point)),
  );
}

export function herdStage(screen: ChainScreen): Stage | undefined {
  const { state, update, solver, question } = screen;
  if (!state.herd || state.seed === undefined || !canDraw(screen.setting)) return undefined;
  const { latest } = solver.need("chainHerd", {
    question: { ...question, k: finiteK(state) },
    seed: state.seed,
  });
  const again = button(text.chance.herd.again, () => update({ seed: newSeed() }));
  const board = () => {
    if (!latest) return nothing;
    const [{ now, before }, { problem, k }] = [latest.answer, latest.query.question];
    const [setting, bare] = [settingOf(problem), bareDiagram(screen, settingOf(problem))];
    const within = (layout: Layout<Arrow>) => {
      const [from, to] = [seats(layout, before), seats(layout, now)];
      const hasMoved = (at: number) =>
        k > 0 && !(before[at] === now[at] && stops(setting) && setting.to.includes(now[at]));
      const dot = (point: Point, at: number) =>
        flowing(
          layout,
          hasMoved(at) ? [before[at], now[at]] : [],
          from[at],
          point,
          0.075 * layout.radius,
        );
      return keyed(`${k} ${state.seed}`, svg`<g class="crowd">${to.map(dot)}</g>`);
    };
    const states = bare.states.map((it, at) => ({
      ...it,
      value: format.whole(now.filter((state) => state === at).length),
    }));
    return diagram({ ...bare, states, within });
  };
  return {
    board,
    caption: html`${text.chain.crowd(finiteK(state))} <span class="actions invitation">${again}</span>`,
  };
}

/** One walker, at the end of its path. */
function onItsWay(screen: ChainScreen, path: number[]): Markup {
  const [{ setting }, step] = [screen, pairs(path).at(-1) ?? []];
  const at = path.at(-1);
  if (!canDraw(setting)) return matrixHeatmap(screen, at ?? 0);
  const top = ({ centres, radius }: Layout<Arrow>, state: number) =>
    towards(centres[state], -Math.PI / 2, 0.62 * radius);
  const within = (layout: Layout<Arrow>) =>
    at === undefined
      ? nothing
      : keyed(
          path.join(),
          flowing(layout, step, top(layout, step[0] ?? at), top(layout, at), 0.26 * layout.radius),
        );
  return diagram({
    ...bareDiagram(screen, setting),
    lit: at ?? 0,
    within,
    isChosen: ({ from, to }) => from === step[0] && to === step[1],
  });
}

function trail({ setting }: ChainScreen, path: number[]): string {
  const names = path.slice(-MOST_IN_A_TRAIL).map((it) => quoted(nameOf(setting, it)));
  return [...(path.length > MOST_IN_A_TRAIL ? ["…"] : []), ...names].join(" → ");
}

export function filmStage(screen: ChainScreen): Stage | undefined {
  const film = playing(screen, 900);
  if (!film) return undefined;
  const [{ step }, path] = [
    film.shots[film.shots.length - 1],
    film.shots.map(({ places }) => places[0]),
  ];
  // The last shot of a long run is many steps after the one before.
  const seen = step < path.length ? path : path.slice(-1);
  const ending = film.fate === "trapped" ? text.chain.trapped : text.chain.over(step);
  const back = button(text.draws.runs.back, () => screen.update({ watch: undefined }));
  return {
    board: () => onItsWay(screen, seen),
    caption: html`${rich(trail(screen, seen))}${film.score === undefined ? "" : `. ${ending}`} <span class="actions invitation">${back}</span>`,
  };
}

/** Missing while the run goes on. A wait that can never end is infinite. */
function scoreOf(screen: ChainScreen, path: number[]): number | undefined {
  const { setting, state } = screen;
  const [at, steps] = [path[path.length - 1], path.length - 1];
  const isThere = setting.to.includes(at);
  if (path.length === 0) return undefined;
  if (isThere && (stops(setting) || (setting.ask === "return" && steps > 0)))
    return isACount(setting) ? steps : 1;
  if (!isEndless(setting, state.k))
    return steps < state.k ? undefined : isACount(setting) ? steps : Number(isThere);
  const found = askClasses(screen).answer;
  const isTrapped =
    found &&
    found.classes[found.of[at]].kind !== "transient" &&
    setting.to.every((it) => found.of[it] !== found.of[at]);
  return isTrapped ? (isACount(setting) ? Infinity : 0) : undefined;
}

function go(screen: ChainScreen, hand: number[], takesBack = false): void {
  screen.update((now) => ({
    hand,
    watch: undefined,
    herd: false,
    byHand: tallied(screen, now, scoreOf(screen, hand), takesBack),
  }));
}

/** A long-run share needs longer runs than anyone would roll. */
export const canRollByHand = ({ setting, state }: ChainScreen): boolean =>
  !(setting.ask === "at" && state.k === Infinity);

export const startByHand = (screen: ChainScreen): void =>
  go(screen, screen.setting.starts.length === 1 ? screen.setting.starts : []);

export function handResults(screen: ChainScreen): Markup {
  // A run may be trapped from its start, so that must be known before it begins.
  if (isEndless(screen.setting, screen.state.k)) askClasses(screen);
  return handTally(screen, isACount(screen.setting));
}

export function handStage(screen: ChainScreen): Stage | undefined {
  const [{ setting, update }, path] = [screen, screen.state.hand];
  if (!path) return undefined;
  const [words, at] = [text.chance.roll, path.at(-1)];
  const isOver = scoreOf(screen, path) !== undefined;
  const arrows = at === undefined || isOver ? [] : setting.arrowsFrom(at);
  const [ends, sides = 0] = [cumsum(arrows, ({ chance }) => chance.ways), arrows[0]?.chance.outOf];
  const choice = (state: number, note: string) =>
    button(`${note}: ${nameOf(setting, state)}`, () => go(screen, [...path, state]));
  const choices =
    at === undefined
      ? setting.starts.map((it) => choice(it, format.localised(setting.weights[it])))
      : arrows.map(({ to, chance }, place) =>
          choice(to, facesOf([ends[place] - chance.ways + 1, ends[place]], sides)),
        );
  const prompt =
    at === undefined
      ? text.chain.pickStart
      : isOver
        ? text.chain.over(path.length - 1)
        : text.chain.roll(sides <= MOST_SIDES ? sides : undefined);
  const canTakeBack = path.length > (setting.starts.length === 1 ? 1 : 0);
  return {
    board: () => onItsWay(screen, path),
    caption: rich([trail(screen, path), prompt].filter(Boolean).join(". ")),
    modes: handButtons(
      isOver,
      () => startByHand(screen),
      canTakeBack ? () => go(screen, path.slice(0, -1), isOver) : undefined,
      () => update({ hand: undefined }),
    ),
    beside: {
      id: "hand",
      title: words.byHand,
      body: () => html`<div id="faces" class="row">${choices}</div>${handResults(screen)}`,
    },
  };
}
