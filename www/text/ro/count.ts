import { grammar } from "../grammar.ts";

const { plural } = grammar("ro");

/** The amount with its noun, which takes "de" from 20 up: 1 mutare, 2 mutări, 20 de mutări. */
export const counted = (amount: number, one: string, several: string, figure = "# "): string =>
  plural(amount, { one: figure + one, few: figure + several, other: `${figure}de ${several}` });

/** A `figure` for `counted` that is bold, and stays on the line of the word after it. */
export const BOLD = "**#**\u00a0";
