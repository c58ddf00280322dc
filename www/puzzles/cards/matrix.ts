// The transition matrix: as numbers while it is small, and otherwise as a picture.

import { html, nothing, svg } from "lit-html";
import type { Matrix, Square } from "#solver";
import { inFull, valueAt } from "../../core/grid.ts";
import type { Markup, Table } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import type { Geometry } from "../../widgets/board.ts";
import { heatmap } from "../../widgets/heatmap.ts";
import type { Subject } from "./subject.ts";

const MOST_AS_NUMBERS = 12;

const entry = ({ heatmap, states }: Matrix, from: number, to: number) =>
  valueAt(heatmap, { x: to, y: states.length - 1 - from });

/** `shares` are those of the long run, by state. */
function asNumbers({ nameOf, lit, point }: Subject, matrix: Matrix, shares?: number[]): Markup {
  const names = matrix.states.map(nameOf);
  const written = (from: number, to: number) =>
    (matrix.fractions && format.localised(matrix.fractions[from][to])) ??
    format.bounded(
      format.toNumber(entry(matrix, from, to)) ||
        Math.sign(entry(matrix, from, to).mantissa) * 1e-9,
      3,
      1,
    );
  const cell = (words: string) => html`<td class=${words === "0" ? "muted" : ""}>${words}</td>`;
  const row = (state: number, from: number) => html`
    <tr class=${state === lit ? "lit" : ""} @pointerenter=${() => point(state)}>
      <th scope="row">${names[from]}</th>${names.map((_, to) => cell(written(from, to)))}
    </tr>`;
  return html`
    <div class="matrix" tabindex="0" role="group" aria-label=${text.end.chain.matrix}
      @pointerleave=${({ pointerType }: PointerEvent) => pointerType === "touch" || point(undefined)}>
      <table>
        <tr><th>${text.rules.table.corner}</th>${names.map((name) => html`<th scope="col">${name}</th>`)}</tr>
        ${matrix.states.map(row)}
        ${shares && html`<tr class="shares"><th scope="row">π</th>${shares.map((it) => cell(format.bounded(it, 3, 1)))}</tr>`}
      </table>
    </div>`;
}

function asPicture(subject: Subject, matrix: Matrix): Markup {
  const [{ nameOf, lit }, { states }] = [subject, matrix];
  const names = states.map(nameOf);
  const flipped = (at: number) => states.length - 1 - at;
  const row = flipped(states.indexOf(lit));
  const marks = ({ left, width, y, cell }: Geometry) => {
    const tall = Math.max(cell, 5);
    const band = (part: string) =>
      svg`<rect class=${part} x=${left} y=${y(row) - tall / 2} width=${width} height=${tall} />`;
    return row < states.length
      ? svg`<g class="outline thin lit">${band("halo")}${band("line")}</g>`
      : nothing;
  };
  const point = (at: Square | undefined) => subject.point(at && states[flipped(at.y)]);
  const label = text.end.chain.matrix;
  const describe = ({ y }: Square) => names[flipped(y)];
  const input = {
    cursor: undefined,
    home: { x: 0, y: Math.min(row, flipped(0)) },
    point,
    pick: point,
    describe,
  };
  return html`
    <figure class="matrix-picture">
      ${heatmap({ heatmap: matrix.heatmap, label, legend: text.end.chain.legend, numbers: "decimal", nameOf: describe, marks, input })}
      <figcaption>${text.end.chain.picture(nameOf(lit))}</figcaption>
    </figure>`;
}

export const isSmall = ({ states }: Matrix): boolean => states.length <= MOST_AS_NUMBERS;

/** The row of the state that is lit stands out, and pointing at a row points at its state. */
export const matrixFigure = (subject: Subject, matrix: Matrix, shares?: number[]): Markup =>
  isSmall(matrix) ? asNumbers(subject, matrix, shares) : asPicture(subject, matrix);

export function matrixTable({ nameOf }: Subject, matrix: Matrix): Table {
  const names = matrix.states.map((it) => ({ text: nameOf(it).replaceAll("\u00a0", " ") }));
  const row = (name: { text: string }, from: number) => [
    name,
    ...names.map((_, to) => inFull(entry(matrix, from, to), matrix.heatmap)),
  ];
  return { id: "matrix", rows: () => [["", ...names], ...names.map(row)] };
}

export function asLatex(matrix: Matrix): string {
  const written = (from: number, to: number) => {
    const fraction = matrix.fractions?.[from][to].replace(/(.*)\/(.*)/, "\\frac{$1}{$2}");
    const value = entry(matrix, from, to);
    const rounded = inFull(
      {
        ...value,
        mantissa: Number(value.mantissa.toPrecision(6)),
      },
      matrix.heatmap,
    );
    return fraction ?? rounded.replace(/e(.*)/, " \\times 10^{$1}");
  };
  const rows = matrix.states.map((_, from) =>
    matrix.states.map((_, to) => written(from, to)).join(" & "),
  );
  // Unlike `pmatrix`, an array takes more than ten columns, and needs no package.
  const columns = "c".repeat(rows.length);
  return `\\left(\\begin{array}{${columns}}\n${rows.join(" \\\\\n")}\n\\end{array}\\right)`;
}
