// The cards that edit states: the one that is chosen, and all of them with the table.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { limit } from "#solver";
import type { Card, Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { button, checkbox, field, signButton, typedIn } from "../../widgets/controls.ts";
import { addState, join, removeState, rename, setParams, startIn, targeting } from "./change.ts";
import { canDraw, pictureOf } from "./picture.ts";
import { chanceOf, labelOf, nameOf } from "./setting.ts";
import type { ChainScreen } from "./state.ts";
import { typedTable } from "./table.ts";

export const addButton = (screen: ChainScreen): Markup =>
  button(text.chain.add, () => addState(screen), {
    idle: screen.setting.states.length >= limit("states").max,
  });

function targetBox(screen: ChainScreen, state: number): Markup {
  const { states, to, ask } = screen.setting;
  const set = (isOn: boolean) =>
    setParams(screen, targeting(states.filter((it) => (it === state ? isOn : to.includes(it)))));
  return ask === "return" ? nothing : checkbox(text.chain.menus.to, to.includes(state), set);
}

/** All that a drag on the diagram does can be done here too. */
export function chosenCard(screen: ChainScreen): Card | undefined {
  const [{ setting, update }, { chosen }] = [screen, screen.state];
  if (chosen === undefined || chosen >= setting.states.length) return undefined;
  const words = text.chain;
  const option = (to: number) =>
    html`<option value=${to}>${nameOf(setting, to)}: ${labelOf(chanceOf(setting, chosen, to))}</option>`;
  const body = () => html`
    <div class="row">
      ${field("state-name", words.stateName, setting.names[chosen], (name) => rename(screen, chosen, name))}
      <select aria-label=${words.arrowTo} .value=${live("")} @change=${(event: Event) => join(screen, chosen, Number(typedIn(event)))}>
        <option value="" disabled selected>${words.arrowTo}</option>${setting.states.map(option)}
      </select>
      ${button(words.startHere, () => setParams(screen, startIn(setting, chosen)))}
      ${targetBox(screen, chosen)}
      ${button(words.remove, () => removeState(screen, chosen), { idle: setting.states.length === 1, once: true })}
      ${signButton("×", text.shell.close, () => update({ chosen: undefined }))}
    </div>`;
  return { id: "chosen", title: nameOf(setting, chosen), body };
}

export function statesCard(screen: ChainScreen): Card {
  const [{ setting }, words] = [screen, text.chain];
  const weigh = (state: number) => (typed: string) =>
    setParams(screen, {
      start: setting.weights
        .map((it, at) => (at === state ? format.unlocalised(typed) : it))
        .join(),
    });
  const row = (state: number) => html`
    <div class="row" role="group" aria-label=${nameOf(setting, state)}>
      <b>${nameOf(setting, state)}</b>
      ${field(`weight-${state}`, words.menus.start, format.localised(setting.weights[state]), weigh(state))}
      ${targetBox(screen, state)}
    </div>`;
  const hasTable = canDraw(setting) && pictureOf(screen) !== "table";
  const body = () => html`
    ${hasTable ? [typedTable(screen), html`<p class="muted">${words.table.how}</p>`] : nothing}
    <div class="states">${setting.states.map(row)}</div>
    <p class="muted">${words.weights}</p>`;
  return { id: "moves", title: words.statesTitle, actions: addButton(screen), body };
}
