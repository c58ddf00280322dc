// Taking a side: against the computer, or two people against each other.

import { html, nothing } from "lit-html";
import type { ChaseDirection, ChaseGame } from "#solver";
import type { Card, Markup } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import type { BoardInput } from "../../widgets/board-input.ts";
import { button, segmented, toggle } from "../../widgets/controls.ts";
import { withMoves } from "./history.ts";
import { moverOf, movesUpTo, stepFrom, turnOf } from "./line.ts";
import { computerOf, type Scene } from "./scene.ts";
import type { ChaseScreen } from "./state.ts";
import { ARROW_SIGNS, DIRECTIONS } from "./viewport.ts";

const ARROW_KEYS: Record<string, ChaseDirection> = {
  ArrowUp: "u",
  ArrowDown: "d",
  ArrowLeft: "l",
  ArrowRight: "r",
};

const canStep = (
  { state }: ChaseScreen,
  { game, mover, choices }: Scene,
  step: ChaseDirection,
): boolean =>
  game !== undefined &&
  mover !== computerOf(state) &&
  choices.some(({ direction }) => direction === step);

/** A step from an earlier turn drops the turns after it. */
function step(screen: ChaseScreen, scene: Scene, direction: ChaseDirection): void {
  const { game, turn, lastTurn, current } = scene;
  if (!game || !current || !canStep(screen, scene, direction)) return;
  const moves = (turn === lastTurn ? game.moves : movesUpTo(game.line, turn)) + direction;
  // Ignore a press that comes before the last is answered: it was meant for the old position.
  screen.update((now) => (now.moves === screen.state.moves ? withMoves(moves) : {}));
}

export function playKey(screen: ChaseScreen, scene: Scene, event: KeyboardEvent): boolean {
  const direction = ARROW_KEYS[event.key];
  const isPlain = !(event.shiftKey || event.ctrlKey || event.metaKey || event.altKey);
  // Once the game is over the arrows step through it, unless hints invite a better move.
  const isInvited = screen.state.hints && direction && canStep(screen, scene, direction);
  if (!direction || !isPlain || !(scene.game?.choices.length || isInvited)) return false;
  step(screen, scene, direction);
  return true;
}

export function playInput(
  screen: ChaseScreen,
  scene: Scene,
  looking: BoardInput,
): Partial<BoardInput> {
  const { width, height } = scene.board;
  return {
    hint: text.chase.play.keys,
    pick(square, { dragging }) {
      const from = scene.pieces[scene.mover];
      const direction = DIRECTIONS.find((way) => same(stepFrom(from, way), square));
      // A drag from the piece to the next square is a step too, but a drag past it is not another.
      if (direction && !(dragging && scene.game?.isJumping)) step(screen, scene, direction);
    },
    key(event) {
      const direction = ARROW_KEYS[event.key];
      if (!direction || !event.shiftKey) return playKey(screen, scene, event);
      const next = stepFrom(looking.cursor ?? looking.home, direction);
      if (next.x >= 0 && next.x < width && next.y >= 0 && next.y < height) looking.point(next);
      return true;
    },
  };
}

/** The moves without the last that a person made, or nothing if no person has moved. */
function takenBack({ state }: ChaseScreen, { line, isJumping }: ChaseGame): string | undefined {
  const turns = line.turns.length;
  if (isJumping) return movesUpTo(line, turns);
  const own = moverOf(turns) === computerOf(state) ? turns - 1 : turns;
  return own >= 1 ? movesUpTo(line, own - 1) : undefined;
}

/** Whose move it is, or who has won. */
export function playStatus({ state }: ChaseScreen, game: ChaseGame): string {
  const words = text.chase.play;
  const mover = moverOf(game.line.turns.length + 1);
  if (game.isJumping) return words.jumping(mover);
  if (game.choices.length > 0)
    return state.side === "both" ? words.toMove(mover) : words.yourMove(mover);
  if (state.side === "both") return words.won(game.leader);
  return state.side === game.leader ? words.youWon : words.computerWon;
}

function review({ state, shows, update }: ChaseScreen, game: ChaseGame): Markup {
  const words = text.chase.play;
  const { leader, losingTurn, line, choices } = game;
  if (!shows.answer || (choices.length > 0 && !state.hints)) return nothing;
  const steps = losingTurn && turnOf(line, losingTurn)?.steps;
  const lead = choices.length > 0 ? words.canForce(leader) : "";
  if (!losingTurn || !steps) return html`<p>${lead || words.lostFromTheStart(leader)}</p>`;
  const move = text.chase.moves.name(moverOf(losingTurn), steps);
  return html`
    <p id="losing-move">${lead} ${rich(words.losingMove(losingTurn, move))}
      ${button(words.showMe, () => update({ turn: losingTurn - 1, hints: true }))}
    </p>`;
}

export function playCard(screen: ChaseScreen, scene: Scene): Card | undefined {
  const { state, shows, update } = screen;
  const words = text.chase.play;
  const { game } = scene;
  const before = game && takenBack(screen, game);
  const restart = (moves: string | undefined) => moves !== undefined && update(withMoves(moves));
  const arrowButton = (direction: ChaseDirection) => html`
    <button aria-label=${words.steps[direction]} aria-disabled=${!canStep(screen, scene, direction)}
      @click=${() => step(screen, scene, direction)}>${ARROW_SIGNS[direction]}</button>`;
  const result = game?.choices.length === 0 ? rich(playStatus(screen, game)) : undefined;
  const actions = segmented(words.side, words.sides, state.side, (side) =>
    update({ side, moves: before === undefined ? "" : (game?.moves ?? ""), turn: undefined }),
  );
  const body = () => html`
    ${result ? html`<p class="result">${result}</p>` : nothing}
    <div class="row">
      <div class="row pad">${DIRECTIONS.map(arrowButton)}</div>
      ${shows.answer ? toggle(words.hints, state.hints, (hints) => update({ hints })) : nothing}
      ${button(words.takeBack, () => restart(before), { idle: before === undefined })}
      ${button(words.newGame, () => restart(""))}
    </div>
    ${game ? review(screen, game) : nothing}`;
  return { id: "chase-play", title: words.title, actions, body };
}
