// The list of moves. A maze has hundreds of thousands, so only those near the turn are listed.

import { html, nothing } from "lit-html";
import { Directive, directive, type ElementPart } from "lit-html/directive.js";
import { repeat } from "lit-html/directives/repeat.js";
import { type ChaseLine, type ChaseTurn, limit } from "#solver";
import type { Markup } from "../app/puzzle.ts";
import * as format from "../text/format.ts";
import { text } from "../text/index.ts";
import { card } from "../widgets/controls.ts";
import { moverOf, movesUpTo, turnOf } from "./line.ts";
import { tone } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { type ChaseScreen, sideOf } from "./state.ts";

/** Even, so that A's moves keep to the left column. */
const TURNS_EITHER_SIDE = 20;

/** Scrolls a list, and not the page, to its current item whenever that changes. */
class KeepInView extends Directive {
  private turn: number | undefined;

  render(_turn: number): void {}

  override update({ element }: ElementPart, [turn]: [number]): void {
    if (turn === this.turn) return;
    this.turn = turn;
    queueMicrotask(() => {
      const item = element.querySelector<HTMLElement>("[aria-current=step]");
      element.scrollTop = item
        ? item.offsetTop - (element.clientHeight - item.offsetHeight) / 2
        : 0;
    });
  }
}

const keepInView = directive(KeepInView);

/** The remarks on a move that may be shown. During a game they would be hints. */
function remarksOn({ state, shows }: ChaseScreen, { game }: Scene, { steps, remark }: ChaseTurn) {
  const judges = shows.answer && (!game || state.hints || game.choices.length === 0);
  return [...(steps.length === 2 ? ["jump" as const] : []), ...(judges && remark ? [remark] : [])];
}

/** A turn as a sentence, for the caption and for screen readers. */
export function describeTurn(screen: ChaseScreen, scene: Scene, turn: number): string | undefined {
  const move = scene.line && turnOf(scene.line, turn);
  if (!move) return undefined;
  const words = text.chase.moves;
  const remarks = remarksOn(screen, scene, move).map((remark) => words.explained[remark]);
  return [words.turn(turn, words.name(moverOf(turn), move.steps)), ...remarks].join(" ");
}

function list(screen: ChaseScreen, scene: Scene, line: ChaseLine): Markup {
  const words = text.chase.moves;
  const first = Math.max(0, scene.turn - (scene.turn % 2) - TURNS_EITHER_SIDE) + 1;
  const length = Math.min(scene.lastTurn - first + 1, 2 * TURNS_EITHER_SIDE);
  const item = (turn: number) => {
    const move = turnOf(line, turn);
    if (!move) return nothing;
    return html`
      <li>
        <button class=${turn > scene.turn ? "ahead" : tone(moverOf(turn))}
          aria-current=${turn === scene.turn ? "step" : nothing} @click=${() => screen.update({ turn })}>
          <span class="muted">${format.whole(turn)}</span>
          <b>${words.name(moverOf(turn), move.steps)}</b>
          ${remarksOn(screen, scene, move).map((remark) => html`<small class=${remark}>${words.remarks[remark]}</small>`)}
        </button>
      </li>`;
  };
  const turns = Array.from({ length }, (_, index) => first + index);
  return html`<ol class="move-list" start=${first} ${keepInView(scene.turn)}>${repeat(turns, String, item)}</ol>`;
}

export function movesCard(screen: ChaseScreen, scene: Scene): Markup {
  const { line, game, turn, lastTurn, board, mover } = scene;
  if (!line || lastTurn === 0) return nothing;
  const words = text.chase.moves;
  const branch = () =>
    screen.update({ mode: "play", side: mover, moves: movesUpTo(line, turn), turn: undefined });
  const canBranch = !game && turn < lastTurn && sideOf(board) <= limit("playSide").max;
  const actions = canBranch
    ? html`<button @click=${branch}>${words.branch(mover)}</button>`
    : nothing;
  return card({
    id: "chase-moves",
    title: words.title,
    actions,
    body: () => list(screen, scene, line),
  });
}
