// An exercise's cells, set out as two boards, two rows, a tree or a two-way table.

import { max, range, sort, union } from "d3-array";
import { html, nothing, svg } from "lit-html";
import type { Part } from "#solver";
import type { Markup, Naming } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { cell, helped } from "./cell.ts";
import type { Desk } from "./state.ts";

/** Its size in cells, from which the style sheet picks its type. */
interface Layout {
  across: number;
  down: number;
  body: Markup;
}

/** Wider boards go one above the other. */
const MOST_SIDE_BY_SIDE = 5;

const placesOf = ({ exercise: { cells } }: Desk, part: Part): number[] =>
  range(cells.length).filter((at) => cells[at].part === part);

const placeOf = ({ exercise: { cells } }: Desk, part: Part, state: number): number =>
  cells.findIndex((it) => it.part === part && it.state === state);

const nameAt = ({ exercise, naming }: Desk, at: number): string =>
  naming.nameOf(exercise.cells[at], exercise);

const stepOf = ({ naming }: Desk, part: Part): string =>
  `k = ${naming.question.k - Number(part === "before")}`;

const stepCell = (desk: Desk, part: Part, at: number, sign?: Markup): Markup =>
  cell(desk, at, `${nameAt(desk, at)}, ${stepOf(desk, part)}`, sign);

function boards(
  desk: Desk,
  { size: { width, height }, signOf }: NonNullable<Naming["board"]>,
): Layout {
  const square = (part: Part, state: number, at = placeOf(desk, part, state)) =>
    at < 0
      ? html`<div class="cell is-given is-zero">${signOf(state)}</div>`
      : stepCell(desk, part, at, signOf(state));
  const number = (it: number | string) => html`<small aria-hidden="true">${it}</small>`;
  const one = (part: Part) => html`
    <section>
      <h2><b>${stepOf(desk, part)}</b> ${desk.naming.about(desk.exercise.showing, part === "before")}</h2>
      <div class="squares-to-fill" style="--width: ${width}">
        ${range(height - 1, -1, -1).map((y) => [number(y), range(width).map((x) => square(part, y * width + x))])}
        ${["", ...range(width)].map(number)}
      </div>
    </section>`;
  const isWide = width <= MOST_SIDE_BY_SIDE;
  return {
    across: (width + 0.4) * (isWide ? 2 : 1),
    down: (height + 1.4) * (isWide ? 1 : 2),
    body: html`<div class="boards ${isWide ? "abreast" : ""}" style="--alone: ${width}">${one("before")}${one("now")}</div>`,
  };
}

function rows(desk: Desk): Layout {
  const { exercise, naming } = desk;
  const parts: Part[] = ["before", "now"];
  const states = sort(
    union(parts.flatMap((it) => placesOf(desk, it)).map((at) => exercise.cells[at].state)),
  );
  const column = (state: number, places = parts.map((it) => placeOf(desk, it, state))) => [
    html`<span class="head" translate="no">${nameAt(desk, Math.max(...places))} ${naming.board?.signOf(state)}</span>`,
    places.map((at, row) => (at < 0 ? html`<span></span>` : stepCell(desk, parts[row], at))),
  ];
  return {
    across: states.length + 1,
    down: 4,
    body: html`
      <h2>${naming.about(exercise.showing, false)}</h2>
      <div class="rows-to-fill"><span></span>${parts.map((it) => html`<b class="head">${stepOf(desk, it)}</b>`)}${states.map((it) => column(it))}</div>`,
  };
}

