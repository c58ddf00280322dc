import { grammar } from "../grammar.ts";

export const { allOf, anyOf, number } = grammar("vi");
export const moves = (k: number) => `${number(k)} nước`;
export const runs = (count: number) => `${number(count)} lần thử`;
