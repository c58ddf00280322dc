// A button over each state of a diagram, for mouse, touch and keys.

import { html, nothing } from "lit-html";
import type { Markup } from "../../core/puzzle.ts";
import type { FigureSize } from "../sized.ts";
import { distance, type Layout, type Link, type Point } from "./layout.ts";

/** A state that is being dragged, and where the pointer is, in pixels. */
export interface Pull {
  from: number;
  at: Point;
}

export interface DiagramInput {
  places: Point[];
  chosen: number | undefined;
  pull: Pull | undefined;
  hint: string;
  describe(state: number): string;
  setPull(pull: Pull | undefined): void;
  /** A tap or Enter. */
  pick(state: number): void;
  /** A drag that ends on another state, and one that ends anywhere else. */
  join(from: number, to: number): void;
  move(state: number, place: Point): void;
  remove(state: number): void;
}

/** A press that strays less than so many pixels is a tap. */
const SLACK = 8;
const NUDGES: Record<string, Point> = {
  ArrowLeft: [-5, 0],
  ArrowRight: [5, 0],
  ArrowUp: [0, -5],
  ArrowDown: [0, 5],
};

// There is one pointer, however many diagrams there are.
let pressed: Point | undefined;
let hasDragged = false;

export function stateButtons(
  input: DiagramInput,
  { centres, radius, placeOf }: Layout<Link>,
  size: FigureSize,
): Markup {
  const under = (at: Point) => centres.findIndex((it) => distance(it, at) < 1.2 * radius);
  const button = ([x, y]: Point, state: number) => {
    const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
      const box = ((currentTarget as Element).parentElement as Element).getBoundingClientRect();
      return [clientX - box.left, clientY - box.top];
    };
    const down = (event: PointerEvent) => {
      [pressed, hasDragged] = [pointOf(event), false];
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    };
    const drag = (event: PointerEvent) => {
      hasDragged ||= pressed !== undefined && distance(pressed, pointOf(event)) > SLACK;
      if (pressed && hasDragged) input.setPull({ from: state, at: pointOf(event) });
    };
    const up = (event: PointerEvent) => {
      const [to, isDrop] = [
        under(pointOf(event)),
        pressed && hasDragged && event.type === "pointerup",
      ];
      pressed = undefined;
      input.setPull(undefined);
      if (isDrop && to >= 0 && to !== state) input.join(state, to);
      else if (isDrop) input.move(state, placeOf(pointOf(event)));
    };
    const key = (event: KeyboardEvent) => {
      const [by, place] = [event.shiftKey ? NUDGES[event.key] : undefined, input.places[state]];
      if (by)
        input.move(
          state,
          by.map((it, axis) => Math.max(0, Math.min(100, place[axis] + it))) as Point,
        );
      else if (event.key === "Delete" || event.key === "Backspace") input.remove(state);
      else return;
      event.preventDefault();
    };
    return html`<button class="handle" style="left: ${x}px; top: ${y}px; width: ${2 * radius}px; height: ${2 * radius}px"
      data-state=${state} aria-label=${input.describe(state)} aria-description=${input.hint} aria-pressed=${state === input.chosen}
      @pointerdown=${down} @pointermove=${drag} @pointerup=${up} @pointercancel=${up} @keydown=${key}
      @click=${({ detail }: MouseEvent) => (detail > 0 && hasDragged) || input.pick(state)}></button>`;
  };
  // Over another state, the drag is an arrow to it. Anywhere else, it is the state on its way.
  const ghost = ({ from, at }: Pull) => {
    const isJoining = under(at) >= 0 && under(at) !== from;
    const [x, y] = isJoining ? centres[under(at)] : at;
    return html`<svg class="pull ${isJoining ? "joining" : ""}" width=${size.width} height=${size.height} aria-hidden="true">
      <path d="M${centres[from]}L${x} ${y}" /><circle cx=${x} cy=${y} r=${radius + 3} /></svg>`;
  };
  return [
    centres.map(button),
    input.pull && centres[input.pull.from] ? ghost(input.pull) : nothing,
  ];
}