function tree(desk: Desk): Layout {
  const [{ cells }, branches, paths] = [
    desk.exercise,
    placesOf(desk, "branch"),
    placesOf(desk, "path"),
  ];
  const deep = max(paths, (at) => cells[at].place[0]) ?? 0;
  const wayTo = (row: number, depth: number) =>
    branches.filter(
      (at, _, __, [own, first, count] = cells[at].place) =>
        own <= depth && first <= row && row < first + count,
    );
  const middle = (at: number | undefined) =>
    at === undefined ? paths.length / 2 : cells[at].place[1] + cells[at].place[2] / 2;
  const words = (row: number, depth: number) =>
    wayTo(row, depth)
      .map((at) => nameAt(desk, at))
      .join(" → ");
  const twigs = (depth: number) => html`
    <svg style="grid-area: 1 / ${2 * depth + 1} / span ${paths.length}" viewBox="0 0 1 ${paths.length}" preserveAspectRatio="none" aria-hidden="true">
      ${branches.filter((at) => cells[at].place[0] === depth).map((at) => svg`<path d="M0 ${middle(wayTo(cells[at].place[1], depth - 1).at(-1))}L1 ${middle(at)}" />`)}
    </svg>`;
  const branch = (at: number, [depth, row, count] = cells[at].place) => html`
    <div class="branch" style="grid-area: ${row + 1} / ${2 * depth + 2} / span ${count}">
      ${cell(desk, at, words(row, depth))}<span class="head" translate="no">${nameAt(desk, at)}</span>
    </div>`;
  const path = (at: number, row: number) => html`
    ${cells[at].place[0] < deep ? html`<hr style="grid-area: ${row + 1} / ${2 * cells[at].place[0] + 1} / auto / -2">` : nothing}
    <div class="branch path" style="grid-area: ${row + 1} / ${2 * deep + 1}">${cell(desk, at, `${text.turn.path}: ${words(row, deep)}`)}</div>`;
  return {
    across: 2 * deep + 1.2,
    down: paths.length + 1,
    body: html`
      <h2 class="last">${text.turn.path}</h2>
      <div class="tree-to-fill" style="--deep: ${deep}">${range(deep).map(twigs)}${branches.map((at) => branch(at))}${paths.map(path)}</div>`,
  };
}

function table(
  desk: Desk,
  { row, column, picture }: ReturnType<NonNullable<Naming["table"]>>,
): Layout {
  const { otherwise, all } = text.draws.why;
  const [across, down] = [column, row].map((it) => [it, otherwise, all]);
  const own = helped(desk);
  const lit = own?.part === "inner" ? [Math.floor(own.state / 3), own.state % 3] : undefined;
  const head = (words: string, isLit: boolean) =>
    html`<span class="head ${isLit ? "lit" : ""}">${words}</span>`;
  const entry = (y: number, x: number) =>
    cell(
      desk,
      placeOf(desk, x < 2 && y < 2 ? "inner" : "total", 3 * y + x),
      `${down[y]}; ${across[x]}`,
    );
  const outcomes = picture(lit?.map((it) => it === 0));
  return {
    across: 6,
    down: outcomes ? 12 : 5,
    body: html`
      ${outcomes ? html`<div class="outcomes">${outcomes}</div>` : nothing}
      <div class="table-to-fill">
        <span></span>${across.map((it, x) => head(it, x === lit?.[1]))}
        ${down.map((it, y) => [head(it, y === lit?.[0]), range(3).map((x) => entry(y, x))])}
      </div>`,
  };
}

function layoutOf(desk: Desk): Layout {
  const [{ form }, { board, table: events }] = [desk.exercise, desk.naming];
  if (form === "tree") return tree(desk);
  if (form === "table" && events) return table(desk, events());
  return board && board.size.height > 1 ? boards(desk, board) : rows(desk);
}

export function sheet(desk: Desk): Markup {
  const [{ across, down, body }, { cells }] = [layoutOf(desk), desk.exercise];
  const { part } = cells[cells.length - 1];
  const longest = Math.max(4, ...cells.map((it) => it.written.length));
  const last = part === "answer" ? text.turn.answer : part === "total" && text.draws.why.all;
  return html`
    <div class="desk">
      <div class="exercise" style="--across: ${across * (0.6 * longest + 0.8)}; --down: ${down + (last ? 1.3 : 0)}">
        ${body}
        ${last ? html`<div class="last"><b class="head">${last}</b>${cell(desk, cells.length - 1, last)}</div>` : nothing}
      </div>
    </div>`;
}
