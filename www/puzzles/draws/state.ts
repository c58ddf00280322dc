// The state of the tab for dice and bags, and its link.

import type { DrawsFrame, DrawsFrameQuery, DrawsView, QuestionLink } from "#solver";
import { joinLink, type Params, splitLink } from "../../core/link.ts";
import {
  choice,
  count,
  flag,
  list,
  plain,
  readParams,
  type Schema,
  writeParams,
} from "../../core/params.ts";
import type { Screen } from "../../core/puzzle.ts";
import { experimentSchema } from "../cards/experiment/state.ts";
import {
  type CardState,
  cardParams,
  defaultCards,
  openParam,
  withCardsRead,
} from "../cards/state.ts";
import { type Setting, STORIES, type Story, settingOf } from "./setting.ts";

export interface DrawsState extends CardState {
  /** As a link without k. */
  problem: string;
  /** Without one, the fitting picture is shown. */
  view: DrawsView | undefined;
  /** Names the number that is on the second slider. */
  slide: string | undefined;
  normal: boolean;
  words: Story | undefined;

  // The rest is not in the link.
  /** What was typed for a parameter, and refused. */
  draft: { name: string; typed: string } | undefined;
  /** A run by hand: the bag that was picked, and the place in its bag of each draw. */
  hand: { bag: number | undefined; choices: number[] } | undefined;
  gesture: { name: string } | undefined;
}

export interface DrawsScreen extends Screen<DrawsState> {
  question: QuestionLink;
  setting: Setting;
  /** Whether a lesson is yet to ask about these bags: at any k, and at this one. */
  held: { beyond: boolean; picture: boolean };
}

/** The frame on screen, with the query that it answers. */
export interface Shown {
  query: DrawsFrameQuery;
  frame: DrawsFrame;
  setting: Setting;
}

const defaults: DrawsState = {
  ...defaultCards,
  ...{ problem: "", view: undefined, slide: undefined, normal: false, words: undefined },
  ...{ draft: undefined, hand: undefined, gesture: undefined },
};

const schema: Schema<DrawsState> = {
  words: choice(STORIES),
  view: choice(["outcomes", "draws", "thousand"]),
  slide: plain,
  normal: flag,
  open: openParam,
  branch: list(count()),
  ...experimentSchema,
};

export function read(params: Params, spareSeed: number): DrawsState {
  const { problem, k } = settingOf(joinLink("draws", params));
  return withCardsRead({ ...readParams(schema, defaults, params), problem, k }, params, spareSeed);
}

export function write(state: DrawsState): Params {
  const { until, ask, given, ...bags } = splitLink(state.problem).params;
  const [k, always] = cardParams(state);
  return {
    ...{ ...bags, k },
    ...{ ...(until && { until }), ask, ...(given && { given }) },
    ...writeParams(schema, defaults, state, always),
  };
}
