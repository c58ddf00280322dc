// What a lesson's step holds back, because a later step asks about the same bags or the same table.

import { splitLink } from "../../core/link.ts";
import type { Asked, Screen } from "../../core/puzzle.ts";

/** Whether a question is still to come whose link has the present step's values of these parameters. */
export function isAskedLater(
  { shows: { asked } }: Pick<Screen<unknown>, "shows">,
  names: string[],
): boolean {
  const keyOf = ({ link }: Asked, among: string[], { path, params } = splitLink(link)) =>
    JSON.stringify([path, among.map((it) => params[it])]);
  const questionOf = (it: Asked) =>
    it.asks + keyOf(it, [...names, "k", "until", "ask", "given", "to", "start"]);
  if (!asked) return false;
  const told = [...asked.earlier, asked.now].map(questionOf);
  return asked.later.some(
    (it) => keyOf(it, names) === keyOf(asked.now, names) && !told.includes(questionOf(it)),
  );
}

/** The screen as it is while the answer is hidden, for a part that would tell too much. */
export const withoutAnswerIf = <Given extends Pick<Screen<unknown>, "shows">>(
  isHeld: boolean,
  screen: Given,
): Given => (isHeld ? { ...screen, shows: { ...screen.shows, answer: false } } : screen);
