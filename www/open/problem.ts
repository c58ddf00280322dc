// Between a problem as the reader has it and a problem on screen.

import { type InputProblem, writeProblem } from "#solver";
import type { App } from "../app/app.ts";
import { joinLink } from "../app/puzzle-link.ts";
import type { State } from "../app/state.ts";
import { problemOf } from "../knight/state.ts";
import { download } from "../widgets/download.ts";

export function linkTo({ puzzle, given }: InputProblem): string {
  if (puzzle === "chase") return joinLink(puzzle, { board: given });
  const start = puzzle === "knight" && { x: `${given.start.x}`, y: `${given.start.y}` };
  return joinLink(puzzle, { n: `${given.n}`, k: `${given.k}`, ...start });
}

function onScreen({ puzzle, puzzles }: State): InputProblem {
  switch (puzzle) {
    case "knight":
      return { puzzle, given: problemOf(puzzles.knight) };
    case "robots":
      return { puzzle, given: { n: puzzles.robots.n, k: puzzles.robots.k } };
    case "chase":
      return { puzzle, given: puzzles.chase.board };
  }
}

export function saveProblem({ state }: App): void {
  const file = new Blob([writeProblem(onScreen(state))], { type: "text/plain" });
  download(`boardwalk-${state.puzzle}.txt`, file);
}
