import type { RobotsView } from "#solver";
import { choice, type Params, readParams, type Schema, whole, writeParams } from "../app/params.ts";
import { checked, defaultWalk, type Walk, walkSchema } from "../walk/state.ts";

export interface RobotsState extends Walk {
  view: RobotsView;
}

const defaults: RobotsState = { ...defaultWalk, n: 8, k: 10, x: 0, y: 0, view: "empty" };

const schema: Schema<RobotsState> = {
  n: whole("robotsSize"),
  k: whole("robotsSteps"),
  ...walkSchema,
  view: choice(["empty", "occupied", "crowd", "follow"]),
};

export const read = (params: Params): RobotsState =>
  checked(readParams(schema, defaults, params), params);

export const write = (state: RobotsState): Params =>
  writeParams(schema, defaults, state, ["n", "k"]);
