// The parts of the cards that the knight and the robots share.

import "./walk.css";
import { html } from "lit-html";
import type { Heatmap } from "#solver";
import type { Markup, Screen } from "../app/puzzle.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { rich } from "../text/rich.ts";
import { card, segmented } from "../widgets/controls.ts";
import { horizon } from "../widgets/step-chart.ts";
import { fold, type Walk } from "./state.ts";

export function displayCard(screen: Screen<Walk>, offersCounts: boolean): Markup {
  const { state, update } = screen;
  const words = text.walk.display;
  const { count, ...chances } = words.numberForms;
  const row = <Value extends string>(
    label: string,
    options: Partial<Record<Value, string>>,
    value: Value,
    choose: (value: Value) => void,
  ) => html`<span>${label}</span>${segmented(label, options, value, choose)}`;
  const body = () => html`
    <div class="settings">
      ${row(words.range, words.ranges, state.scale, (scale) => update({ scale }))}
      ${row(words.spacing, words.spacings, state.log ? "log" : "linear", (to) => update({ log: to === "log" }))}
      ${row(words.numbers, offersCounts ? { ...chances, count } : chances, state.numbers, (numbers) => update({ numbers }))}
    </div>`;
  return card({ id: "display", title: words.title, body, fold: fold(screen, "display") });
}

export const chartEnd = ({ k, heldHorizon }: Walk): number => heldHorizon ?? horizon(k);

export const dragChart =
  ({ update }: Screen<Walk>, last: number) =>
  (k: number | undefined): void =>
    update(
      k === undefined ? { heldHorizon: undefined } : { k, heldHorizon: last, watch: undefined },
    );

/** What is needed to read a heatmap: the power of ten that its numbers share, or that it has none. */
export function unitNote({ exponent, merged }: Heatmap): Markup {
  if (merged) return text.walk.merged;
  return exponent === 0 ? "" : rich(text.walk.unit(format.powerOfTen(exponent)));
}
