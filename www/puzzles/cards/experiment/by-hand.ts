// Runs with a real die: its faces, the buttons of a run, and the tally.

import { mean, sum } from "d3-array";
import { html, nothing } from "lit-html";
import type { Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { button } from "../../../widgets/controls.ts";
import type { Asker } from "../subject.ts";
import type { Experiment } from "./state.ts";

/** No die has more sides than this, so finer steps show their chances instead. */
export const MOST_SIDES = 1000;

export function facesOf([first, last]: [number, number], sides: number): string {
  if (sides > MOST_SIDES) return format.percent((last - first + 1) / sides, 0);
  return first === last ? String(first) : `${first}–${last}`;
}

/** Runs are kept for each question, so that a change of k loses none. */
export const keyOf = ({ question }: Asker): string => `${question.problem}&k=${question.k}`;

/** Those of the runs that count. */
export const scoresOf = (asker: Asker): number[] =>
  (asker.state.byHand[keyOf(asker)] ?? []).filter(Boolean).map(Number).filter(Number.isFinite);

/** The tally once a run has got so far. It has a `score` if it is over, and may take back the last. A run that is thrown out scores "". */
export function tallied(
  asker: Asker,
  { byHand }: Experiment,
  score: number | "" | undefined,
  takesBack: boolean,
): Experiment["byHand"] {
  const scores = (byHand[keyOf(asker)] ?? []).slice(0, takesBack ? -1 : undefined);
  if (score !== undefined)
    requestAnimationFrame(() => document.getElementById("next-run")?.focus());
  return { ...byHand, [keyOf(asker)]: score === undefined ? scores : [...scores, String(score)] };
}

export function handButtons(
  isOver: boolean,
  again: () => void,
  takeBack: (() => void) | undefined,
  leave: () => void,
): Markup {
  const words = text.chance.roll;
  return html`
    <div class="row">
      ${button(words.again, again, { id: "next-run", idle: !isOver, primary: isOver })}
      ${button(words.takeBack, () => takeBack?.(), { idle: !takeBack })}
      ${button(words.back, leave)}
    </div>`;
}

/** What the runs come to, with a way to clear them and to bring them back. */
export function handSummary(asker: Asker, summary: (scores: string[]) => string): Markup {
  const [{ state, update }, key] = [asker, keyOf(asker)];
  const [scores = [], cleared] = [state.byHand[key], state.byHand[`${key} cleared`]];
  if (scores.length === 0 && !cleared) return nothing;
  const set = (now: string[], kept: string[]) => () =>
    update(({ byHand }) => ({ byHand: { ...byHand, [key]: now, [`${key} cleared`]: kept } }));
  const action =
    scores.length > 0
      ? button(text.chance.roll.clear, set([], scores), { once: true })
      : button(text.editor.undo, set(cleared, []), { once: true });
  return html`<p id="by-hand" class="actions"><span>${rich(summary(scores))}</span> ${action}</p>`;
}

export const handTally = (asker: Asker, isCount: boolean): Markup =>
  handSummary(asker, (scores) =>
    isCount
      ? text.chance.roll.mean(scores.length, format.amount(mean(scores, Number) ?? 0, 2))
      : text.chance.roll.hits(sum(scores, Number), scores.length),
  );
