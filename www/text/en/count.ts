import { grammar } from "../grammar.ts";

export const { allOf, anyOf, number, plural } = grammar("en");
export const moves = (k: number) => plural(k, { one: "# move", other: "# moves" });
export const runs = (count: number) => plural(count, { one: "# run", other: "# runs" });
