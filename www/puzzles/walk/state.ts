// The state of a walk's tab, and its link.

import {
  type BoardView,
  type ChainTable,
  checkSquare,
  type Jump,
  readWalk,
  type Square,
  type WalkTool,
} from "#solver";
import { isBare, joinLink, type Params, splitLink } from "../../core/link.ts";
import {
  choice,
  flag,
  list,
  readParams,
  type Schema,
  square,
  writeParams,
} from "../../core/params.ts";
import type { Editing } from "../../widgets/editor.ts";
import { defaultExperiment, type Experiment, experimentSchema } from "./experiment/state.ts";

const CARDS = ["moves", "why", "chart", "lasts", "chain", "tree", "experiment", "display"] as const;
export type CardId = (typeof CARDS)[number];

/** What a person makes of a walk. Each change to it can be undone. */
export interface Made {
  /** The rules and the question, as a link without k. Only the solver reads or changes it. */
  problem: string;
  /** The problem with all that resizing has cropped from it. */
  whole: string | undefined;
  /** A typed chain's table as it was typed, which may not add up yet. */
  table: ChainTable | undefined;
}

export interface WalkState extends Made, Experiment, Editing<WalkTool> {
  /** Infinite in the end. */
  k: number;
  view: BoardView;
  /** The square that "Why this square?" stays on. */
  pin: Square | undefined;
  scale: "fitted" | "fixed";
  log: boolean;
  numbers: "decimal" | "percent" | "count";
  open: CardId[];
  chart: "linear" | "log";
  /** The tree: whether it goes on rolling after a fall, and the jumps that lead to its open branch. */
  unfold: boolean;
  branch: number[];
  /** Whether the matrix is shown to the power k. */
  power: boolean;

  // The rest is not in the link.
  /** While k is infinite, what it was before. */
  lastK: number;
  isDrawing: boolean;
  gesture: { name: string } | undefined;
  /** Where a ladder starts, while its other end is yet to be picked. */
  foot: Square | undefined;
  /** Whether the height has a slider of its own, even while it equals the width. */
  hasHeight: boolean;
  /** The pad: the move that was tapped last, and how far it has been made to reach. */
  jump: Jump | undefined;
  reach: number;
  /** The chart keeps this many steps while it is being dragged. */
  heldHorizon: number | undefined;
}

/** How one tab's links differ from another's. */
export interface LinkForm {
  id: "knight" | "robots";
  view: BoardView;
  /** The parameters that only this tab has. */
  schema: Schema<WalkState>;
}

const defaultsOf = ({ view }: LinkForm): WalkState => ({
  ...{ problem: "", whole: undefined, table: undefined, k: 0, view },
  ...defaultExperiment,
  pin: undefined,
  scale: "fitted",
  log: false,
  numbers: "decimal",
  open: ["why", "chart"],
  chart: "linear",
  unfold: false,
  branch: [],
  power: false,
  lastK: 20,
  ...{ isDrawing: false, tool: "wall", cursor: undefined, drag: undefined, foot: undefined },
  gesture: undefined,
  ...{ hasHeight: false, jump: undefined, reach: 0, heldHorizon: undefined },
});

const schemaOf = ({ schema }: LinkForm): Schema<WalkState> => ({
  pin: square,
  scale: choice(["fitted", "fixed"]),
  log: flag,
  numbers: choice(["decimal", "percent", "count"]),
  open: list(choice(CARDS)),
  ...experimentSchema,
  ...schema,
});

export const finiteK = ({ k, lastK }: WalkState): number => (k === Infinity ? lastK : k);

export const opened = (state: WalkState, id: CardId, open: boolean): CardId[] =>
  CARDS.filter((card) => (card === id ? open : state.open.includes(card)));

/** A page that is opened with no word on its puzzle is calmer than a link's defaults. */
export const FIRST_SCREEN: Params = { numbers: "percent", open: "why" };

export function read(form: LinkForm, given: Params, spareSeed: number): WalkState {
  const params = isBare(given) ? FIRST_SCREEN : given;
  const { problem, k, size } = readWalk(joinLink(form.id, params));
  const state = readParams(schemaOf(form), defaultsOf(form), params);
  if (state.pin) checkSquare(state.pin, size);
  const seed = state.seed ?? (state.runs > 0 || state.herd ? spareSeed : undefined);
  // Runs are there to be seen, unless the link says which cards are open.
  const open =
    state.runs > 0 && !("open" in params) ? opened(state, "experiment", true) : state.open;
  const hasHeight = size.height > 1 && size.height !== size.width;
  return { ...state, problem, k, seed, open, hasHeight };
}

/** The board comes first, then k, and then the rest of the problem. */
export function write(form: LinkForm, state: WalkState): Params {
  const stated = splitLink(state.problem).params;
  const board = Object.entries(stated).filter(([name]) => ["n", "h", "map"].includes(name));
  // Without `open`, a link with runs would open their card.
  const always: (keyof WalkState)[] = state.runs > 0 ? ["open"] : [];
  const settings = writeParams(schemaOf(form), defaultsOf(form), state, always);
  return {
    ...Object.fromEntries(board),
    k: state.k === Infinity ? "inf" : String(state.k),
    ...stated,
    ...settings,
  };
}
