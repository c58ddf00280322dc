import { grammar } from "../grammar.ts";

export const { allOf, anyOf, number, plural } = grammar("pt");
export const moves = (k: number) => plural(k, { one: "# lance", other: "# lances" });
export const runs = (count: number) =>
  plural(count, { one: "# ensaio", many: "# de ensaios", other: "# ensaios" });
