// A walk's board: the heatmap, the bare board while the answer is hidden, or one run on film.

import "./pieces.css";
import type { Square } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import * as format from "../../text/format.ts";
import { board, chequers } from "../../widgets/board.ts";
import type { BoardInput } from "../../widgets/board-input.ts";
import { describeValue, heatmap } from "../../widgets/heatmap.ts";
import { LEGEND_ROOM } from "../../widgets/legend.ts";
import type { Shown, WalkScreen } from "./asking.ts";
import type { Playing } from "./experiment/watch.ts";
import { numbersOf, onBoard } from "./marks.ts";

function describe({ state, shows, asking }: WalkScreen, shown: Shown, square: Square): string {
  const value =
    shows.answer && describeValue(shown.answer.heatmap, square, numbersOf(state, shown));
  const start = same(square, shown.query.piece) && asking.words().board?.startsHere;
  return [format.place(square), value, start].filter(Boolean).join(", ");
}

/** Picking a square moves the piece or pins the square, as the question has it. Shift always pins. */
function inputOf(screen: WalkScreen, shown: Shown): BoardInput {
  const { state, update, asking } = screen;
  const { size } = shown.answer.heatmap;
  return {
    cursor: onBoard(state.cursor, size),
    home: onBoard(state.pin ?? { x: state.x, y: state.y }, size) ?? { x: 0, y: 0 },
    hint: asking.words().board?.keys,
    describe: (square) => describe(screen, shown, square),
    point: (cursor) => update({ cursor }),
    pick: (square, { shift }) =>
      update((now) => {
        if (!onBoard(square, { width: now.n, height: now.n })) return {};
        const also = shift ? undefined : asking.pieces.onPick(now);
        const change = also ? { ...also, ...square, placed: undefined } : { pin: square };
        return { ...change, watch: undefined };
      }),
  };
}

export function walkBoard(screen: WalkScreen, shown: Shown, film: Playing | undefined): Markup {
  const { state, shows, asking } = screen;
  const { pieces } = asking;
  const words = asking.words();
  const input = inputOf(screen, shown);
  const { width, height } = shown.answer.heatmap.size;
  const bare = { columns: width, rows: height, label: words.bare, aside: LEGEND_ROOM, input };

  if (film) return board({ ...bare, ...pieces.onFilm(shown, film) });
  if (!shows.answer)
    return board({ ...bare, under: chequers, over: pieces.bare(screen, shown, input.cursor) });
  return heatmap({
    heatmap: shown.answer.heatmap,
    label: words.views[shown.query.view] ?? "",
    legend: words.legends[shown.query.view],
    numbers: numbersOf(state, shown),
    input,
    ...pieces.onHeatmap(screen, shown, input.cursor),
  });
}

export function walkCaption(screen: WalkScreen, shown: Shown, film: Playing | undefined): Markup {
  const { shows, asking } = screen;
  if (film) return asking.filmCaption(film.shots[film.shots.length - 1].step, film.score);
  return shows.answer ? asking.caption(screen, shown) : asking.words().captions.bare;
}
