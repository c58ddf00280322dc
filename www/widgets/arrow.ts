import { svg } from "lit-html";
import type { Square } from "#solver";
import type { Markup } from "../core/puzzle.ts";
import type { Geometry } from "./board.ts";

/** An arrow between the centres of two squares, stopping short of both by `gap` of a square. */
export function arrow(
  { x, y, cell }: Geometry,
  from: Square,
  to: Square,
  kind: string,
  gap = 0.3,
): Markup {
  const [dx, dy] = [x(to.x) - x(from.x), y(to.y) - y(from.y)];
  const [tail, tip] = [gap * cell, Math.hypot(dx, dy) - gap * cell];
  const barb = Math.min(9, cell / 5);
  const path = `M${tail} 0H${tip}m${-barb} ${-barb / 1.6}L${tip} 0l${-barb} ${barb / 1.6}`;
  const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
  const placing = `translate(${x(from.x)} ${y(from.y)}) rotate(${turn})`;
  return svg`<g class="arrow ${kind}" transform=${placing}>
    <path class="halo" d=${path} /><path class="line" d=${path} />
  </g>`;
}
