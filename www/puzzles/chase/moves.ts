// The list of moves. A maze has hundreds of thousands, so they come a page at a time.

import { html, nothing } from "lit-html";
import { type ChaseLine, type ChaseTurn, limit } from "#solver";
import type { Card, Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { button, signButton } from "../../widgets/controls.ts";
import { withMoves } from "./history.ts";
import { moverOf, movesUpTo, turnOf } from "./line.ts";
import { tone } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { type ChaseScreen, sideOf } from "./state.ts";

/** Even, so that A's moves keep to the left column. */
const TURNS_A_PAGE = 16;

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

const pageStart = (turn: number): number => (turn === 0 ? 1 : turn - ((turn - 1) % TURNS_A_PAGE));

function pager({ update }: ChaseScreen, { turn, lastTurn }: Scene): Markup {
  if (lastTurn <= TURNS_A_PAGE) return nothing;
  const goTo = (label: string, sign: string, to: number) =>
    signButton(sign, label, () => update({ turn: to }), to >= 1 && to <= lastTurn);
  const words = text.chase.moves;
  const first = pageStart(turn);
  return [goTo(words.earlier, "«", first - 1), goTo(words.later, "»", first + TURNS_A_PAGE)];
}

function list(screen: ChaseScreen, scene: Scene, line: ChaseLine): Markup {
  const words = text.chase.moves;
  const first = pageStart(scene.turn);
  const length = Math.min(scene.lastTurn - first + 1, TURNS_A_PAGE);
  const badge = (remark: keyof typeof words.remarks) =>
    html`<small class=${remark}>${words.remarks[remark]}</small>`;
  const item = (turn: number) => {
    const move = turnOf(line, turn);
    if (!move) return nothing;
    return html`
      <li>
        <button class=${turn > scene.turn ? "ahead" : tone(moverOf(turn))}
          aria-current=${turn === scene.turn ? "step" : nothing}
          @click=${() => screen.update({ turn })}>
          <span class="muted">${format.whole(turn)}</span>
          <b>${words.name(moverOf(turn), move.steps)}</b>
          ${remarksOn(screen, scene, move).map(badge)}
        </button>
      </li>`;
  };
  const turns = Array.from({ length }, (_, index) => first + index);
  return html`<ol class="move-list" start=${first}>${turns.map(item)}</ol>`;
}

export function movesCard(screen: ChaseScreen, scene: Scene): Card | undefined {
  const { line, game, turn, lastTurn, board, mover } = scene;
  if (!line || lastTurn === 0) return undefined;
  const words = text.chase.moves;
  const branch = () =>
    screen.update({
      mode: "play",
      side: mover,
      ...withMoves(movesUpTo(line, turn)),
    });
  const canBranch = !game && turn < lastTurn && sideOf(board) <= limit("playSide").max;
  const actions = [canBranch ? button(words.branch(mover), branch) : nothing, pager(screen, scene)];
  return {
    id: "chase-moves",
    title: words.title,
    actions,
    body: () => list(screen, scene, line),
  };
}
