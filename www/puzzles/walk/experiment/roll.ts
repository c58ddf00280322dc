// One piece and a die: its moves are numbered, and the page rolls or a student does.

import { html, nothing, svg } from "lit-html";
import type { Arrow, Square } from "#solver";
import type { Markup, View } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import { text } from "../../../text/index.ts";
import { rich } from "../../../text/rich.ts";
import type { Geometry } from "../../../widgets/board.ts";
import { button } from "../../../widgets/controls.ts";
import { through } from "../../../widgets/plot.ts";
import { textAt } from "../../../widgets/text-at.ts";
import { askClasses } from "../../cards/classes.ts";
import {
  facesOf,
  handButtons,
  handTally,
  MOST_SIDES,
  tallied,
} from "../../cards/experiment/by-hand.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import { inputOf } from "../board.ts";
import { drawing } from "../drawings.ts";
import { arrowsOf, framed } from "../marks.ts";
import { picture } from "../picture/index.ts";
import { groundAt, isACount, isEndless, onBoard, type Setting, squareAt } from "../setting.ts";
import { hasFallen, pointOf } from "./margin.ts";

const movesFrom = (setting: Setting, at: Square): Arrow[] =>
  onBoard(at, setting) ? arrowsOf(setting, at) : [];

/** The piece at the end of its path. */
export function walker(geometry: Geometry, setting: Setting, path: Square[], pace: number): Markup {
  const points = path.map((square) => pointOf(geometry, setting, square));
  const [x, y] = points[points.length - 1];
  return svg`
    ${framed(geometry, setting, setting.start, "landing")}
    <path class="trail" d=${through(points)} />
    <g class="moving ${hasFallen(setting, path[path.length - 1]) ? "fallen" : ""}"
      style="translate: ${x}px ${y}px; transition-duration: ${Math.min(pace * 0.7, 400)}ms">
      <g>${drawing(setting.piece, 0, 0, Math.max(Math.min(geometry.cell * 0.75, 64), 24))}</g>
    </g>`;
}

/** Each move has its faces of the die. `rolled` is the move that the die shows, and which of its faces. */
export function numbered(
  geometry: Geometry,
  setting: Setting,
  from: Square,
  rolled?: { to: Square; face: number },
  tap?: (to: Square) => void,
): Markup {
  const { cell, figure, left, top, width, margin } = geometry;
  const { em } = figure;
  const moves = movesFrom(setting, from);
  const badge = (move: Arrow) => {
    const [to, faces] = [squareAt(move.at), facesOf(move.faces, move.sides)];
    const [x, y] = pointOf(geometry, setting, to);
    const aside = same(to, from) ? 0.35 * cell : 0;
    const type = onBoard(to, setting) ? Math.max(em, Math.min(cell * 0.34, 1.7 * em)) : 1.05 * em;
    const half = type * (0.36 + 0.3 * faces.length);
    return svg`<g class="face ${move.falls ? "falling" : ""} ${same(to, rolled?.to) ? "rolled" : ""}"
      transform="translate(${x + aside} ${y - aside})" @click=${() => tap?.(to)}>
      <rect x=${-half} y=${-0.66 * type} width=${2 * half} height=${1.32 * type} rx=${0.66 * type} />
      ${textAt(0, 0, faces, undefined, type)}</g>`;
  };
  const shown = moves.find(({ at }) => same(squareAt(at), rolled?.to));
  const die = ({ faces: [first, last], sides }: Arrow) =>
    sides > MOST_SIDES
      ? nothing
      : svg`
    <g class="die" transform="translate(${left + width + margin - 1.9 * em} ${Math.max(top - margin, 0) + 1.9 * em})">
      <rect x=${-1.7 * em} y=${-1.7 * em} width=${3.4 * em} height=${3.4 * em} rx=${0.7 * em} />
      ${textAt(0, 0, String(first + Math.floor((rolled?.face ?? 0) * (last - first + 1))), undefined, 1.8 * em)}</g>`;
  return [cell >= 1.2 * em ? moves.map(badge) : nothing, shown && die(shown)];
}

/** A long-run share needs longer runs than anyone would roll. */
export const canRollByHand = ({ setting, state }: WalkScreen): boolean =>
  setting.ask !== "empty" && !(setting.ask === "at" && state.k === Infinity);

