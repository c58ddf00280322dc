// "Colours and numbers": how the heatmap is drawn.

import { html } from "lit-html";
import type { Card, Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { segmented } from "../../widgets/controls.ts";
import type { WalkScreen } from "./asking.ts";

const setting = <Value extends string>(
  label: string,
  options: Partial<Record<Value, string>>,
  value: Value,
  choose: (value: Value) => void,
): Markup => html`<span>${label}</span>${segmented(label, options, value, choose)}`;

export function displayCard(screen: WalkScreen): Card | undefined {
  const { state, update, asking } = screen;
  const words = text.walk.display;
  const { count, ...chances } = words.numberForms;
  const forms = asking.hasPaths && screen.setting.sides ? { ...chances, count } : chances;
  const spacing = state.log ? "log" : "linear";
  const body = () => html`
    <div class="settings">
      ${setting(words.range, words.ranges, state.scale, (scale) => update({ scale }))}
      ${setting(words.spacing, words.spacings, spacing, (to) => update({ log: to === "log" }))}
      ${setting(words.numbers, forms, state.numbers, (numbers) => update({ numbers }))}
    </div>`;
  return { id: "display", title: words.title, body };
}
