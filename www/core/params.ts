// A schema says how each field of a state is written in the link. Fields that it leaves out, such
// as the square under the pointer, are not part of the link.

import { type Quantity, readCount, readWhole, type Square } from "#solver";
import type { Params } from "./link.ts";
import { BadParam, NotAChoice } from "./refusal.ts";
import { same } from "./same.ts";

export interface Param<Value> {
  /** Throws on bad input. */
  read(written: string): Value;
  write(value: NonNullable<Value>): string;
}

export type Schema<State> = { [Name in keyof State]?: Param<State[Name]> };

const LARGEST_COUNT = 2 ** 32 - 1;

export const whole = (quantity: Quantity): Param<number> => ({
  read: (written) => readWhole(written, quantity),
  write: String,
});

export const count = (max = LARGEST_COUNT): Param<number> => ({
  read: (written) => readCount(written, max),
  write: String,
});

export const flag: Param<boolean> = {
  read: (written) => readCount(written, 1) === 1,
  write: (value) => (value ? "1" : "0"),
};

export const plain: Param<string> = { read: String, write: String };

export const choice = <Value extends string>(values: readonly Value[]): Param<Value> => ({
  read(written) {
    const value = values.find((candidate) => candidate === written);
    if (value === undefined) throw new NotAChoice(written, values);
    return value;
  },
  write: String,
});

export const list = <Value>(item: Param<Value>, separator = ","): Param<NonNullable<Value>[]> => ({
  read: (written) =>
    (written ? written.split(separator).map(item.read) : []) as NonNullable<Value>[],
  write: (values) => values.map(item.write).join(separator),
});

export const square: Param<Square> = {
  read(written) {
    const [x = "", ...y] = written.split(",");
    return { x: count().read(x), y: count().read(y.join(",")) };
  },
  write: ({ x, y }) => `${x},${y}`,
};

export function readParams<State>(schema: Schema<State>, defaults: State, params: Params): State {
  const state = { ...defaults };
  for (const name in schema) {
    const param = schema[name];
    if (!param || !Object.hasOwn(params, name)) continue;
    try {
      state[name] = param.read(params[name]);
    } catch (thrown) {
      throw new BadParam(name, thrown);
    }
  }
  return state;
}

/** Fields at their defaults are left out, unless they are named in `always`. */
export function writeParams<State>(
  schema: Schema<State>,
  defaults: State,
  state: State,
  always: (keyof State)[] = [],
): Params {
  const params: Params = {};
  for (const name in schema) {
    const [param, value] = [schema[name], state[name]];
    if (!param || value === undefined || value === null) continue;
    if (always.includes(name) || !same(value, defaults[name])) params[name] = param.write(value);
  }
  return params;
}
