// The part of a large board that is in view, and the buttons that choose it.

import { html, nothing } from "lit-html";
import type { Square } from "#solver";
import type { Card } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { button, toggle } from "../../widgets/controls.ts";
import { PLAYERS, stepFrom } from "./line.ts";
import type { Scene } from "./scene.ts";
import { type ChaseScreen, type ChaseState, sideOf } from "./state.ts";

export interface Viewport {
  origin: Square;
  columns: number;
  rows: number;
}

/** How many squares across each level of zoom shows. */
const LEVELS = [12, 24, 64, 256];
export const ARROW_SIGNS = { l: "←", u: "↑", d: "↓", r: "→" } as const;
export const DIRECTIONS = ["l", "u", "d", "r"] as const;

export function viewportOf(
  { zoom, centre, follow }: ChaseState,
  { board, pieces }: Scene,
): Viewport {
  const span = zoom ?? sideOf(board);
  const [columns, rows] = [Math.min(span, board.width), Math.min(span, board.height)];
  const focus = centre ?? pieces[follow];
  // The view moves in strides, so that a piece is seen to move and the board to stand still.
  const stride = centre ? 1 : Math.ceil(span / 3);
  const first = (at: number, count: number, room: number) =>
    Math.max(0, Math.min(room - count, Math.round(at / stride) * stride - (count >> 1)));
  const origin = { x: first(focus.x, columns, board.width), y: first(focus.y, rows, board.height) };
  return { origin, columns, rows };
}

export const inView = ({ origin, columns, rows }: Viewport, { x, y }: Square): boolean =>
  x >= origin.x && x < origin.x + columns && y >= origin.y && y < origin.y + rows;

/** In pixels: marks that are closer than this look like one. */
const GRAIN = 2.5;

/**
 * A filter for the squares of a layer. It passes those in view, but only one to a spot of the
 * screen, since a maze's layer can hold many thousands.
 */
export function worthDrawing(view: Viewport & { cell: number }): (square: Square) => boolean {
  const across = Math.ceil(GRAIN / view.cell);
  const taken = new Set<number>();
  return (square) => {
    const spot = Math.floor(square.x / across) * 0x10000 + Math.floor(square.y / across);
    if (!inView(view, square) || taken.has(spot)) return false;
    taken.add(spot);
    return true;
  };
}

export function viewCard({ state, update }: ChaseScreen, scene: Scene): Card | undefined {
  const words = text.chase.view;
  const side = sideOf(scene.board);
  const span = Math.min(state.zoom ?? side, side);
  if (side <= LEVELS[0] && span === side) return undefined;
  const closer = LEVELS.filter((level) => level < span).at(-1);
  const wider = LEVELS.find((level) => level > span && level < side);
  const { origin, columns, rows } = viewportOf(state, scene);

  const pan = (direction: keyof typeof ARROW_SIGNS) => {
    const by = stepFrom({ x: 0, y: 0 }, direction);
    const half = (first: number, count: number, way: number) => first + (count >> 1) * (1 + way);
    const centre = { x: half(origin.x, columns, by.x), y: half(origin.y, rows, by.y) };
    return html`<button aria-label=${words.pan[direction]}
      @click=${() => update({ centre })}>${ARROW_SIGNS[direction]}</button>`;
  };
  const follow = PLAYERS.map((player) =>
    toggle(words.follow(player), !state.centre && state.follow === player, () =>
      update({ follow: player, centre: undefined }),
    ),
  );
  const actions = [
    button(words.zoomIn, () => update({ zoom: closer }), { idle: !closer }),
    button(words.zoomOut, () => update({ zoom: wider }), { idle: span === side }),
  ];
  const body = () =>
    span < side ? html`<div class="row">${follow}${DIRECTIONS.map(pan)}</div>` : nothing;
  return { id: "chase-view", title: words.title, actions, body };
}
