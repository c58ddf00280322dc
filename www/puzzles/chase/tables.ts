// The numbers behind the screen, for export.

import { inFull } from "../../core/grid.ts";
import type { Table } from "../../core/puzzle.ts";
import { groundOf, type Overlays } from "./ground.ts";
import { moverOf, PLAYERS, squareAt, turnOf } from "./line.ts";
import type { Scene } from "./scene.ts";
import { chanceOf, placesOf } from "./spread.ts";

function gridRows(scene: Scene, overlays: Overlays): (string | number)[][] {
  const { board, story, pieces } = scene;
  if (story?.kind === "chance") {
    const rows = PLAYERS.flatMap((player) =>
      placesOf(scene, player).map(({ square, logarithm }) => [
        square.x,
        square.y,
        player,
        inFull(chanceOf(logarithm)),
      ]),
    );
    return [["x", "y", "player", "chance"], ...rows];
  }
  const rows = Array.from(board.walls, (_, index) => {
    const { x, y } = squareAt(index, board.width);
    const here = PLAYERS.filter((player) => pieces[player].x === x && pieces[player].y === y);
    return [x, y, groundOf(scene, overlays, { x, y }), here.join("")];
  });
  return [["x", "y", "square", "piece"], ...rows];
}

export function tablesOf(scene: Scene, overlays: Overlays): Table[] {
  const { line, board } = scene;
  const grid: Table = { id: "grid", rows: () => gridRows(scene, overlays) };
  if (!line) return [grid];
  const row = (index: number, before: number) => {
    const [turn, { x, y }] = [before + 1, squareAt(index, board.width)];
    return [turn, moverOf(turn), turnOf(line, turn)?.steps.join("") ?? "", x, y];
  };
  const rows = () => [
    ["turn", "player", "steps", "x", "y"],
    ...Array.from(line.squares.subarray(2), row),
  ];
  return [grid, { id: "series", rows }];
}
