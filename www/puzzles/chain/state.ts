// The state of the chain's tab, and its link.

import {
  type ChainFrame,
  type ChainFrameQuery,
  type ChainNote,
  type ChainTable,
  type ChainView,
  type QuestionLink,
  walkAsChain,
} from "#solver";
import { joinLink, type Params, splitLink } from "../../core/link.ts";
import {
  choice,
  count,
  list,
  type Param,
  readParams,
  type Schema,
  square,
  writeParams,
} from "../../core/params.ts";
import type { Screen } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import type { Pull } from "../../widgets/diagram/input.ts";
import type { Point } from "../../widgets/diagram/layout.ts";
import { type Colours, coloursSchema, defaultColours } from "../cards/display.ts";
import { experimentSchema } from "../cards/experiment/state.ts";
import {
  type CardState,
  cardParams,
  defaultCards,
  openParam,
  treeAndMatrix,
  withCardsRead,
} from "../cards/state.ts";
import { type Setting, settingOf } from "./setting.ts";

/** What a person makes of a chain. Each change to it can be undone. */
export interface Made {
  /** As a link without k. Only the solver reads it. */
  problem: string;
  /** Where the states have been put. Without one for each, they are laid out afresh. */
  places: Point[];
  /** Not in the link: the table as it was typed, which may not add up yet. */
  table: ChainTable | undefined;
}

/** How a table was read. With its text, it can be read the other way. */
export interface Reading {
  notes: ChainNote[];
  text?: string;
  byColumns?: boolean;
}

export type Picture = "diagram" | "steps" | "table";

export interface ChainState extends Made, CardState, Colours {
  /** Without one, it is the diagram of a small chain, and the table of a large one. */
  picture: Picture | undefined;
  view: ChainView;
  /** The state that the working stays on. */
  pin: number | undefined;
  /** The arrow whose chance is on the slider, from one state to another. */
  arrow: Point | undefined;

  // The rest is not in the link.
  reading: Reading | undefined;
  /** While an arrow's chance is being changed: the problem before that, and the last that came of it. */
  slid: { from: string; to: string } | undefined;
  /** The state that is being edited, and the one that is pointed at. */
  chosen: number | undefined;
  cursor: number | undefined;
  pull: Pull | undefined;
  /** The states of a run by hand. */
  hand: number[] | undefined;
  gesture: { name: string } | undefined;
}

export interface ChainScreen extends Screen<ChainState> {
  question: QuestionLink;
  setting: Setting;
}

/** The frame on screen, with the query that it answers. It may be a frame behind the state. */
export interface Shown {
  query: ChainFrameQuery;
  frame: ChainFrame;
  setting: Setting;
}

const defaults: ChainState = {
  ...{ ...defaultCards, ...defaultColours },
  ...{ problem: "", places: [], table: undefined },
  ...{ picture: undefined, view: "position", pin: undefined, arrow: undefined },
  ...{ reading: undefined, slid: undefined, chosen: undefined, cursor: undefined },
  ...{ pull: undefined, hand: undefined, gesture: undefined },
};

const pair = (max: number): Param<Point> => ({
  read: (written) =>
    Object.values(square.read(written)).map((it) => count(max).read(String(it))) as Point,
  write: String,
});

const schema: Schema<ChainState> = {
  places: list(pair(100), ";"),
  picture: choice(["diagram", "steps", "table"]),
  view: choice(["position", "survival", "survivors"]),
  pin: count(),
  arrow: pair(999),
  ...coloursSchema,
  open: openParam,
  ...experimentSchema,
  ...treeAndMatrix,
};

export function read(params: Params, spareSeed: number): ChainState {
  // The chain that the tab opens on is named in the reader's language.
  const named = "matrix" in params ? params : { names: text.examples.weatherStates, ...params };
  const { problem, k } = settingOf(joinLink("chain", named));
  return withCardsRead({ ...readParams(schema, defaults, params), problem, k }, params, spareSeed);
}

export function write(state: ChainState): Params {
  const [k, always] = cardParams(state);
  return { ...splitLink(state.problem).params, k, ...writeParams(schema, defaults, state, always) };
}

/** The parameters of a link that gives the knight a `matrix`, as this tab has them. Throws if it is bad. */
export function fromKnights(link: string): Params {
  const { pin, rest, to, ...screen } = splitLink(link).params;
  const own = splitLink(walkAsChain(link, "")).params;
  return { view: "survival", ...screen, ...own, ...(pin && { pin: String(square.read(pin).x) }) };
}
