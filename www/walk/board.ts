// What the knight's board and the robots' board share: pointing, picking and the pin.

import { nothing } from "lit-html";
import type { Square } from "#solver";
import type { Markup, Screen } from "../app/puzzle.ts";
import { type Geometry, outline } from "../widgets/board.ts";
import type { BoardInput } from "../widgets/board-input.ts";
import type { Walk } from "./state.ts";

/** The board on screen may be a frame behind the size in the state, so either may lack a square. */
export const onBoard = (square: Square | undefined, n: number): Square | undefined =>
  square && square.x < n && square.y < n ? square : undefined;

/**
 * Picking a square pins it, unless `moves` says that it moves the piece, and what else that changes.
 * Shift always pins.
 */
export function walkInput<State extends Walk>(
  { state, update }: Screen<State>,
  n: number,
  moves: (now: State) => Partial<State> | undefined,
): Omit<BoardInput, "describe"> {
  const change = (to: (now: State) => Partial<Walk>) => update((now) => to(now) as Partial<State>);
  return {
    cursor: onBoard(state.cursor, n),
    home: onBoard(state.pin ?? { x: state.x, y: state.y }, n) ?? { x: 0, y: 0 },
    point: (cursor) => change(() => ({ cursor })),
    pick: (square, { shift }) =>
      change((now) => {
        if (!onBoard(square, now.n)) return {};
        const also = shift ? undefined : moves(now);
        return {
          ...(also ? { ...also, ...square, placed: undefined } : { pin: square }),
          watch: undefined,
        };
      }),
  };
}

export function pinMark(geometry: Geometry, { pin }: Walk): Markup {
  const square = onBoard(pin, geometry.columns);
  return square ? outline(geometry, square, "pinned") : nothing;
}
