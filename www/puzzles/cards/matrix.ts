// The transition matrix: as numbers while it is small, and otherwise as a picture.

import { html, nothing, svg } from "lit-html";
import type { Matrix, Square } from "#solver";
import { inFull, valueAt } from "../../core/grid.ts";
import type { Markup, Table } from "../../core/puzzle.ts";
import { asCsv } from "../../text/csv.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import type { Geometry } from "../../widgets/board.ts";
import { copyButton } from "../../widgets/copy.ts";
import { heatmap } from "../../widgets/heatmap.ts";
import type { Subject } from "./subject.ts";

const MOST_AS_NUMBERS = 12;

const entry = ({ heatmap, states }: Matrix, from: number, to: number) =>
  valueAt(heatmap, { x: to, y: states.length - 1 - from });

/** An entry as the page writes it: exactly, if that is known. */
export function writtenEntry(matrix: Matrix, from: number, to: number): string {
  const value = entry(matrix, from, to);
  const exact = matrix.fractions?.[from][to];
  return exact
    ? format.localised(exact)
    : format.bounded(format.toNumber(value) || Math.sign(value.mantissa) * 1e-9, 3, 1);
}

export interface Numbers {
  rows: string[];
  columns: string[];
  cell(row: number, column: number): string;
  lit?: number;
  point?(row: number | undefined): void;
  /** A last row, of the long-run shares. */
  shares?: string[];
}

export function numbersTable({ rows, columns, cell, lit, point, shares }: Numbers): Markup {
  const written = (words: string) => html`<td class=${words === "0" ? "muted" : ""}>${words}</td>`;
  const row = (name: string, from: number) => html`
    <tr class=${from === lit ? "lit" : ""} @pointerenter=${() => point?.(from)}>
      <th scope="row">${name}</th>${columns.map((_, to) => written(cell(from, to)))}
    </tr>`;
  return html`
    <div class="matrix" tabindex="0" role="group" aria-label=${text.end.chain.matrix}
      @pointerleave=${({ pointerType }: PointerEvent) => pointerType === "touch" || point?.(undefined)}>
      <table>
        <tr><th>${text.chain.table.corner}</th>${columns.map((name) => html`<th scope="col">${name}</th>`)}</tr>
        ${rows.map(row)}
        ${shares && html`<tr class="shares"><th scope="row">π</th>${shares.map(written)}</tr>`}
      </table>
    </div>`;
}

type Named = Pick<Subject, "nameOf" | "lit" | "point">;

/** `pick` is for a tap on the entry from one state to another. */
export function matrixPicture(
  subject: Named,
  matrix: Matrix,
  pick?: (from: number, to: number) => void,
): Markup {
  const [{ nameOf, lit }, { states, columns }] = [subject, matrix];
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
  const describe = ({ x, y }: Square) => `${nameOf(states[flipped(y)])} → ${nameOf(columns[x])}`;
  const input = {
    ...{
      cursor: undefined,
      home: { x: 0, y: Math.min(row, flipped(0)) },
      point,
      describe,
      hint: text.chain.table.keys,
    },
    pick: (at: Square) => (pick ? pick(states[flipped(at.y)], columns[at.x]) : point(at)),
  };
  const { matrix: label, legend } = text.end.chain;
  const isCount = matrix.heatmap.largest * 10 ** matrix.heatmap.exponent > 1;
  return heatmap({
    heatmap: matrix.heatmap,
    label,
    legend: isCount ? " " : legend,
    numbers: isCount ? "amount" : "decimal",
    nameOf: describe,
    marks,
    input,
  });
}

export const isSmall = ({ states, columns }: Matrix): boolean =>
  Math.max(states.length, columns.length) <= MOST_AS_NUMBERS;

/** The row of the state that is lit stands out, and pointing at a row points at its state. */
export function matrixFigure(subject: Subject, matrix: Matrix, shares?: string[]): Markup {
  const [{ nameOf, lit, point }, { states, columns }] = [subject, matrix];
  if (!isSmall(matrix))
    return html`
      <figure class="matrix-picture">
        ${matrixPicture(subject, matrix)}
        <figcaption>${text.end.chain.picture(nameOf(lit))}</figcaption>
      </figure>`;
  return numbersTable({
    ...{ rows: states.map(nameOf), columns: columns.map(nameOf), lit: states.indexOf(lit), shares },
    cell: (from, to) => writtenEntry(matrix, from, to),
    point: (row) => point(row === undefined ? row : states[row]),
  });
}

export const matrixCopies = (subject: Subject, matrix: Matrix): Markup => html`
  <div class="actions">
    ${copyButton(text.end.chain.copyCsv, () => asCsv(matrixTable(subject, matrix)))}
    ${copyButton(text.end.chain.copyLatex, () => asLatex(matrix))}
  </div>`;

export function matrixTable({ nameOf }: Subject, matrix: Matrix): Table {
  const name = (state: number) => ({ text: nameOf(state).replaceAll("\u00a0", " ") });
  const row = (state: number, from: number) => [
    name(state),
    ...matrix.columns.map((_, to) => inFull(entry(matrix, from, to), matrix.heatmap)),
  ];
  return {
    id: "matrix",
    rows: () => [["", ...matrix.columns.map(name)], ...matrix.states.map(row)],
  };
}

function asLatex(matrix: Matrix): string {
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
    matrix.columns.map((_, to) => written(from, to)).join(" & "),
  );
  // Unlike `pmatrix`, an array takes more than ten columns, and needs no package.
  const columns = "c".repeat(matrix.columns.length);
  return `\\left(\\begin{array}{${columns}}\n${rows.join(" \\\\\n")}\n\\end{array}\\right)`;
}
