// Turns mouse, touch and keys on a board into two things: pointing at a square, and picking it.

import type { Square } from "#solver";
import { same } from "../core/same.ts";

export interface BoardInput {
  /** The square under the pointer or the keyboard's cursor. */
  cursor: Square | undefined;
  /** Where the keyboard's cursor starts. */
  home: Square;
  point(square: Square | undefined): void;
  /** A click, a tap or Enter; then, with `dragging`, each further square of a drag. */
  pick(square: Square, how: { dragging: boolean; shift: boolean }): void;
  /** What a screen reader says of a square. */
  describe(square: Square): string;
  /** Tells a screen reader of the keys, if they are not just the arrows and Enter. */
  hint?: string;
  /** Gets each key first. Returns true if it used it. */
  key?(event: KeyboardEvent): boolean;
  /** For a window on a larger board: the size of the whole, which the cursor may roam. */
  extent?: { columns: number; rows: number };
  /** A finger drags instead of scrolling the page. */
  paints?: boolean;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

// There is one pointer and one focus, however many boards there are.
let dragged: Square | undefined;
let usingKeyboard = false;

const clamp = (value: number, count: number) => Math.max(0, Math.min(count - 1, value));

export function boardListeners(
  input: BoardInput,
  { columns, rows, origin }: { columns: number; rows: number; origin: Square },
) {
  function squareAt({ clientX, clientY, currentTarget }: PointerEvent): Square {
    const box = (currentTarget as Element).getBoundingClientRect();
    return {
      x: origin.x + clamp(Math.floor(((clientX - box.left) / box.width) * columns), columns),
      y: origin.y + clamp(Math.floor(((box.bottom - clientY) / box.height) * rows), rows),
    };
  }

  function pick(event: PointerEvent, dragging: boolean): void {
    dragged = squareAt(event);
    input.point(dragged);
    input.pick(dragged, { dragging, shift: event.shiftKey });
  }

  /** Until it lifts, a finger may be starting to scroll. */
  const waitsForLift = (event: PointerEvent) => event.pointerType === "touch" && !input.paints;

  return {
    byKeyboard: () => usingKeyboard,
    down(event: PointerEvent) {
      usingKeyboard = false;
      if (event.button !== 0 || waitsForLift(event)) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      pick(event, false);
    },
    move(event: PointerEvent) {
      if (waitsForLift(event)) return;
      const square = squareAt(event);
      if (dragged && !same(square, dragged)) pick(event, true);
      else if (!same(square, input.cursor)) input.point(square);
      usingKeyboard = false;
    },
    up(event: PointerEvent) {
      if (waitsForLift(event)) pick(event, false);
      dragged = undefined;
    },
    leave(event: PointerEvent) {
      dragged = undefined;
      if (event.pointerType !== "touch") input.point(undefined);
    },
    focus({ currentTarget }: FocusEvent) {
      usingKeyboard = (currentTarget as Element).matches(":focus-visible");
      if (usingKeyboard) input.point(input.cursor ?? input.home);
    },
    blur: () => input.point(undefined),
    key(event: KeyboardEvent) {
      if (input.key?.(event)) return event.preventDefault();
      const arrow = ARROWS[event.key];
      const picks = event.key === "Enter" || event.key === " ";
      if ((!arrow && !picks) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      usingKeyboard = true;
      const from = input.cursor ?? input.home;
      if (!arrow) return input.pick(from, { dragging: false, shift: event.shiftKey });
      const [extent, stride] = [input.extent ?? { columns, rows }, event.shiftKey ? 10 : 1];
      // Keys can come faster than drawings, so the next one starts from here.
      input.cursor = {
        x: clamp(from.x + stride * arrow[0], extent.columns),
        y: clamp(from.y + stride * arrow[1], extent.rows),
      };
      input.point(input.cursor);
    },
  };
}
