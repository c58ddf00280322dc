// The chase's board: the ground, the pieces, and what each mode draws on them.

import { html, nothing, svg } from "lit-html";
import type { ChaseChoice, Square } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { arrow } from "../../widgets/arrow.ts";
import { board, type Geometry } from "../../widgets/board.ts";
import type { BoardInput } from "../../widgets/board-input.ts";
import { textAt } from "../../widgets/text-at.ts";
import { editInput } from "./edit.ts";
import {
  groundOf,
  groundPixels,
  groundSign,
  groundSigns,
  type Overlays,
  overlaysOf,
  SMALLEST_SIGNED_CELL,
} from "./ground.ts";
import { other, PLAYERS, stepFrom } from "./line.ts";
import { goals, isRoomy, pieces, tone, trails } from "./pieces.ts";
import { playInput } from "./play.ts";
import { computerOf, type Scene } from "./scene.ts";
import { faultMarks } from "./shortcut.ts";
import { describeSpread, spreadLegend, spreadMarks } from "./spread.ts";
import { type ChaseScreen, isWall } from "./state.ts";
import { DIRECTIONS, inView, type Viewport, viewportOf } from "./viewport.ts";

/** The steps that are marked as winning or losing. */
function judged({ state, shows }: ChaseScreen, { story, choices }: Scene): ChaseChoice[] {
  return shows.answer && (story?.kind === "play" ? state.hints : state.marks) ? choices : [];
}

function verdicts(choices: ChaseChoice[], { pieces, mover }: Scene, geometry: Geometry): Markup {
  const { x, y, cell, figure } = geometry;
  return choices.map(({ direction, wins }) => {
    const to = stepFrom(pieces[mover], direction);
    if (!inView(geometry, to) || cell < SMALLEST_SIGNED_CELL) return nothing;
    const isTaken = same(to, pieces[other(mover)]);
    const sign = wins ? "M-5 0l3.5 4L5-4.5" : "M-4-4L4 4M4-4L-4 4";
    const word = isRoomy(geometry) && !isTaken ? text.chase.board.verdict(wins) : undefined;
    const radius = Math.min(Math.max(cell * (isTaken ? 0.16 : 0.3), 7), figure.em * 1.05);
    const [dx, dy] = isTaken ? [cell * 0.3, -cell * 0.3] : [0, word ? -radius * 0.5 : 0];
    const kind = wins ? `wins ${tone(mover)}` : "loses";
    const type = Math.min(cell * 0.19, figure.em * 1.3);
    return svg`<g class="verdict ${kind}" data-square="${to.x},${to.y}"
      transform="translate(${x(to.x) + dx} ${y(to.y) + dy})">
      <circle r=${radius} /><path d=${sign} transform="scale(${radius / 10})" />
      ${word && textAt(0, radius * 1.75, word, undefined, type)}
    </g>`;
  });
}

/** Arrows for the steps that may come next, with no word on which are good. */
function options({ state, shows }: ChaseScreen, scene: Scene, geometry: Geometry): Markup {
  const { pieces, mover, board, choices, game } = scene;
  const from = pieces[mover];
  const steps = game ? choices.map(({ direction }) => direction) : DIRECTIONS;
  const isWanted = game ? !(state.hints && shows.answer) : !shows.previous && state.mode !== "edit";
  if (!isWanted || geometry.cell < SMALLEST_SIGNED_CELL || !inView(geometry, from)) return nothing;
  const isOpen = (to: Square) => inView(geometry, to) && !isWall(board, to);
  const beyond = (to: Square) => ({
    x: to.x + (to.x - from.x) * 0.4,
    y: to.y + (to.y - from.y) * 0.4,
  });
  const targets = steps.map((direction) => stepFrom(from, direction)).filter(isOpen);
  return targets.map((to) => arrow(geometry, from, beyond(to), `option ${tone(mover)}`, 0.42));
}

