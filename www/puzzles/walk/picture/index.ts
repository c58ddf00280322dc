// Any board of a walk as a figure, with its terrain: a grid, a strip, or a strip folded into a snake.

import "./picture.css";
import type { Ground, Heatmap, Square } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import { board, chequers } from "../../../widgets/board.ts";
import type { BoardInput } from "../../../widgets/board-input.ts";
import { heatmap, type Numbers } from "../../../widgets/heatmap.ts";
import { LEGEND_ROOM } from "../../../widgets/legend.ts";
import { type Strip, strip } from "../../../widgets/strip.ts";
import type { Layers } from "../asking.ts";
import { groundAt, isStrip, nameOf, onBoard, type Setting } from "../setting.ts";
import { arcs } from "./arcs.ts";
import { folded, foldedInput, shownSize, squareShown } from "./fold.ts";
import { terrain } from "./terrain.ts";

export interface Picture extends Layers {
  label: string;
  /** Without it the board is bare. */
  heatmap?: Heatmap;
  numbers?: Numbers;
  legend?: string;
  /** The grounds, beside open squares, whose numbers are worth showing. */
  counted?: Ground[];
  /** With it, only these squares show their numbers, and there is no legend to read the others from. */
  only?: Square[];
  input?: BoardInput;
  /** For a bare board: room for what falls off it. */
  hasMargin?: boolean;
  /** For a strip: its steps so far, and the square whose moves stand out among the arcs. */
  steps?: Strip["steps"];
  focus?: Square;
}

export const hasBars = (setting: Setting): boolean => isStrip(setting) && !setting.fold;

export function picture(setting: Setting, view: Picture): Markup {
  const { label, numbers = "decimal", counted = [], focus, marks, over, only } = view;
  if (hasBars(setting)) {
    return strip({
      ...view,
      numbers,
      length: setting.size.width,
      nameOf: (x) => nameOf(setting, { x, y: 0 }),
      arcs: focus && ((...band) => arcs(setting, focus, ...band)),
      over: (geometry) => [terrain(setting, geometry), marks?.(geometry), over?.(geometry)],
    });
  }
  const input = view.input && foldedInput(setting, view.input);
  if (!view.heatmap) {
    const { width: columns, height: rows } = shownSize(setting);
    return board({
      ...{ columns, rows, label, input, aside: LEGEND_ROOM, hasNoAxes: Boolean(setting.fold) },
      hasMargin: view.hasMargin,
      under: marks ?? chequers,
      over: (geometry) => [terrain(setting, geometry), over?.(geometry)],
    });
  }
  const labelled = (shown: Square) => {
    const square = onBoard(squareShown(setting, shown), setting);
    if (only) return only.some((it) => same(it, square));
    return Boolean(square && ["open", ...counted].includes(groundAt(setting, square)));
  };
  return heatmap({
    ...{ label, numbers, input, labelled, over, legend: only ? undefined : view.legend },
    labelledKey: JSON.stringify(only),
    heatmap: folded(setting, view.heatmap),
    nameOf: setting.fold ? (shown) => nameOf(setting, squareShown(setting, shown)) : undefined,
    marks: (geometry) => [terrain(setting, geometry, counted), marks?.(geometry)],
  });
}
