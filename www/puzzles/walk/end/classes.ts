// A chain's classes: in words, and marked on the board.

import { range, sum } from "d3-array";
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { ClassKind, SquareClass, SquareClasses } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { answerFor } from "../../../core/solver.ts";
import { text } from "../../../text/index.ts";
import { quoted, rich } from "../../../text/rich.ts";
import type { Geometry } from "../../../widgets/board.ts";
import { textAt } from "../../../widgets/text-at.ts";
import type { Shown, WalkScreen } from "../asking.ts";
import { shownAt, shownSize, squareShown } from "../picture/fold.ts";
import { everySquare, nameOf, onBoard, type Setting } from "../setting.ts";

const SIGNS: Record<ClassKind, string> = { absorbing: "■", recurrent: "●", transient: "○" };
const MOST_LISTED = 3;
const MOST_NAMED = 8;

export const askClasses = ({ solver, question }: WalkScreen) =>
  solver.want("walkClasses", { question: { ...question, k: 0 } });

export const classesOn = (screen: WalkScreen, shown: Shown): SquareClasses | undefined =>
  answerFor(askClasses(screen), { question: { ...shown.query.question, k: 0 } });

function namesOf(setting: Setting, classes: SquareClass[]): string {
  const squares = classes.flatMap(({ squares }) => squares).slice(0, MOST_NAMED);
  const count = sum(classes, ({ size }) => size);
  const names = squares.map((square) => quoted(nameOf(setting, square)));
  return count > MOST_NAMED ? text.end.classes.squares(count) : names.join(", ");
}

export function classesInWords(setting: Setting, { classes }: SquareClasses): Markup {
  const words = text.end.classes;
  const item = (kind: ClassKind, those: SquareClass[]) => {
    const periods = [...new Set(those.map(({ period }) => period))].filter(Boolean);
    const details = [
      those.length > 1 && words.classes(those.length),
      periods.length > 0 && words.period(periods.sort((a, b) => a - b).join(", ")),
    ];
    const more = kind === "absorbing" ? [] : details.filter(Boolean);
    return html`<li>${SIGNS[kind]} ${rich(words[kind](namesOf(setting, those)))} ${more.join(" ")}</li>`;
  };
  const items = (Object.keys(SIGNS) as ClassKind[]).map((kind) => {
    const those = classes.filter((it) => it.kind === kind);
    const isEach = kind !== "absorbing" && those.length <= MOST_LISTED;
    return (isEach ? those.map((it) => [it]) : [those]).map((some) =>
      some.length > 0 ? item(kind, some) : nothing,
    );
  });
  return html`<ul id="classes">${items}</ul>`;
}

/** Each square has its class's sign, and a line runs between squares of different classes. */
export function classMarks(geometry: Geometry, setting: Setting, found: SquareClasses): Markup {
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