/** Whether a run with no limit has come where it can never end. */
function isTrapped(screen: WalkScreen, at: Square): boolean {
  const { setting, state } = screen;
  const found = isEndless(setting, state.k) ? askClasses(screen).answer : undefined;
  const classOf = ({ x, y }: Square) => found?.classes[found.of[y * setting.size.width + x]];
  const isClosed = (classOf(at)?.kind ?? "transient") !== "transient";
  return isClosed && !(setting.ask === "return" && classOf(at) === classOf(setting.start));
}

/** Missing while the run goes on. A wait that can never end is infinite. */
function scoreOf(screen: WalkScreen, path: Square[]): number | undefined {
  const { setting, state } = screen;
  const [at, moves] = [path[path.length - 1], path.length - 1];
  const hasStopped = movesFrom(setting, at).length === 0;
  if (!hasStopped && isTrapped(screen, at))
    return isACount(setting) ? Infinity : Number(setting.ask === "survive");
  if (setting.ask === "return") {
    if (same(at, setting.start) && (moves > 0 || hasStopped)) return Math.max(moves, 1);
    return hasStopped ? Infinity : undefined;
  }
  if (!hasStopped && moves < state.k) return undefined;
  const isLeft = !hasFallen(setting, at);
  const events = {
    survive: isLeft,
    flag: isLeft && groundAt(setting, at) === "flag",
    at: same(at, setting.to),
  };
  return setting.ask === "time" || setting.ask === "empty" ? moves : Number(events[setting.ask]);
}

function go(screen: WalkScreen, path: Square[], takesBack = false): void {
  screen.update((now) => ({
    watch: { path },
    herd: false,
    byHand: tallied(screen, now, scoreOf(screen, path), takesBack),
  }));
}

export const startByHand = (screen: WalkScreen): void => go(screen, [screen.setting.start]);

export function handStage(
  screen: WalkScreen,
  shown: Shown,
  path: Square[],
): Pick<View, "board" | "caption" | "modes" | "beside"> {
  const { setting, update } = screen;
  const words = text.chance.roll;
  const at = path[path.length - 1];
  const isOver = scoreOf(screen, path) !== undefined;
  const moves = isOver ? [] : movesFrom(setting, at);
  const tap = (to: Square) =>
    moves.some((it) => same(squareAt(it.at), to)) && go(screen, [...path, to]);
  const caption = isOver
    ? words.over(path.length - 1)
    : words.yours(path.length, moves[0].sides <= MOST_SIDES ? moves[0].sides : undefined);
  const input = inputOf(screen, { ...shown, setting }, false);
  const board = () =>
    picture(setting, {
      label: caption.replaceAll("**", ""),
      hasMargin: true,
      input: {
        ...input,
        hint: undefined,
        home: onBoard(at, setting) ?? input.home,
        pick: (to, { dragging }) => dragging || tap(to),
        // A move off the board has no square to pick, so every move also answers to its number.
        key({ key }) {
          const move = moves.find(
            ({ faces }) => Number(key) >= faces[0] && Number(key) <= faces[1],
          );
          return move !== undefined && tap(squareAt(move.at)) !== false;
        },
      },
      over: (geometry) => [
        walker(geometry, setting, path, 400),
        isOver ? nothing : numbered(geometry, setting, at, undefined, tap),
      ],
    });
  const move = (it: Arrow) =>
    button(facesOf(it.faces, it.sides), () => go(screen, [...path, squareAt(it.at)]));
  const body = () => html`
    <div id="faces" class="row" role="group" aria-label=${words.byHand}>${moves.map(move)}</div>
    ${handResults(screen)}
    ${moves[0]?.sides === 8 ? html`<p class="muted small-print">${words.eightWays}</p>` : nothing}`;
  const takeBack = path.length > 1 ? () => go(screen, path.slice(0, -1), isOver) : undefined;
  const modes = handButtons(
    isOver,
    () => startByHand(screen),
    takeBack,
    () => update({ watch: undefined }),
  );
  return {
    board,
    caption: rich(caption),
    modes,
    beside: { id: "hand", title: words.byHand, body },
  };
}

export function handResults(screen: WalkScreen): Markup {
  const { setting, state } = screen;
  // A run may be trapped from its start, so that must be known before it begins.
  if (isEndless(setting, state.k)) askClasses(screen);
  return handTally(screen, isACount(setting));
}
