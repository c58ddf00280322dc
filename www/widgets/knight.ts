import { svg } from "lit-html";
import type { Markup } from "../core/puzzle.ts";

/** A horse's head in a box from −10 to 10. */
const HEAD =
  "M-6 9.5h14v-2.5h-1C8.5-1 6.5-6.5 1-7.5L-.5-10l-1.5 2.5-2-1.5v3L-9 1l1.5 2.5 2.5-.5L-1 0C-1 3-4.5 4-4.5 7H-6z";

export const knight = (x: number, y: number, size: number): Markup => svg`
  <g class="knight" transform="translate(${x} ${y}) scale(${size / 20})">
    <path d=${HEAD} /><circle cx="-2.8" cy="-3.6" r="0.9" />
  </g>`;
