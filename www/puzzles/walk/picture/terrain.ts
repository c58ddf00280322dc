// Walls, holes, flags and ladders, drawn over a board of any kind.

import { range } from "d3-array";
import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Ground, Ladder, Square } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import type { Geometry } from "../../../widgets/board.ts";
import { textAt } from "../../../widgets/text-at.ts";
import { groundAt, onBoard, type Setting } from "../setting.ts";
import { shownAt, squareShown } from "./fold.ts";

/** Below this many pixels a square is only a colour, with no drawing on it. */
const SMALLEST_DRAWN = 9;

/** A shape in a box from −1 to 1, as a path at a centre and a size. */
type Shape = (x: number, y: number, r: number) => string;

const hole: Shape = (x, y, r) =>
  `M${x - r} ${y}a${r} ${0.78 * r} 0 0 0 ${2 * r} 0a${r} ${0.78 * r} 0 0 0 ${-2 * r} 0z`;
const flag: Shape = (x, y, r) =>
  `M${x - 0.55 * r} ${y + r}v${-2 * r}l${1.5 * r} ${0.55 * r}l${-1.5 * r} ${0.55 * r}`;

function ladder(setting: Setting, geometry: Geometry, { from, to }: Ladder): Markup {
  const [start, end] = [from, to].map((square) => shownAt(setting, square));
  const [x, y] = [geometry.x(start.x), geometry.y(start.y)];
  const [dx, dy] = [geometry.x(end.x) - x, geometry.y(end.y) - y];
  const cell = Math.max(geometry.cell, 14);
  const [tail, length, half] = [cell * 0.27, Math.hypot(dx, dy) - cell * 0.27, cell * 0.075];
  const head = `M${length - 2.4 * half} ${-2 * half}L${length} 0l${-2.4 * half} ${2 * half}`;
  // One that leads back is a chute, and has no rungs.
  const isChute = to.y < from.y || (to.y === from.y && to.x < from.x);
  const rungs = range(tail + half, length - 3 * half, 2.6 * half).map(
    (at) => `M${at} ${-half}v${2 * half}`,
  );
  const bend = Math.min(cell * 0.6, (length - tail) / 3);
  const path = isChute
    ? `M${tail} 0Q${(tail + length) / 2} ${bend} ${length - half} 0H${length}${head}`
    : `M${tail} ${-half}H${length - 1.2 * half}M${tail} ${half}H${length - 1.2 * half}${rungs.join("")}${head}`;
  const placing = `translate(${x} ${y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  return svg`<g class="arrow fine ${isChute ? "chute" : "ladder"}" transform=${placing}>
    <path class="halo" d=${path} /><path class="line" d=${path} />
  </g>`;
}

function grounds(setting: Setting, geometry: Geometry, counted: Ground[]): Markup {
  const { x, y, cell, origin, columns, rows } = geometry;
  const [wide, tall] = [x(1) - x(0), y(0) - y(1)];
  const isDrawn = cell >= SMALLEST_DRAWN || rows === 1;
  const paths = {
    wall: "",
    hole: "",
    flag: "",
    beyond: "",
    plain: "",
    mortar: "",
    holes: "",
    flags: "",
  };
  const block = (at: Square) => `M${x(at.x - 0.5)} ${y(at.y + 0.5)}h${wide}v${tall}h${-wide}z`;
  for (const index of range(columns * rows)) {
    const at = { x: origin.x + (index % columns), y: origin.y + Math.floor(index / columns) };
    const square = onBoard(squareShown(setting, at), setting);
    const ground = square ? groundAt(setting, square) : "open";
    if (!square && setting.fold) paths.beyond += block(at);
    if (ground === "open") continue;
    if (ground === "wall" || !isDrawn) {
      paths[ground] += block(at);
      if (cell >= 24) paths.mortar += mortar(x(at.x - 0.5), y(at.y + 0.5), wide, tall);
      continue;
    }
    // Where the square's own number matters, the drawing keeps to a corner.
    const [shift, size] = counted.includes(ground)
      ? [0.3 * cell, 0.15 * cell]
      : [0, 0.36 * Math.max(cell, 14)];
    if (!shift) paths.plain += block(at);
    paths[`${ground}s`] += { hole, flag }[ground](x(at.x) + shift, y(at.y) - shift, size);
  }
  const drawn = Object.entries(paths).filter(([, path]) => path);
  return drawn.map(([kind, path]) => svg`<path class="ground-${kind}" d=${path} />`);
}

const mortar = (x: number, y: number, wide: number, tall: number): string =>
  `M${x} ${y + tall / 3}h${wide}m0 ${tall / 3}h${-wide}M${x + wide / 2} ${y}v${tall / 3}` +
  `m0 ${tall / 3}v${tall / 3}M${x + wide / 4} ${y + tall / 3}v${tall / 3}m${wide / 2} 0v${-tall / 3}`;

/** A snake has no axes, so each square has its number, and heavy lines show the way. */
function snake(setting: Setting, { x, y, cell, columns, rows, figure }: Geometry): Markup {
  const border = (row: number) =>
    `M${x(row % 2 ? 0.5 : -0.5)} ${y(row + 0.5)}h${cell * (columns - 1)}`;
  const number = (at: number) => {
    const shown = shownAt(setting, { x: at, y: 0 });
    return textAt(x(shown.x - 0.44), y(shown.y - 0.35), String(at), "start");
  };
  const type = Math.min(cell * 0.22, figure.em);
  return svg`
    <path class="snake" d=${range(rows - 1)
      .map(border)
      .join("")} />
    <g class="square-numbers" font-size=${type}>
      ${type >= 0.6 * figure.em ? range(setting.size.width).map(number) : nothing}
    </g>`;
}

/** The squares of the `counted` grounds keep their colours and numbers. */
export function terrain(setting: Setting, geometry: Geometry, counted: Ground[] = []): Markup {
  const { grounds: map, ladders, fold, size } = setting;
  if (!map && !fold && ladders.length === 0) return nothing;
  const { left, top, width, height, origin } = geometry;
  const key = [map, JSON.stringify(ladders), fold, size.width, counted.join()];
  return guard([...key, left, top, width, height, origin.x, origin.y], () => [
    grounds(setting, geometry, counted),
    fold ? snake(setting, geometry) : nothing,
    ladders.map((each) => ladder(setting, geometry, each)),
  ]);
}
