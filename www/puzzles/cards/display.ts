// "Colours and numbers": how the heat is drawn.

import { html } from "lit-html";
import type { Decimal, ScaleChoice } from "#solver";
import type { Fact, Facts } from "../../core/facts.ts";
import { choice, flag, type Schema } from "../../core/params.ts";
import type { Card, Markup, Screen } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { segmented } from "../../widgets/controls.ts";

export interface Colours {
  scale: "fitted" | "fixed";
  log: boolean;
  numbers: "decimal" | "percent" | "count";
}

export const defaultColours: Colours = { scale: "fitted", log: false, numbers: "percent" };

export const coloursSchema: Schema<Colours> = {
  scale: choice(["fitted", "fixed"]),
  log: flag,
  numbers: choice(["decimal", "percent", "count"]),
};

export const scaleOf = ({ scale, log }: Colours): ScaleChoice => ({
  fixed: scale === "fixed",
  log,
});

const setting = <Value extends string>(
  label: string,
  options: Partial<Record<Value, string>>,
  value: Value,
  choose: (value: Value) => void,
): Markup => html`<span>${label}</span>${segmented(label, options, value, choose)}`;

export function displayCard(
  { state, update }: Pick<Screen<Colours>, "state" | "update">,
  hasCounts: boolean,
): Card {
  const words = text.walk.display;
  const { count, ...chances } = words.numberForms;
  const forms = hasCounts ? { ...chances, count } : chances;
  const spacing = state.log ? "log" : "linear";
  const body = () => html`
    <div class="settings">
      ${setting(words.range, words.ranges, state.scale, (scale) => update({ scale }))}
      ${setting(words.spacing, words.spacings, spacing, (to) => update({ log: to === "log" }))}
      ${setting(words.numbers, forms, state.numbers, (numbers) => update({ numbers }))}
    </div>`;
  return { id: "display", title: words.title, body };
}

/** A headline's chance, in the screen's notation. A tiny one follows `like`, if that is given. */
export const writeAnswer = (
  { numbers }: Colours,
  chance: Decimal | number,
  like?: Decimal | number,
): string => (numbers === "decimal" ? format.chance(chance, 4) : format.percent(chance, 2, like));

/** Facts write chances as percentages, unless the screen has decimals. */
export function inNotation(state: Colours, facts: Facts): Facts {
  const rewritten = (fact: Fact | undefined) =>
    fact?.number?.whole === 1 ? { ...fact, written: writeAnswer(state, fact.number.value) } : fact;
  const all = Object.entries(facts).map(([name, fact]) => [name, () => rewritten(fact())]);
  return state.numbers === "decimal" ? Object.fromEntries(all) : facts;
}