function legend({ paths, halfway }: Overlays, geometry: Geometry): Markup {
  const { left, top, width, height, figure } = geometry;
  const { em } = figure;
  const keys = [...(halfway ? ["halfway" as const] : []), ...(paths ? ["path" as const] : [])];
  return keys.map((ground, index) => {
    const [x, y] = geometry.hasLegendBelow
      ? [left + index * 7.5 * em, top + height + 1.9 * em]
      : [left + width + 0.7 * em, top + index * 1.8 * em];
    return svg`<g class="legend">
      <rect class="swatch ${ground}" x=${x} y=${y} width=${1.2 * em} height=${1.2 * em} />
      <path class="ground-sign" d=${groundSign(ground, x, y + 1.2 * em, 1.8 * em)} />
      ${textAt(x + 1.6 * em, y + 0.6 * em, text.chase.board.keys[ground], "start")}
    </g>`;
  });
}

function describe(screen: ChaseScreen, scene: Scene, square: Square): string {
  const words = text.chase.board;
  const { pieces, mover, board } = scene;
  const isHere = (at: Square) => same(at, square);
  const choice = judged(screen, scene).find(({ direction }) =>
    isHere(stepFrom(pieces[mover], direction)),
  );
  return [
    format.place(square),
    words.grounds[groundOf(scene, overlaysOf(screen, scene), square)],
    ...PLAYERS.filter((player) => isHere(pieces[player]) && scene.story?.kind !== "chance").map(
      words.here,
    ),
    isHere(board.b) && words.goal("A"),
    isHere(board.a) && words.goal("B"),
    choice && words.stepHere(mover, choice.wins),
    ...describeSpread(scene, square),
  ]
    .filter(Boolean)
    .join(", ");
}

function input(screen: ChaseScreen, scene: Scene, view: Viewport): BoardInput {
  const { state, update } = screen;
  const { width, height } = scene.board;
  const looking: BoardInput = {
    cursor: state.cursor && inView(view, state.cursor) ? state.cursor : undefined,
    home: scene.pieces[state.zoom ? state.follow : scene.mover],
    extent: { columns: width, rows: height },
    hint: text.chase.board.lookKeys,
    point: (cursor) =>
      update(cursor && !inView(view, cursor) ? { cursor, centre: cursor } : { cursor }),
    pick: (centre, { dragging }) => state.zoom && !dragging && update({ centre }),
    describe: (square) => describe(screen, scene, square),
  };
  if (state.mode === "edit") return { ...looking, ...editInput(screen) };
  return state.mode === "play" ? { ...looking, ...playInput(screen, scene, looking) } : looking;
}

export function chaseBoard(screen: ChaseScreen, scene: Scene): Markup {
  const { state } = screen;
  const view = viewportOf(state, scene);
  const overlays = overlaysOf(screen, scene);
  const isSpread = scene.story?.kind === "chance";
  const replying = scene.game && state.turn === undefined ? computerOf(state) : undefined;
  // The first answer is usually a frame away, and a huge board is too slow to paint twice.
  const isAwaited = !scene.solved && scene.progress === undefined && scene.failure === undefined;
  const figure = board({
    ...view,
    pixels: isAwaited ? undefined : groundPixels(scene, overlays, view),
    label: text.chase.board.label(scene.board.width, scene.board.height),
    aside: { right: 7.5, below: isSpread ? 5.2 : 1.8 },
    input: input(screen, scene, view),
    under: (geometry) => groundSigns(scene, overlays, geometry),
    over: (geometry) => [
      legend(overlays, geometry),
      isSpread
        ? [spreadMarks(scene, geometry), goals(scene, geometry), spreadLegend(scene, geometry)]
        : [
            trails(scene, geometry),
            goals(scene, geometry),
            options(screen, scene, geometry),
            pieces(scene, geometry, replying),
            verdicts(judged(screen, scene), scene, geometry),
            faultMarks(scene, geometry),
          ],
    ],
  });
  return html`<div class="chase">${figure}</div>`;
}
