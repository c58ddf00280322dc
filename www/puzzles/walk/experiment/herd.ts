// "Watch 100": a seeded crowd that follows k, and its fallen piling up beside what theory expects.

import { max, range } from "d3-array";
import { html, nothing, svg } from "lit-html";
import type { Herd, Outcome, Pile } from "#solver";
import type { Card, Markup, View } from "../../../core/puzzle.ts";
import { newSeed } from "../../../core/seed.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import { button } from "../../../widgets/controls.ts";
import { dots } from "../../../widgets/plot.ts";
import { working } from "../../../widgets/progress.ts";
import { type FigureSize, sized } from "../../../widgets/sized.ts";
import { textAt } from "../../../widgets/text-at.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import { inputOf } from "../board.ts";
import { framed } from "../marks.ts";
import { picture } from "../picture/index.ts";
import { targetMark } from "../piece/on-board.ts";
import { withParams } from "../rules/change.ts";
import { type Setting, settingOf } from "../setting.ts";
import { crowd, emptySquares, gaps } from "./crowd.ts";
import { hasFallen, placesOf } from "./margin.ts";

const PACE = 500;

export interface Watched {
  herd: Herd;
  setting: Setting;
  k: number;
}

/** Endless runs may take any time, so the page does not wait for them. */
function askHerd({ state: { herd, seed }, solver, setting, ...screen }: WalkScreen) {
  // A return has no k of its own, so its crowd follows the slider.
  const problem =
    setting.ask === "return" ? withParams(setting.problem, { ask: undefined }) : setting.problem;
  const question = { ...screen.question, problem };
  const ask = question.k === Infinity ? solver.want : solver.need;
  return herd && seed !== undefined ? ask("walkHerd", { question, seed }) : undefined;
}

export function watched(screen: WalkScreen): Watched | undefined {
  const job = askHerd(screen);
  const isLeftBehind = job?.progress !== undefined && screen.state.k === Infinity;
  const latest = isLeftBehind ? undefined : job?.latest;
  if (!latest) return undefined;
  const { problem, k } = latest.query.question;
  return { herd: latest.answer, setting: settingOf(problem), k };
}

export function herdStage(
  screen: WalkScreen,
  shown: Shown,
  { herd, setting, k }: Watched,
): Pick<View, "board" | "caption"> {
  const words = text.chance.herd;
  const places = placesOf(herd.places);
  const isRobots = setting.ask === "empty";
  const left = places.filter((it) => !hasFallen(setting, it)).length;
  const caption = isRobots
    ? text.robots.captions.ended(k, emptySquares(setting, places).length)
    : words.left(left, places.length);
  const board = () =>
    picture(setting, {
      label: caption.replaceAll("**", ""),
      input: inputOf(screen, { ...shown, setting }, false),
      hasMargin: setting.canFall && setting.meetsEdge,
      marks: isRobots ? (geometry) => gaps(geometry, setting, places) : undefined,
      over: (geometry) => [
        isRobots
          ? nothing
          : [
              framed(geometry, setting, setting.start, "landing"),
              targetMark(geometry, setting, true),
            ],
        crowd(geometry, setting, places, PACE),
      ],
    });
  const again = button(words.again, () => screen.update({ seed: newSeed() }));
  return {
    board,
    caption: html`${rich(caption)} <span class="invitation actions">${again}</span>`,
  };
}

function nameOf(outcome: Outcome, isAlone: boolean): string[] {
  const words = text.chance.herd.piles;
  if (outcome.kind !== "fell")
    return (outcome.kind === "left" && !isAlone ? words.elsewhere : words[outcome.kind]).split(
      "\n",
    );
  const [first, last] = outcome.moves?.map(format.whole) ?? [];
  return [words.fell, ...(first ? [words.move(first === last ? first : `${first}–${last}`)] : [])];
}

function piles(all: Pile[], showsTheory: boolean, { width, height, em }: FigureSize): Markup {
  const room = width / all.length;
  const across = all.length > 3 && height > 12 * em ? 5 : 10;
  const bottom = height - 2.7 * em;
  const most = Math.max(
    40,
    max(all, ({ count, expected }) => Math.max(count, showsTheory ? expected : 0)) ?? 0,
  );
  const pitch = Math.min((0.86 * room) / across, (bottom - 2.8 * em) / Math.ceil(most / across));
  const isAlone = all.every(({ outcome }) => ["fell", "left"].includes(outcome.kind));
  const pile = ({ outcome, count, expected }: Pile, index: number) => {
    const middle = (index + 0.5) * room;
    const dot = (at: number): [number, number] => [
      middle + ((at % across) - (across - 1) / 2) * pitch,
      bottom - (Math.floor(at / across) + 0.5) * pitch,
    ];
    const level = bottom - (expected / across) * pitch;
    const top = Math.min(bottom - Math.ceil(count / across) * pitch, showsTheory ? level : bottom);
    const theory = svg`<path class="level truth" d="M${middle - (across / 2 + 0.4) * pitch} ${level}h${(across + 0.8) * pitch}" />
      ${textAt(middle, top - 0.8 * em, `(${format.bounded(expected, 1)})`, "axis")}`;
    return svg`<g class="pile ${outcome.kind}">
      <path class="dots" stroke-width=${0.85 * pitch} d=${dots(range(count).map(dot))} />
      ${textAt(middle, top - (showsTheory ? 2 : 0.8) * em, String(count), "count on-page")}
      ${showsTheory ? theory : nothing}
      ${nameOf(outcome, isAlone).map((line, row) => textAt(middle, bottom + (0.8 + 1.2 * row) * em, line, "axis"))}
    </g>`;
  };
  const label = all
    .map(({ outcome, count }) => `${nameOf(outcome, isAlone).join(" ")}: ${count}`)
    .join(", ");
  return html`<svg width=${width} height=${height} role="img" aria-label=${label}>${all.map(pile)}</svg>`;
}

export function herdCard(screen: WalkScreen): Card | undefined {
  const { update, shows } = screen;
  const found = watched(screen);
  const words = text.chance.herd;
  if (!found) {
    const progress = askHerd(screen)?.progress;
    const body = () => working(progress, () => update({ herd: false }));
    return progress === undefined ? undefined : { id: "herd", title: words.title, body };
  }
  const all = found.herd.piles;
  const body = () =>
    all.length > 0
      ? html`
      <div class="figure piles">${sized((size) => piles(all, shows.answer, size))}</div>
      <p class="muted aside">${words.how} ${shows.answer ? words.theory : nothing}</p>`
      : html`<p class="muted">${words.how}</p>`;
  return {
    id: "herd",
    title: all.length > 0 ? words.title : words.robots,
    body,
  };
}
