// The rules as a sentence. `[[piece|king]]` marks the words that open a menu.

import type { Piece } from "#solver";
import { number, plural } from "./count.ts";

const moves = (k: number) => plural(k, { one: "**#**\u00a0move", other: "**#**\u00a0moves" });
const squares = (count: number) => plural(count, { one: "# square", other: "# squares" });

const pieces: Record<Piece | "counter", string> = {
  knight: "knight",
  king: "king",
  step: "walker",
  rook: "rook",
  bishop: "bishop",
  queen: "queen",
  counter: "counter",
};

export const rules = {
  starts: (piece: Piece | "counter", start: string, board: string, picks: string) =>
    `A [[piece|${pieces[piece]}]] starts on **${start}** of ${board} and ${picks}.`,
  board: (width: number, height: number) =>
    `the [[board|**${width}\u00a0×\u00a0${height}**]] board`,
  strip: (length: number) => `a [[board|strip of **${number(length)}**]]`,
  picks: {
    jumps: "picks each of its 8 jumps with equal chance",
    equal: (count: number) => `picks each of its ${count} moves with equal chance`,
    weighted: (count: number) => `picks one of its ${count} moves by their weights`,
    only: (jump: string) => `always moves by ${jump}`,
    die: (sides: number) => `goes 1 to ${sides} squares right, with equal chance`,
    either: (first: string, chance: string, second: string) =>
      `${first} with chance **${chance}**, and otherwise ${second}`,
    goes: (by: number) =>
      by === 0 ? "stays" : `goes ${squares(Math.abs(by))} ${by > 0 ? "right" : "left"}`,
    slides: "slides to any square along its lines, with equal chance",
    table: "moves by the chances in a table",
  },
  everySquare: (board: string, hasTerrain: boolean) =>
    `[[robots|Every ${hasTerrain ? "open " : ""}square]] of ${board} holds a robot.`,
  placed: (count: number, board: string) =>
    `[[robots|${plural(count, { one: "**#** robot]] starts", other: "**#** robots]] start" })} on ${board}.`,
  each: (picks: string) => `Each [[piece|${picks}]], independently, and robots may share a square.`,
  like: {
    step: "steps to a random neighbour",
    knight: "jumps like a random knight",
    king: "moves like a random king",
    rook: "slides like a random rook",
    bishop: "slides like a random bishop",
    queen: "slides like a random queen",
  },
  edge: (clause: string) => `A move off the board [[edge|${clause}]].`,
  edges: {
    fall: "is a fall, for good",
    avoid: "is never picked",
    stay: "counts, but goes nowhere",
    wrap: "comes in on the far side",
  },
  rest: (chance: string) => `With chance **${chance}**, a move is a rest instead.`,
  walls: {
    avoid: "A move onto a wall is never picked.",
    stay: "A move onto a wall goes nowhere.",
    slide: "Walls block the way.",
  },
  holes: "Landing in a hole is a fall.",
  flags: "A flag ends the walk.",
  ladders: "Landing on a ladder leads to its other end, where the move is over.",
  asks: {
    survive: (k: number, _to: string) =>
      `What is the chance that it [[ask|is still on the board]] after ${moves(k)}?`,
    flag: (k: number) => `What is the chance that it [[ask|reaches a flag]] within ${moves(k)}?`,
    at: (k: number, to: string) =>
      `What is the chance that it [[ask|is on **${to}**]] after ${moves(k)}?`,
    time: (k: number) =>
      `Given at most ${moves(k)}, [[ask|how many does it make]] on average until it falls or reaches a flag?`,
    empty: (k: number) =>
      `How many squares do you expect to be empty after ${plural(k, { one: "**#**\u00a0step", other: "**#**\u00a0steps" })}?`,
  },
  menus: {
    piece: "The piece",
    pieces: {
      knight: "Knight",
      king: "King",
      step: "Walker: 4 neighbours",
      rook: "Rook",
      bishop: "Bishop",
      queen: "Queen",
    },
    along: {
      either: "Left or right",
      coin: "A coin: stay, or 1 right",
      die: "A die: 1 to 6 right",
    },
    rest: "Rest half of the time",
    neverRest: "Never rest",
    ownMoves: "Moves of your own…",
    chain: "Open as a chain",
    board: "The board",
    shapes: { square: "Square", rectangle: "Rectangle", strip: "Strip", game: "Board game" },
    add: { hole: "Add a hole", wall: "Add a wall", flag: "Add a flag" },
    draw: "Draw on the board…",
    edge: "A move off the board",
    ask: "The question",
    asks: {
      survive: "Is it still on the board?",
      flag: "Does it reach a flag?",
      at: "Is it on a certain square?",
      time: "How many moves does it make?",
      return: "When is it back on its start?",
    },
    robots: "The robots",
    everywhere: "One on every open square",
    byHand: "Put them down by hand…",
  },
  back: { knight: "Back to the knight’s puzzle", robots: "Back to the robots’ puzzle" },
  sliders: {
    width: "Width",
    height: "Height",
    length: "Length",
    states: "States",
    fold: "Row length",
    right: "Chance of right",
  },
  pad: {
    title: "Its moves",
    how: "Tap a square to add a move or to raise its weight.",
    square: (jump: string, weight: number) => `Move by ${jump}: weight ${weight}`,
    weight: (jump: string) => `Weight of ${jump}`,
    wider: "Reach further",
    rest: "Chance of resting",
    slides:
      "A sliding piece has no jumps to change. Pick a knight, a king or a walker to start from.",
  },
};

export const editor = {
  open: "Edit board",
  done: "Done",
  tool: "Tool",
  undo: "Undo",
  redo: "Redo",
  tools: {
    start: "Start",
    robot: "Robot",
    wall: "Wall",
    hole: "Hole",
    flag: "Flag",
    ladder: "Ladder",
    target: "Target",
    erase: "Erase",
  },
  hints: {
    start: "Tap the square that the piece starts on.",
    robot: "Each tap puts down one robot.",
    wall: "Tap or drag to build walls. Tap one again to take it away.",
    hole: "Tap or drag to dig holes. Tap one again to fill it.",
    flag: "Tap or drag to plant flags. Tap one again to take it away.",
    ladder: "Tap the open square that a ladder starts on, or drag from there.",
    top: "Now tap the square that it leads to.",
    target: "Tap the square that the question is about.",
    erase: "Tap or drag to clear squares.",
  },
  keys: "The arrow keys pick a square and Enter uses the tool. X is a wall, O a hole, F a flag, L a ladder, S the start, T the target and R a robot. Delete erases, and Ctrl+Z undoes.",
  ladderTo: (place: string) => `ladder to ${place}`,
  robotsHere: (count: number) => plural(count, { one: "# robot", other: "# robots" }),
};
