// Both players' position heatmaps on one board. Where they overlap, A has the upper left half of a
// square and B the lower right.

import { max } from "d3-array";
import { nothing, svg } from "lit-html";
import type { Decimal, Player, Square } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import type { Geometry } from "../../widgets/board.ts";
import { textAt } from "../../widgets/text-at.ts";
import { entryOf, PLAYERS, squareAt } from "./line.ts";
import { tone } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { inView, worthDrawing } from "./viewport.ts";

export interface Place {
  square: Square;
  logarithm: number;
  fraction: string | undefined;
}

const SHADES = 16;
const LONGEST_FRACTION = 7;

/** Where the player may be at the scene's turn, among the `wanted` squares. */
export function placesOf(
  { story, board, turn }: Scene,
  player: Player,
  wanted: (square: Square) => boolean = () => true,
): Place[] {
  if (story?.kind !== "chance") return [];
  const { bounds, squares, logarithms, fractions } = story.spread;
  const layer = entryOf(player, turn);
  const places: Place[] = [];
  for (let at = bounds[layer]; at < bounds[layer + 1]; at++) {
    const square = squareAt(squares[at], board.width);
    if (wanted(square))
      places.push({ square, logarithm: logarithms[at], fraction: fractions[at] || undefined });
  }
  return places;
}

/** A chance that is carried as a logarithm is good to about this many digits. */
const DIGITS = 14;

/** As in the solver's own decimals, the exponent is 0 while a float can hold the number. */
export function chanceOf(logarithm: number): Decimal {
  const exponent = logarithm > -300 ? 0 : Math.floor(logarithm);
  return { mantissa: Number((10 ** (logarithm - exponent)).toPrecision(DIGITS)), exponent };
}

export const describeSpread = (scene: Scene, square: Square): string[] =>
  PLAYERS.flatMap((player) =>
    placesOf(scene, player, ({ x, y }) => x === square.x && y === square.y).map(
      ({ fraction, logarithm }) =>
        text.chase.chance.isHere(player, fraction ?? format.chance(chanceOf(logarithm))),
    ),
  );

/** The logarithm of the largest chance on the board, which takes the deepest shade. */
function ceilingOf({ story, turn }: Scene): number {
  if (story?.kind !== "chance") return 0;
  const { bounds, logarithms } = story.spread;
  const layers = PLAYERS.map((player) => entryOf(player, turn));
  return max(layers, (layer) => max(logarithms.subarray(bounds[layer], bounds[layer + 1]))) ?? 0;
}

/** Even the palest shade can be seen, and even the deepest can be written on. */
const strength = (shade: number, isWrittenOn: boolean): number =>
  0.12 + (shade / (SHADES - 1)) * (isWrittenOn ? 0.43 : 0.88);

const hasRoomToWrite = ({ cell, figure }: Geometry): boolean => cell >= 2.6 * figure.em;

const hasRoomForNames = ({ cell, figure }: Geometry): boolean => cell >= 5.5 * figure.em;

/** Names a player beside its likeliest square, so that colour alone need not tell the two apart. */
function name(square: Square, player: Player, geometry: Geometry): Markup {
  const { x, y, cell, left, top, width, height, figure } = geometry;
  if (!inView(geometry, square)) return nothing;
  const away = (player === "A" ? -1 : 1) * (cell / 2 + figure.em * 0.6);
  const within = (at: number, first: number, length: number) =>
    Math.max(first, Math.min(first + length - figure.em / 2, at + away));
  return svg`<text class="tag" x=${within(x(square.x), left, width)}
    y=${within(y(square.y), top, height)} font-size=${figure.em * 1.3}>${player}</text>`;
}

function label(
  { square, fraction, logarithm }: Place,
  player: Player,
  shift: number,
  geometry: Geometry,
): Markup {
  const { x, y, cell, figure } = geometry;
  const isShort = fraction !== undefined && fraction.length <= (shift ? 5 : LONGEST_FRACTION);
  const value = isShort ? fraction : format.bounded(10 ** logarithm, 2, 1);
  const written = hasRoomForNames(geometry) ? `${player} ${value}` : value;
  const fitting = (cell * (shift ? 1.05 : 1.45)) / Math.max(written.length, shift ? 4 : 3);
  const size = Math.min(fitting, Math.max(cell * 0.2, figure.em * 1.1));
  const [across, down] = [x(square.x) + shift * cell * 0.17, y(square.y) + shift * cell * 0.3];
  return textAt(across, down, written, undefined, size);
}

export function spreadMarks(scene: Scene, geometry: Geometry): Markup {
  const { x, y, cell } = geometry;
  const ceiling = ceilingOf(scene);
  const overlaps = scene.turn === scene.lastTurn;
  const side = Math.max(cell, 7);
  return PLAYERS.map((player) => {
    const shift = overlaps ? { A: -1, B: 1 }[player] : 0;
    // Squares too small to halve are set side by side instead.
    const isHalved = overlaps && side === cell;
    const nudge = overlaps && !isHalved ? (shift * side) / 2 : 0;
    const outline = isHalved
      ? `h${-shift * side}l${shift * side} ${-shift * side}z`
      : `h${side}v${side}h${-side}z`;
    const corner = (isHalved ? (shift * side) / 2 : -side / 2) + nudge;
    const places = placesOf(scene, player, worthDrawing(geometry));
    const shades = Array.from({ length: SHADES }, () => "");
    for (const { square, logarithm } of places) {
      const shade = Math.round(10 ** (logarithm - ceiling) * (SHADES - 1));
      shades[shade] += `M${x(square.x) + corner} ${y(square.y) + corner}${outline}`;
    }
    const isWrittenOn = hasRoomToWrite(geometry);
    const shaded = (path: string, shade: number) =>
      svg`<path d=${path} fill-opacity=${strength(shade, isWrittenOn)} />`;
    return svg`<g class="spread ${tone(player)}">
      <path class="backing" d=${shades.join("")} />
      ${shades.map(shaded)}
      ${isWrittenOn ? places.map((place) => label(place, player, shift, geometry)) : nothing}
      ${hasRoomForNames(geometry) ? nothing : name(scene.pieces[player], player, geometry)}
    </g>`;
  });
}

export function spreadLegend(scene: Scene, geometry: Geometry): Markup {
  const { left, top, width, height, figure } = geometry;
  const { em } = figure;
  const most = format.chance(chanceOf(ceilingOf(scene)), 2);
  return PLAYERS.map((player, index) => {
    const [x, y] = geometry.hasLegendBelow
      ? [left + index * 9 * em, top + height + 3.9 * em]
      : [left + width + 0.7 * em, top + (5 + index * 4.5) * em];
    const swatch = (_: unknown, shade: number) => svg`
      <path d="M${x + shade * 0.4 * em} ${y + 0.7 * em}h${0.4 * em}v${0.7 * em}h${-0.4 * em}z"
        fill-opacity=${strength(shade, hasRoomToWrite(geometry))} />`;
    return svg`<g class="legend spread ${tone(player)}">
      <text class="start" x=${x} y=${y}>${text.chase.chance.legend(player)}</text>
      ${Array.from({ length: SHADES }, swatch)}
      <text class="start" x=${x} y=${y + 2 * em}>${format.whole(0)}</text>
      <text class="end" x=${x + SHADES * 0.4 * em} y=${y + 2 * em}>${most}</text>
    </g>`;
  });
}
