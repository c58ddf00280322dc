// A state diagram: a circle for each state, and an arrow for each step that can be taken.

import "./diagram.css";
import { html, nothing, svg } from "lit-html";
import type { Markup } from "../../core/puzzle.ts";
import { type FigureSize, sized } from "../sized.ts";
import { textAt } from "../text-at.ts";
import {
  bearing,
  type Curve,
  type Layout,
  type Link,
  layOut,
  type Point,
  towards,
} from "./layout.ts";

export interface State {
  name: string;
  /** Its number, its colour, and the class of the ink that shows on that. */
  value?: string;
  fill?: string;
  ink?: string;
  isTarget?: boolean;
}

export interface Arrow extends Link {
  chance: number;
}

export interface Diagram {
  label: string;
  states: State[];
  places: Point[];
  arrows: Arrow[];
  lit: number;
  isChosen?(arrow: Arrow): boolean;
  choose?(arrow: Arrow): void;
  /** Draws between the circles and their words. */
  within?(layout: Layout<Arrow>): Markup;
  /** Draws over the figure, in HTML. */
  controls?(layout: Layout<Arrow>, size: FigureSize): Markup;
}

function arrow(
  { isChosen, choose }: Diagram,
  { radius }: Layout<Arrow>,
  { arrow, points }: Curve<Arrow>,
): Markup {
  const width = Math.max(1, radius / 36) * (1 + 2.6 * arrow.chance);
  const [tip, back, size] = [points[3], bearing(points[3], points[2]), 2.2 * width + radius / 7];
  const path = `M${points[0]}C${points[1]} ${points[2]} ${towards(tip, back, 0.7 * size)}`;
  return svg`<g class="step ${isChosen?.(arrow) ? "chosen" : ""}" data-arrow="${arrow.from},${arrow.to}" @click=${choose && (() => choose(arrow))}>
    ${choose && svg`<path class="reach" d=${path} />`}
    <path class="shaft" d=${path} stroke-width=${width} />
    <path class="head" d="M${tip}L${towards(tip, back - 0.45, size)}L${towards(tip, back + 0.45, size)}z" />
  </g>`;
}

function label(
  { isChosen, choose }: Diagram,
  { type }: Layout<Arrow>,
  { arrow, label }: Curve<Arrow>,
): Markup {
  if (!label) return nothing;
  const { x, y, width } = label;
  return svg`<g class="chance ${isChosen?.(arrow) ? "chosen" : ""}" data-arrow="${arrow.from},${arrow.to}" @click=${choose && (() => choose(arrow))}>
    <rect x=${x - width / 2} y=${y - 0.55 * type} width=${width} height=${1.1 * type} rx=${type / 3} />
    ${textAt(x, y, arrow.label, undefined, type)}
  </g>`;
}

/** A long name gets smaller type, and is then cut short. */
function words(
  { name, value, ink = "on-page" }: State,
  [x, y]: Point,
  radius: number,
  least: number,
): Markup {
  const line = (written: string, down: number, kind: string) => {
    const [letters, room] = [[...written], (1.62 * radius) / 0.57];
    const type = Math.max(
      Math.min(least, 0.62 * radius),
      Math.min((value ? 0.44 : 0.6) * radius, room / letters.length),
    );
    const most = Math.max(2, Math.round(room / type));
    const cut =
      kind === "name" && letters.length > most
        ? `${letters.slice(0, most - 1).join("")}…`
        : written;
    return textAt(x, y + down * Math.max(type, 0.44 * radius), cut, `${kind} ${ink}`, type);
  };
  return value ? [line(name, -0.55, "name"), line(value, 0.6, "value")] : line(name, 0, "name");
}

function figure(view: Diagram, size: FigureSize): Markup {
  const layout = layOut(view.places, view.arrows, view.lit, size);
  const { radius, centres, curves } = layout;
  const circle = ({ name, fill, ink, isTarget }: State, at: number) => {
    const [x, y] = centres[at];
    return svg`
      <circle class="state" cx=${x} cy=${y} r=${radius} style=${fill ? `fill: ${fill}` : nothing}><title>${name}</title></circle>
      ${isTarget ? svg`<circle class="target ${ink ?? ""}" cx=${x} cy=${y} r=${0.9 * radius} stroke-width=${radius / 16} />` : nothing}`;
  };
  return html`
    <svg width=${size.width} height=${size.height} role="img" aria-label=${view.label}>
      <g>${curves.map((it) => arrow(view, layout, it))}</g>
      <g>${curves.map((it) => label(view, layout, it))}</g>
      <g>${view.states.map(circle)}</g>
      ${view.within?.(layout)}
      <g class="values">${view.states.map((it, at) => words(it, centres[at], radius, size.least))}</g>
    </svg>
    ${view.controls?.(layout, size)}`;
}

export const diagram = (view: Diagram): Markup =>
  html`<div class="figure diagram">${sized((size) => figure(view, size))}</div>`;
