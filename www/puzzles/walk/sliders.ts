// The sliders for k and for the board's size.

import { limit, type Quantity, readWhole } from "#solver";
import type { Slider } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import type { WalkScreen } from "./asking.ts";
import { inside } from "./state.ts";

/** The sliders' ends, until a larger value is typed. */
const FIRST_SIZES = 32;
const FIRST_STEPS = 100;

function range(quantity: Quantity, max: number): Pick<Slider, "min" | "max" | "limit" | "read"> {
  const { min, max: most } = limit(quantity);
  return { min, max, limit: most, read: (typed) => readWhole(typed, quantity) };
}

export const stepSlider = ({ state, update, asking }: WalkScreen, quantity: Quantity): Slider => ({
  ...range(quantity, FIRST_STEPS),
  label: asking.words().slider,
  value: state.k,
  set: (k) => update({ k, watch: undefined }),
});

export const sizeSlider = ({ state, update }: WalkScreen, quantity: Quantity): Slider => ({
  ...range(quantity, FIRST_SIZES),
  label: text.shell.boardSize,
  value: state.n,
  set: (n) =>
    update((now) => ({
      n,
      ...inside(now.placed ?? now, n),
      placed: now.placed ?? { x: now.x, y: now.y },
      pin: now.pin && inside(now.pin, n),
      cursor: undefined,
      watch: undefined,
    })),
});
