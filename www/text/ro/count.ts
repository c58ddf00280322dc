import { grammar } from "../grammar.ts";

export const { allOf, anyOf, number, plural } = grammar("ro");

/** The amount with its noun, which takes "de" from 20 up: 1 mutare, 2 mutări, 20 de mutări. */
export const counted = (amount: number, one: string, several: string, figure = "# "): string =>
  plural(amount, { one: figure + one, few: figure + several, other: `${figure}de ${several}` });

/** A `figure` for `counted` that is bold, and stays on the line of the word after it. */
export const BOLD = "**#**\u00a0";

export const moves = (k: number, figure?: string) => counted(k, "mutare", "mutări", figure);
export const steps = (k: number, figure?: string) => counted(k, "pas", "pași", figure);
export const squares = (count: number, figure?: string) =>
  counted(count, "pătrat", "pătrate", figure);
export const runs = (count: number) => counted(count, "probă", "probe");
