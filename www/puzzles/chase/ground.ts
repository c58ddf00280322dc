// What lies under the pieces: walls, shortest paths, the halfway layer, and the old end of a trail.

import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { chasePixels, type Square } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import type { Geometry } from "../../widgets/board.ts";
import { squareAt } from "./line.ts";
import type { Scene } from "./scene.ts";
import type { ChaseScreen } from "./state.ts";
import { type Viewport, worthDrawing } from "./viewport.ts";

/** The solver's numbers for the regions. */
const PATH = 1;
const HALFWAY = 2;
/** Only so many turns of a trail are drawn as a line. Older ones are painted, which is quicker. */
const TURNS_AS_LINES = 2048;
/** With more squares across than this, dark walls would drown out what is drawn over them. */
const MOST_BOLD_WALLS = 64;
/** In pixels: a smaller square has no room for a sign. */
export const SMALLEST_SIGNED_CELL = 14;

export interface Overlays {
  paths: boolean;
  halfway: boolean;
}

/** The overlays are the first stage of a reveal, whatever their switches say. */
export function overlaysOf({ state, shows }: ChaseScreen, { solution }: Scene): Overlays {
  const shown = (isOn: boolean) => solution !== undefined && (shows.answer ? isOn : shows.previous);
  return { paths: shown(state.paths), halfway: shown(state.halfway) };
}

export type Ground = "wall" | "halfway" | "path" | "free";

export function groundOf(
  { board, solution }: Scene,
  { paths, halfway }: Overlays,
  square: Square,
): Ground {
  const index = square.y * board.width + square.x;
  if (board.walls[index]) return "wall";
  const region = solution?.regions[index] ?? 0;
  if (halfway && region === HALFWAY) return "halfway";
  return paths && region >= PATH ? "path" : "free";
}

export const paintedTurns = (turn: number): number =>
  Math.max(0, Math.floor(turn / TURNS_AS_LINES) - 1) * TURNS_AS_LINES;

/** A colour of the style sheet, as a little-endian pixel. */
function pixel(name: string): number {
  const style = getComputedStyle(document.documentElement);
  const hex = style.getPropertyValue(`--chase-${name}`).trim().slice(1);
  const channels =
    hex.length === 3 ? [...hex].map((digit) => digit + digit) : (hex.match(/../g) ?? []);
  return Number.parseInt(`ff${channels.reverse().join("")}`, 16);
}

function paint(scene: Scene, overlays: Overlays, { origin, columns, rows }: Viewport): ImageData {
  const { walls, width } = scene.board;
  const wall = pixel(Math.max(columns, rows) > MOST_BOLD_WALLS ? "far-wall" : "wall");
  const free = pixel("free");
  const path = overlays.paths ? pixel("path") : free;
  const palette = Uint32Array.of(free, path, overlays.halfway ? pixel("halfway") : path, wall);
  const inView = (grid: Uint8Array) => {
    if (columns * rows === grid.length) return grid;
    const part = new Uint8Array(columns * rows);
    for (let row = 0; row < rows; row++) {
      const first = (origin.y + row) * width + origin.x;
      part.set(grid.subarray(first, first + columns), row * columns);
    }
    return part;
  };
  const regions = scene.solution?.regions ?? walls;
  const { buffer } = chasePixels(inView(walls), inView(regions), columns, palette);
  return new ImageData(new Uint8ClampedArray(buffer as ArrayBuffer), columns);
}

function withOldTrails(ground: ImageData, scene: Scene, view: Viewport): ImageData {
  const turns = paintedTurns(scene.turn);
  if (!scene.line || turns === 0) return ground;
  const image = new ImageData(ground.data.slice(), ground.width);
  const pixels = new Uint32Array(image.data.buffer);
  const colours = Uint32Array.of(pixel("a"), pixel("b"));
  const [{ squares }, { width }, { origin, columns, rows }] = [scene.line, scene.board, view];
  for (let entry = 0; entry < turns + 2; entry++) {
    const y = (squares[entry] / width) | 0;
    const column = squares[entry] - y * width - origin.x;
    const row = origin.y + rows - 1 - y;
    if (column >= 0 && column < columns && row >= 0 && row < rows)
      pixels[row * columns + column] = colours[entry & 1];
  }
  return image;
}

/** Remembers the last image, until one of the things that it was made from changes. */
function lastImage(): (inputs: unknown[], make: () => ImageData) => ImageData {
  let last: { inputs: unknown[]; image: ImageData } | undefined;
  return (inputs, make) => {
    if (!last?.inputs.every((input, index) => input === inputs[index]))
      last = { inputs, image: make() };
    return last.image;
  };
}

const [bare, trodden] = [lastImage(), lastImage()];

const inputsOf = ({ board, solution }: Scene, { paths, halfway }: Overlays, view: Viewport) => [
  board,
  solution,
  paths,
  halfway,
  view.origin.x,
  view.origin.y,
  view.columns,
  view.rows,
];

export function groundPixels(scene: Scene, overlays: Overlays, view: Viewport): ImageData {
  const { theme } = document.documentElement.dataset;
  const ground = bare([theme, ...inputsOf(scene, overlays, view)], () =>
    paint(scene, overlays, view),
  );
  const inputs = [ground, scene.line, paintedTurns(scene.turn)];
  return trodden(inputs, () => withOldTrails(ground, scene, view));
}

/** A folded corner marks a halfway square and a dot a shortest path, for those who see no colour. */
export function groundSign(ground: Ground, left: number, bottom: number, cell: number): string {
  const size = Math.min(cell * 0.3, 16);
  if (ground === "halfway") return `M${left} ${bottom}h${size}L${left} ${bottom - size}z`;
  const radius = Math.max(1.5, size / 5);
  const dot = `M${left + radius * 1.5} ${bottom - radius * 2.5}a${radius} ${radius} 0 1 1 0 .1z`;
  return ground === "path" ? dot : "";
}

export function groundSigns(scene: Scene, overlays: Overlays, geometry: Geometry): Markup {
  const { cell, origin, columns, rows, left, x, y } = geometry;
  return guard([...inputsOf(scene, overlays, geometry), cell, left], () => {
    if (cell < SMALLEST_SIGNED_CELL) return thinHalfway(scene, overlays, geometry);
    const signs = Array.from({ length: columns * rows }, (_, index) => {
      const square = { x: origin.x + (index % columns), y: origin.y + Math.floor(index / columns) };
      return groundSign(
        groundOf(scene, overlays, square),
        x(square.x) - cell / 2,
        y(square.y) + cell / 2,
        cell,
      );
    });
    return svg`<path class="ground-sign" d=${signs.join("")} />`;
  });
}

/** On a large board the halfway layer is too thin to see unless it is drawn over. */
function thinHalfway(
  { board, solution }: Scene,
  { halfway }: Overlays,
  geometry: Geometry,
): Markup {
  if (!solution || !halfway) return nothing;
  const { regions } = solution;
  const isDrawn = worthDrawing(geometry);
  let dots = "";
  for (let at = regions.indexOf(HALFWAY); at >= 0; at = regions.indexOf(HALFWAY, at + 1)) {
    const square = squareAt(at, board.width);
    if (isDrawn(square)) dots += `M${geometry.x(square.x)} ${geometry.y(square.y)}h0`;
  }
  const diameter = Math.max(4, geometry.cell * 0.7);
  return svg`<path class="halfway-dots" d=${dots} stroke-width=${diameter} />`;
}
