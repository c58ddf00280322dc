// The pieces, each in a box from −10 to 10.

import { svg } from "lit-html";
import type { Piece } from "#solver";
import type { Markup } from "../../core/puzzle.ts";

const ring = (radius: number) =>
  `M${radius} 0A${radius} ${radius} 0 0 0 ${-radius} 0A${radius} ${radius} 0 0 0 ${radius} 0z`;

const SHAPES: Record<Piece | "counter" | "robot", string> = {
  knight:
    "M-6 9.5h14v-2.5h-1C8.5-1 6.5-6.5 1-7.5L-.5-10l-1.5 2.5-2-1.5v3L-9 1l1.5 2.5 2.5-.5L-1 0C-1 3-4.5 4-4.5 7H-6zM-3.2-3.6h.8",
  king: "M-6 9.5H6V7H4.5l3-7.5C8-4 3-5 1.3-2v-3.3h2.2v-2.5H1.3V-10h-2.6v2.2h-2.2v2.5h2.2V-2C-3-5-8-4-7.5-.5l3 7.5H-6z",
  queen: "M-6 9.5H6V7H5L9.5-6 4.2 0 4-9 0-1-4-9-4.2 0-9.5-6-5 7h-1z",
  rook: "M-7 9.5H7V7H5L4-3l2.5-2v-4H3.7v2H1.4v-2h-2.8v2h-2.3v-2h-2.8v4L-4-3-5 7h-2z",
  bishop: "M-6.5 9.5h13V7H3V4.5C7 2 6-3 1.2-6.5a1.9 1.9 0 1 0-2.4 0C-6-3-7 2-3 4.5V7h-3.5zM3-4 0 0",
  step: "M0-10l4 4H2v4h4v-2l4 4-4 4V2H2v4h2l-4 4-4-4h2V2h-4v2l-4-4 4-4v2h4v-4h-2z",
  robot:
    "M-7-5H7v4h2.5v5H7v4H-7V4h-2.5v-5H-7zM0-5v-3m-1.5-1a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0M-4.5-1.5h2.5v2.5h-2.5zM2-1.5h2.5v2.5H2zM-3 4.5h6",
  counter: ring(8.5) + ring(4.5),
};

/** Without a piece, it is a plain counter. */
export const drawing = (piece: Piece | "robot" | undefined, x = 0, y = 0, size = 20): Markup => svg`
  <path class="figurine ${piece ?? "counter"}" d=${SHAPES[piece ?? "counter"]}
    transform="translate(${x} ${y}) scale(${size / 20})" />`;
