// The pieces, their goals and their trails. A is round and B is square, as well as blue and orange.

import { nothing, svg } from "lit-html";
import type { ChaseLine, Player, Square } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import { text } from "../../text/index.ts";
import type { Geometry } from "../../widgets/board.ts";
import { keyed } from "../../widgets/keyed.ts";
import { textAt } from "../../widgets/text-at.ts";
import { paintedTurns } from "./ground.ts";
import { entryOf, moverOf, other, PLAYERS, squareAt, turnOf } from "./line.ts";
import type { Scene } from "./scene.ts";
import { inView } from "./viewport.ts";

export const tone = (player: Player): string => `player-${player.toLowerCase()}`;

/** Whether a square has room for a word or two. */
export const isRoomy = ({ cell, figure }: Geometry): boolean => cell >= 4.8 * figure.em;

function shape(player: Player, size: number): Markup {
  const side = player === "A" ? size : size * 0.9;
  return svg`<rect x=${-side / 2} y=${-side / 2} width=${side} height=${side}
    rx=${player === "A" ? side / 2 : side / 6} />`;
}

const pieceSize = (geometry: Geometry): number =>
  Math.max(geometry.cell * (isRoomy(geometry) ? 0.58 : 0.8), 1.5 * geometry.figure.em);

export function goals({ board }: Scene, geometry: Geometry): Markup {
  const { x, y, cell, figure } = geometry;
  return PLAYERS.map((player) => {
    const goal = player === "A" ? board.b : board.a;
    if (!inView(geometry, goal)) return nothing;
    const type = Math.min(cell * 0.17, figure.em * 1.15);
    const mark = isRoomy(geometry)
      ? textAt(
          0,
          cell * (player === "A" ? 0.39 : -0.39),
          text.chase.board.goal(player),
          undefined,
          type,
        )
      : shape(player, pieceSize(geometry) * 1.12);
    const centre = `${x(goal.x)} ${y(goal.y)}`;
    return svg`<g class="goal ${tone(player)}" transform="translate(${centre})">${mark}</g>`;
  });
}

/** `replying` waits a moment before it moves, so that it is seen to answer. */
export function pieces(scene: Scene, geometry: Geometry, replying: Player | undefined): Markup {
  const { x, y, cell, origin } = geometry;
  const { line, turn, board, mover } = scene;
  const size = pieceSize(geometry);
  const hasJumped = (player: Player) =>
    line !== undefined && turnOf(line, entryOf(player, turn) - 1)?.steps.length === 2;
  const drawn = PLAYERS.map((player) => {
    const at = scene.pieces[player];
    if (!inView(geometry, at)) return nothing;
    const apart = same(at, scene.pieces[other(player)])
      ? size * (player === "A" ? -0.27 : 0.27)
      : 0;
    const waits = player === replying && player !== mover;
    return svg`
      <g class="piece moving ${tone(player)} ${waits ? "replying" : ""}"
        style="translate: ${x(at.x) + apart}px ${y(at.y) + apart}px" data-square="${at.x},${at.y}">
        <g class=${hasJumped(player) ? "hop" : ""}>
          ${shape(player, size)}<text font-size=${size * 0.55}>${player}</text>
        </g>
      </g>`;
  });
  // Pieces slide from turn to turn, but not when the board moves under them or a game first arrives.
  return keyed([cell, origin.x, origin.y, board.width, board.height, !scene.line].join(), drawn);
}

/** A player's steps up to `turn` as a path, and its jumps as another. */
function route(line: ChaseLine, width: number, player: Player, turn: number, geometry: Geometry) {
  // The trails run side by side, so that both show in a corridor.
  const aside = geometry.cell * (player === "A" ? -0.07 : 0.07);
  const point = ({ x, y }: Square) =>
    `${(geometry.x(x) + aside).toFixed(1)} ${(geometry.y(y) + aside).toFixed(1)}`;
  let [steps, jumps, isJoined] = ["", "", false];
  const first = paintedTurns(turn) + 1;
  // Where squares are smaller than pixels, most corners cannot be seen and are left out.
  const stride = Math.ceil(2 / geometry.cell);
  for (let at = moverOf(first) === player ? first : first + 1; at <= turn; at += 2) {
    if (isJoined && (at >> 1) % stride > 0 && at < turn - 1) continue;
    const [from, over, to] = [at - 1, at, at + 1].map((entry) =>
      squareAt(line.squares[entry], width),
    );
    const isStep = Math.abs(from.x - to.x) + Math.abs(from.y - to.y) === 1;
    const isSeen = inView(geometry, from) && inView(geometry, to);
    if (isSeen && isStep) steps += `${isJoined ? "" : `M${point(from)}`}L${point(to)}`;
    if (isSeen && !isStep) jumps += `M${point(from)}Q${point(crest(from, over, to))} ${point(to)}`;
    isJoined = isSeen && isStep;
  }
  return { steps, jumps };
}

/** Bends a jump's curve past the piece that it clears. */
function crest(from: Square, over: Square, to: Square): Square {
  const isStraight = from.x === to.x || from.y === to.y;
  const [dx, dy] = isStraight
    ? [0.9 * Math.abs(over.y - from.y), 0.9 * Math.abs(over.x - from.x)]
    : [over.x - (from.x + to.x) / 2, over.y - (from.y + to.y) / 2];
  return { x: over.x + dx, y: over.y + dy };
}

export function trails({ line, board, turn }: Scene, geometry: Geometry): Markup {
  if (!line) return nothing;
  const weight = geometry.cell < 14 ? "fine" : "";
  const width = Math.max(2.5, Math.min(geometry.cell * 0.2, 10));
  return PLAYERS.map((player) => {
    const { steps, jumps } = route(line, board.width, player, turn, geometry);
    return svg`<g class="route ${tone(player)} ${weight}" stroke-width=${width}>
      <path class="steps" d=${steps} />
      <path class="jumps" d=${jumps} stroke-dasharray="0 ${width * 1.7}" />
    </g>`;
  });
}
