// A small chain as a state diagram: its states round a circle, and an arrow for each move.

import { html, nothing, svg } from "lit-html";
import type { Matrix } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { placer } from "../../widgets/apart.ts";
import { type FigureSize, sized } from "../../widgets/sized.ts";
import { textAt } from "../../widgets/text-at.ts";
import type { Subject } from "./subject.ts";

/** With more arrows than this, only those of one state have their chances. */
const MOST_LABELLED = 16;

type Point = [number, number];

const towards = ([x, y]: Point, turn: number, far: number): Point => [
  x + far * Math.cos(turn),
  y + far * Math.sin(turn),
];
const bearing = (from: Point, to: Point): number => Math.atan2(to[1] - from[1], to[0] - from[0]);

function figure(
  { nameOf, lit }: Subject,
  { states, fractions = [] }: Matrix,
  size: FigureSize,
): Markup {
  const { width, height, em } = size;
  const radius = Math.min(2.1 * em, (0.95 * height) / (states.length * 0.9 + 3));
  const centre: Point = [width / 2, height / 2];
  const margin = radius + 2.6 * em;
  const places = states.map((_, at): Point => {
    const turn = Math.PI * (1 + (2 * at) / states.length);
    const across = Math.min(width / 2 - margin - em, height);
    return [
      centre[0] + across * Math.cos(turn),
      centre[1] + (height / 2 - margin) * Math.sin(turn),
    ];
  });
  const moves = fractions.flatMap((row, from) => row.map((chance, to) => ({ from, to, chance })));
  const possible = moves.filter(({ chance }) => chance !== "0");

  const place = placer(1.1 * em);
  const arrow = ({ from, to, chance }: (typeof moves)[number]) => {
    const [one, other] = [places[from], places[to]];
    const isLoop = from === to;
    const turn = isLoop ? bearing(centre, one) : bearing(one, other);
    // Each arrow bends to its own left, so that a move and its reverse lie apart.
    const start = towards(one, turn - (isLoop ? 0.45 : 0.3), radius);
    const end = towards(other, isLoop ? turn + 0.45 : turn + Math.PI + 0.3, radius + 1);
    const middle: Point = [(start[0] + end[0]) / 2, (start[1] + end[1]) / 2];
    const [side, bend] = isLoop ? [turn, 1.5 * em] : [turn - Math.PI / 2, 0.7 * em];
    const pulls = isLoop
      ? [towards(start, turn - 0.5, 2.2 * em), towards(end, turn + 0.5, 2.2 * em)]
      : [towards(middle, side, bend / 0.75), towards(middle, side, bend / 0.75)];
    const barb = (by: number) => towards(end, bearing(end, pulls[1]) + by, 0.6 * em);
    const isLit = states[from] === lit;
    // Labels keep towards their arrows' tails, away from the middle where arrows cross.
    const nearer = isLoop
      ? middle
      : towards(middle, turn, -0.15 * Math.hypot(end[0] - start[0], end[1] - start[1]));
    const spots = [0, 1, -1, 2, -2, 3].map((by) => {
      const [x, y] = towards(
        towards(nearer, turn, by * em),
        side,
        bend + (isLoop ? 0.9 : 0.5) * em,
      );
      return { x, y, width: (0.62 * chance.length + 0.3) * em };
    });
    const at = (isLit || possible.length <= MOST_LABELLED) && place(spots);
    return svg`<g class="arc ${isLit || possible.length <= MOST_LABELLED ? "own" : ""} ${isLit ? "lit" : ""}">
      <path d="M${start}C${pulls[0]} ${pulls[1]} ${end}M${barb(0.45)}L${end}L${barb(-0.45)}" />
      ${at ? textAt(at.x, at.y, format.localised(chance)) : nothing}
    </g>`;
  };
  const node = (state: number, at: number) => {
    const letters = [...nameOf(state)];
    const name = letters.length > 8 ? `${letters.slice(0, 7).join("")}…` : letters.join("");
    const type = Math.min(1.1 * em, (3.2 * radius) / Math.min(letters.length, 8));
    return svg`<circle class="state ${state === lit ? "lit" : ""}" cx=${places[at][0]} cy=${places[at][1]} r=${radius} />
      ${textAt(...places[at], name, "on-page", type)}`;
  };
  return html`
    <svg width=${width} height=${height} role="img" aria-label=${text.end.chain.diagram}>
      ${states.map(node)}${possible.map(arrow)}
    </svg>`;
}

/** Nothing for a chain of more than `most` states. `matrix` is P. */
export function diagram(subject: Subject, matrix: Matrix, most: number): Markup {
  const count = matrix.states.length;
  if (count > most) return nothing;
  const height = count < 3 ? 7 : Math.min(24, 13 + count);
  return html`
    <div class="figure diagram" style="height: ${height}rem">
      ${sized((size) => figure(subject, matrix, size))}
    </div>`;
}
