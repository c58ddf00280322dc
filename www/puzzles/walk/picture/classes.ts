// A chain's classes, marked on the board.

import { range } from "d3-array";
import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { ClassList } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import type { Geometry } from "../../../widgets/board.ts";
import { textAt } from "../../../widgets/text-at.ts";
import { SIGNS } from "../../cards/classes.ts";
import { everySquare, onBoard, type Setting } from "../setting.ts";
import { shownAt, shownSize, squareShown } from "./fold.ts";

/** Each square has its class's sign, and a line runs between squares of different classes. */
export function classMarks(geometry: Geometry, setting: Setting, found: ClassList): Markup {
  const { x, y, cell, left, top, width, height, figure } = geometry;
  const { classes, of } = found;
  const classAt = (column: number, row: number) => {
    const square = onBoard(squareShown(setting, { x: column, y: row }), setting);
    return square ? of[square.y * setting.size.width + square.x] : -1;
  };
  const draw = () => {
    const { width: columns, height: rows } = shownSize(setting);
    const borders = range(columns * rows).map((index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      const differs = (other: number) =>
        Math.min(other, classAt(column, row)) >= 0 && other !== classAt(column, row);
      const corner = `M${x(column + 0.5)} ${y(row + 0.5)}`;
      const right = column + 1 < columns && differs(classAt(column + 1, row));
      const above = row + 1 < rows && differs(classAt(column, row + 1));
      return (
        (right ? `${corner}V${y(row - 0.5)}` : "") + (above ? `${corner}H${x(column - 0.5)}` : "")
      );
    });
    const sign = (square: { x: number; y: number }, index: number) => {
      const at = shownAt(setting, square);
      return of[index] < 0
        ? nothing
        : textAt(x(at.x + 0.5) - 0.16 * cell, y(at.y - 0.32), SIGNS[classes[of[index]].kind]);
    };
    return svg`
      <g class="arrow fine"><path class="halo" d=${borders.join("")} /><path class="line" d=${borders.join("")} /></g>
      <g class="square-numbers class-signs" font-size=${Math.min(cell * 0.26, figure.em)}>
        ${cell >= 2 * figure.em ? everySquare(setting).map(sign) : nothing}
      </g>`;
  };
  return classes.length > 1 ? guard([found, setting, left, top, width, height], draw) : nothing;
}
