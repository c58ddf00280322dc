import {
  type ChaseBoard,
  type ChaseTool,
  chaseBoard,
  chaseRandom,
  chaseResized,
  type Quantity,
  readChase,
  readWhole,
  type Square,
} from "#solver";
import { joinLink, type Params } from "../../core/link.ts";
import {
  choice,
  count,
  flag,
  plain,
  readParams,
  type Schema,
  square,
  whole,
  writeParams,
} from "../../core/params.ts";
import type { Screen } from "../../core/puzzle.ts";
import { recent } from "../../core/recent.ts";
import type { Editing } from "../../widgets/editor.ts";

const MODES = ["replay", "play", "edit", "chance", "shortcut"] as const;

const TABS = ["why", "boards", "compare"] as const;

export interface Drawing {
  /** In link form. */
  board: string;
  /** Set while the board is the random one that this seed makes. */
  seed: number | undefined;
  /** The board before the size slider cropped or padded it. Not in the link. */
  uncropped: string | undefined;
}

/** A drag, whose changes are undone together. */
export interface Gesture {
  kind: "stroke" | "resize";
  began: Drawing & Pick<ChaseState, "moves" | "turn">;
}

export interface ChaseState extends Drawing, Editing<ChaseTool> {
  /** The game's steps so far, a letter each. */
  moves: string;
  mode: (typeof MODES)[number];
  /** Without one, each mode opens at its most telling turn. */
  turn: number | undefined;
  /** Whom people play, and whether the winning steps are marked. */
  side: "A" | "B" | "both";
  hints: boolean;
  /** The overlays. */
  paths: boolean;
  halfway: boolean;
  marks: boolean;
  /** Whether the shortcut's memo is mended, and the seed of its survey once one is asked for. */
  mended: boolean;
  survey: number | undefined;
  /** How many squares across are in view, if not all; and the square or else the piece to show. */
  zoom: number | undefined;
  centre: Square | undefined;
  follow: "A" | "B";
  open: (typeof TABS)[number];

  // The rest is not in the link.
  gesture: Gesture | undefined;
  /** Whether the further modes and the overlays are on offer. */
  more: boolean;
}

export type ChaseScreen = Screen<ChaseState>;

export const FIRST_BOARD = "A...-....-..X.-...B";

const defaults: ChaseState = {
  board: FIRST_BOARD,
  seed: undefined,
  uncropped: undefined,
  mode: "replay",
  turn: undefined,
  side: "A",
  moves: "",
  hints: false,
  paths: false,
  halfway: true,
  marks: true,
  mended: false,
  survey: undefined,
  zoom: undefined,
  centre: undefined,
  follow: "A",
  open: "why",
  cursor: undefined,
  tool: "wall",
  more: false,
  drag: undefined,
  gesture: undefined,
};

/** A link without a board or a mode stops where A has one step that wins. */
const USUAL_GAME: Params = { turn: "4" };

const unpacked = recent<ChaseBoard>(3);

/** Unpacks a board once, however often it is drawn. Throws if the link form is bad. */
export const boardOf = (link: string): ChaseBoard => unpacked(link, () => chaseBoard(link));

/** A mode beyond watching and playing brings out all the others. */
export const showsMore = ({ more, mode }: ChaseState): boolean =>
  more || (mode !== "replay" && mode !== "play");

export const isWall = ({ walls, width }: ChaseBoard, { x, y }: Square): boolean =>
  walls[y * width + x] === 1;

export const sideOf = ({ width, height }: ChaseBoard): number => Math.max(width, height);

/** The solver reads the rest: `board`, `n` and `seed`. */
const schema: Schema<ChaseState> = {
  mode: choice(MODES),
  turn: count(),
  side: choice(["A", "B", "both"]),
  moves: plain,
  hints: flag,
  paths: flag,
  halfway: flag,
  marks: flag,
  mended: flag,
  survey: count(),
  zoom: whole("chaseSize"),
  centre: square,
  follow: choice(["A", "B"]),
  open: choice(TABS),
};

/** What limits the size of the board in this mode. */
export function sizeLimit({ mode, mended }: ChaseState): Quantity {
  if (mode === "play") return "playSide";
  return mode === "shortcut" && mended ? "mendedSide" : "chaseSize";
}

/** Throws if the board is too large for the mode. */
function checked(state: ChaseState): ChaseState {
  readWhole(String(sideOf(boardOf(state.board))), sizeLimit(state));
  return state;
}

/** Like `update`, but a change that breaks a limit gets a message instead. */
export function change(screen: ChaseScreen, to: (now: ChaseState) => Partial<ChaseState>): void {
  screen.attempt(() => screen.update((now) => checked({ ...now, ...to(now) })));
}

/** A random board is made afresh at size `n`. Any other is cropped or padded. */
export function resized({ board, seed, uncropped = board }: Drawing, n: number): Drawing {
  return seed === undefined
    ? { board: chaseResized(uncropped, n), seed, uncropped }
    : { board: chaseRandom(n, seed), seed, uncropped: undefined };
}

/** Small random boards, to be watched or judged rather than played. */
export const vary = ({ mode, mended }: ChaseState, seed: number): ChaseState[] =>
  Array.from({ length: 40 }, (_, at) => ({
    ...defaults,
    ...{ mended, mode: mode === "chance" || mode === "shortcut" ? mode : "replay" },
    board: chaseRandom(4 + (at % 2), seed + at),
  }));

export function read(params: Params): ChaseState {
  const isUsual = ["board", "n", "seed", "mode"].every((name) => !(name in params));
  const given = { ...(isUsual ? USUAL_GAME : {}), ...params };
  const { board, seed, uncropped } = readChase(joinLink("chase", params));
  return checked({ ...readParams(schema, defaults, given), board, seed, uncropped });
}

export const stated = ({ board, seed }: ChaseState): Params =>
  seed === undefined ? { board } : { n: String(sideOf(boardOf(board))), seed: String(seed) };

export const write = (state: ChaseState): Params => ({
  ...stated(state),
  ...writeParams(schema, defaults, state),
});
