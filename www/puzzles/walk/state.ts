// The state of a walk's tab, and its link.

import {
  type BoardView,
  checkSquare,
  type Jump,
  readWalk,
  type Square,
  type WalkTool,
} from "#solver";
import { joinLink, type Params, splitLink } from "../../core/link.ts";
import { readParams, type Schema, square, writeParams } from "../../core/params.ts";
import type { Editing } from "../../widgets/editor.ts";
import { type Colours, coloursSchema, defaultColours } from "../cards/display.ts";
import { experimentSchema } from "../cards/experiment/state.ts";
import {
  type CardState,
  cardParams,
  defaultCards,
  openParam,
  withCardsRead,
} from "../cards/state.ts";

/** What a person makes of a walk. Each change to it can be undone. */
export interface Made {
  /** The rules and the question, as a link without k. Only the solver reads or changes it. */
  problem: string;
  /** The problem with all that resizing has cropped from it. */
  whole: string | undefined;
}

/** How the board shows its numbers. */
interface Display extends Colours {
  view: BoardView;
  /** The square that "Why this square?" stays on. */
  pin: Square | undefined;
  chart: "linear" | "log";
}

/** The tools that change the rules. None of this is in the link. */
interface Tools extends Editing<WalkTool> {
  isDrawing: boolean;
  gesture: { name: string } | undefined;
  /** Where a ladder starts, while its other end is yet to be picked. */
  foot: Square | undefined;
  /** Whether the height has a slider of its own, even while it equals the width. */
  hasHeight: boolean;
  /** The pad: the move that was tapped last, and how far it has been made to reach. */
  jump: Jump | undefined;
  reach: number;
}

export interface WalkState extends Made, Display, Tools, CardState {}

/** How one tab's links differ from another's. */
export interface LinkForm {
  id: "knight" | "robots";
  view: BoardView;
  /** The parameters that only this tab has. */
  schema: Schema<WalkState>;
}

const defaultsOf = ({ view }: LinkForm): WalkState => ({
  ...defaultCards,
  ...{ problem: "", whole: undefined },
  ...defaultColours,
  ...{ view, pin: undefined, chart: "linear" },
  ...{ isDrawing: false, tool: "wall", cursor: undefined, drag: undefined, foot: undefined },
  ...{ gesture: undefined, hasHeight: false, jump: undefined, reach: 0 },
});

const schemaOf = ({ schema }: LinkForm): Schema<WalkState> => ({
  pin: square,
  ...coloursSchema,
  open: openParam,
  ...experimentSchema,
  ...schema,
});

export function read(form: LinkForm, params: Params, spareSeed: number): WalkState {
  const { problem, k, size } = readWalk(joinLink(form.id, params));
  const state = readParams(schemaOf(form), defaultsOf(form), params);
  if (state.pin) checkSquare(state.pin, size);
  const hasHeight = size.height > 1 && size.height !== size.width;
  return withCardsRead({ ...state, problem, k, hasHeight }, params, spareSeed);
}

/** The board comes first, then k, and then the rest of the problem. */
export function write(form: LinkForm, state: WalkState): Params {
  const stated = splitLink(state.problem).params;
  const board = Object.entries(stated).filter(([name]) => ["n", "h", "map"].includes(name));
  const [k, always] = cardParams(state);
  const settings = writeParams(schemaOf(form), defaultsOf(form), state, always);
  return {
    ...Object.fromEntries(board),
    k,
    ...stated,
    ...settings,
  };
}
