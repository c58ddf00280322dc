// Reads a line of play at any turn. Turns count from 1, and turn 0 is the start.

import {
  type ChaseDirection,
  type ChaseLine,
  type ChaseTurn,
  chaseTurn,
  type Player,
  type Square,
} from "#solver";

export const PLAYERS = ["A", "B"] as const;

export type Pieces = Record<Player, Square>;

const OFFSETS: Record<ChaseDirection, Square> = {
  u: { x: 0, y: 1 },
  d: { x: 0, y: -1 },
  l: { x: -1, y: 0 },
  r: { x: 1, y: 0 },
};

export const stepFrom = ({ x, y }: Square, direction: ChaseDirection): Square => ({
  x: x + OFFSETS[direction].x,
  y: y + OFFSETS[direction].y,
});

export const other = (player: Player): Player => (player === "A" ? "B" : "A");

export const moverOf = (turn: number): Player => (turn % 2 ? "A" : "B");

export const squareAt = (index: number, width: number): Square => ({
  x: index % width,
  y: Math.floor(index / width),
});

/** Lines and spreads list A's start, B's start and then each turn: this is a player's latest entry. */
export const entryOf = (player: Player, turn: number): number =>
  moverOf(turn) === player ? turn + 1 : turn;

export const piecesAt = ({ squares }: ChaseLine, width: number, turn: number): Pieces => ({
  A: squareAt(squares[entryOf("A", turn)], width),
  B: squareAt(squares[entryOf("B", turn)], width),
});

export const turnOf = ({ turns }: ChaseLine, turn: number): ChaseTurn | undefined =>
  turn >= 1 && turn <= turns.length ? chaseTurn(turns[turn - 1]) : undefined;

/** The steps up to and including `turn`, as a link writes them. */
export const movesUpTo = ({ turns }: ChaseLine, turn: number): string =>
  Array.from(turns.subarray(0, turn), (code) => chaseTurn(code).steps.join("")).join("");
