// A label as the thing that it is: a coin, a die, a card or a ball. Each is drawn in a box from −10 to 10.

import { html, nothing, svg } from "lit-html";
import type { Markup } from "../../../core/puzzle.ts";
import { text } from "../../../text/index.ts";
import { type FigureSize, sized } from "../../../widgets/sized.ts";
import { labelName } from "../question/sentence.ts";
import { isNumber, type Setting } from "../setting.ts";

/** Each colour, the ink for it, and how its names begin in the page's languages. */
const COLOURS: [fill: string, ink: string, names: RegExp][] = [
  ["#c62828", "#fff", /^(red$|vermelh|roș|đỏ)/],
  ["#1e5fc4", "#fff", /^(blue|azul|albastr|xanh$|xanh dương|lam$)/],
  ["#26793a", "#fff", /^(green|verde|xanh lá|lục)/],
  ["#f7d038", "#000", /^(yellow|amarel|galben|vàng)/],
  ["#f28e2b", "#000", /^(orange|laranja|portocali|cam$)/],
  ["#7b3fa0", "#fff", /^(purple|rox|mov$|tím)/],
  ["#f4f4f4", "#000", /^(white|branc|alb|trắng)/],
  ["#22262b", "#fff", /^(black|pret|ne[a]?gr|đen)/],
];
/** For labels that name no colour. */
const NEUTRALS = ["#8fd3d6", "#e8c9a0", "#cdb8e8", "#b9dca4", "#f2b8c6", "#c9ced4"];
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];
const FACES: Record<string, string> = { 1: "A", 11: "J", 12: "Q", 13: "K" };

export function colourOf({ labels }: Setting, label: string): [fill: string, ink: string] {
  const [fill, ink] = COLOURS.find(([, , names]) => names.test(label.toLowerCase())) ?? [];
  return fill && ink
    ? [fill, ink]
    : [NEUTRALS[Math.max(0, labels.indexOf(label)) % NEUTRALS.length], "#000"];
}

/** The fewest letters that tell a label from the others, up to three. */
export function initials(setting: Setting, label: string): string {
  if (isNumber(label)) return labelName(setting, label);
  if (setting.thing === "coin") return text.draws.coinFaces[label === "H" ? 0 : 1];
  const start = (it: string, length: number) => [...it].slice(0, length).join("");
  const isClear = (length: number) =>
    setting.labels.every((it) => it === label || start(it, length) !== start(label, length));
  return start(label, [1, 2].find(isClear) ?? 3);
}

function face(setting: Setting, label: string): Markup {
  const { thing, bags } = setting;
  const lettered = (words: string, ink = "#000") =>
    svg`<text fill=${ink} font-size=${Math.min(11, 26 / words.length)}>${words}</text>`;
  const short = initials(setting, label);
  const isOfADie = (bag: (typeof bags)[number]) =>
    bag.map(({ name }) => name).join("") === "123456";
  const hasPips = setting.back === 1 && thing !== "birthdays" && bags.some(isOfADie);
  if (thing === "deck")
    return [
      svg`<rect x="-7.5" y="-10" width="15" height="20" rx="2" fill="#fff" />`,
      lettered(FACES[label] ?? short),
    ];
  if (thing === "die" || thing === "birthdays" || (hasPips && PIPS[Number(label) - 1])) {
    const pip = (at: string) =>
      svg`<circle class="pip" cx=${5 * ((Number(at) % 3) - 1)} cy=${5 * (Math.floor(Number(at) / 3) - 1)} r="1.8" />`;
    return [
      svg`<rect x="-9.5" y="-9.5" width="19" height="19" rx="3.5" fill="#fff" />`,
      hasPips ? [...PIPS[Number(label) - 1]].map(pip) : lettered(short),
    ];
  }
  const isCoin = thing === "coin" || (thing === "turns" && (label === "H" || label === "T"));
  const [fill, ink] = isCoin
    ? [label === "H" ? "#f1c75b" : "#cfd5db", "#000"]
    : colourOf(setting, label);
  return [
    svg`<circle r="9.5" fill=${fill} />`,
    isCoin ? svg`<circle class="milled" r="7.6" />` : nothing,
    lettered(short, ink),
  ];
}

export const token = (
  setting: Setting,
  label: string,
  x: number,
  y: number,
  size: number,
): Markup =>
  svg`<g class="token" transform="translate(${x} ${y}) scale(${size / 20})">${face(setting, label)}</g>`;

/** For use among text. */
export const inlineToken = (setting: Setting, label: string): Markup =>
  html`<svg class="inline-token" viewBox="-10.5 -10.5 21 21" aria-hidden="true">${token(setting, label, 0, 0, 20)}</svg>`;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Where so many like things go in a box, row by row, each as large as fits but at most `largest`. */
export function packed(count: number, { x, y, width, height }: Box, largest = Infinity) {
  const sizeWith = (across: number) =>
    Math.min(largest, width / across, height / Math.ceil(count / across));
  let across = 1;
  for (let more = 2; more <= count; more++) if (sizeWith(more) >= sizeWith(across)) across = more;
  const size = sizeWith(across);
  const [left, top] = [
    x + (width - across * size) / 2,
    y + (height - Math.ceil(count / across) * size) / 2,
  ];
  const at = (place: number) =>
    [
      left + ((place % across) + 0.5) * size,
      top + (Math.floor(place / across) + 0.5) * size,
    ] as const;
  return { size, at };
}

export function tokensIn(
  setting: Setting,
  labels: string[],
  box: Box,
  largest?: number,
  room = labels.length,
): Markup {
  const { size, at } = packed(room, box, largest);
  return labels.map((label, place) => token(setting, label, ...at(place), 0.88 * size));
}

/** A picture that fills the stage. */
export function stage(label: string, draw: (size: FigureSize) => Markup): Markup {
  // A figure is squeezed for a moment while the layout changes, and its margins would not fit.
  const hasRoom = ({ width, height, em }: FigureSize) => Math.min(width, height) > 4 * em;
  const figure = (size: FigureSize) => html`
    <svg width=${size.width} height=${size.height} role="img" aria-label=${label}>${hasRoom(size) ? draw(size) : ""}</svg>`;
  return html`<div class="figure drawing">${sized(figure)}</div>`;
}
