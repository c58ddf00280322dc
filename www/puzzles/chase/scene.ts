// What is on screen: the solver's frame at the state's turn, less whatever is hidden. Views draw
// from this alone, so none of them can give away what it leaves out.

import { maxIndex } from "d3-array";
import type {
  ChaseBoard,
  ChaseChoice,
  ChaseGame,
  ChaseLine,
  ChaseSolution,
  ChaseStory,
  ChaseTopic,
  Player,
} from "#solver";
import { isSmall } from "../../core/solver.ts";
import { entryOf, moverOf, other, type Pieces, piecesAt, squareAt, turnOf } from "./line.ts";
import { boardOf, type ChaseScreen, type ChaseState } from "./state.ts";

export interface Scene {
  board: ChaseBoard;
  /** Whether the solver has answered for `board`, and whether for the very state on screen. */
  solved: boolean;
  current: boolean;
  progress: number | undefined;
  failure: string | undefined;
  /** Missing if there is no path. It is never hidden, so read it only as `shows` allows. */
  solution: ChaseSolution | undefined;
  story: ChaseStory | undefined;
  line: ChaseLine | undefined;
  game: ChaseGame | undefined;
  turn: number;
  lastTurn: number;
  /** In the middle of a jump both are on one square. Under chance, each is on its likeliest. */
  pieces: Pieces;
  mover: Player;
  choices: ChaseChoice[];
}

export const computerOf = ({ side }: ChaseState): Player | undefined =>
  side === "both" ? undefined : other(side);

function topicOf(state: ChaseState): ChaseTopic {
  const { mode, moves, mended } = state;
  if (mode === "play") return { kind: mode, moves, computer: computerOf(state) };
  if (mode === "shortcut") return { kind: mode, mended };
  return { kind: mode === "edit" ? "replay" : mode };
}

/** A game stays on screen while the answer is hidden, so that the class can try it out. */
function visible({ state, shows }: ChaseScreen, story: ChaseStory): boolean {
  if (state.mode === "edit") return false;
  return { replay: shows.answer, shortcut: shows.answer, chance: shows.previous, play: true }[
    story.kind
  ];
}

function openingTurn(story: ChaseStory | undefined, lastTurn: number): number {
  if (story?.kind === "shortcut") return story.fault?.turn ?? 0;
  return story?.kind === "replay" ? 0 : lastTurn;
}

function piecesOf(
  story: ChaseStory | undefined,
  { a, b, width }: ChaseBoard,
  turn: number,
): Pieces {
  if (!story) return { A: a, B: b };
  if (story.kind !== "chance") return piecesAt(story.line, width, turn);
  const { bounds, squares, logarithms } = story.spread;
  const likeliest = (player: Player) => {
    const layer = entryOf(player, turn);
    const first = bounds[layer];
    return squareAt(
      squares[first + maxIndex(logarithms.subarray(first, bounds[layer + 1]))],
      width,
    );
  };
  return { A: likeliest("A"), B: likeliest("B") };
}

export function sceneOf(screen: ChaseScreen): Scene {
  const { state, solver } = screen;
  const job = solver
    .scope("chase", isSmall(boardOf(state.board)))
    .need("chaseFrame", { board: state.board, topic: topicOf(state) });
  const { progress, failure } = job;
  // The board and its answer change together, unless that would keep people waiting.
  const shown = progress === undefined && failure === undefined ? job.latest : undefined;
  const board = boardOf(shown?.query.board ?? state.board);
  const solution = shown?.answer.solution;
  const story = solution && visible(screen, solution.story) ? solution.story : undefined;
  const line = story && "line" in story ? story.line : undefined;
  const game = story?.kind === "play" ? story : undefined;

  const lastTurn = line?.turns.length ?? (story && solution?.distance) ?? 0;
  const turn = Math.min(state.turn ?? openingTurn(story, lastTurn), lastTurn);
  const mover = moverOf(turn + 1);
  const pieces = piecesOf(story, board, turn);
  const isLive = game !== undefined && turn === lastTurn;
  if (isLive && game.isJumping) pieces[mover] = pieces[other(mover)];
  const choices = isLive ? game.choices : ((line && turnOf(line, turn + 1)?.choices) ?? []);
  const [solved, current] = [shown !== undefined, job.answer !== undefined];
  return {
    ...{ board, solved, current, progress, failure, solution, story, line, game },
    ...{ turn, lastTurn, pieces, mover, choices },
  };
}
