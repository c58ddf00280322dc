// One page of a text's problems, each with its answer and a way to its picture.

import { html, nothing, svg } from "lit-html";
import type { InputEntry, InputReading } from "#solver";
import type { App } from "../app/app.ts";
import type { Markup } from "../app/puzzle.ts";
import { stagesShown } from "../app/state.ts";
import { bounded, chance, place } from "../text/format.ts";
import { text } from "../text/index.ts";
import { linkTo } from "./problem.ts";
import { change } from "./source.ts";

export const PAGE_LENGTH = 20;

export function problemList(app: App, { puzzle, entries, count }: InputReading): Markup {
  const { columns, answers } = text.open;
  return html`
    <table class="open-list">
      <thead>
        <tr>
          <th>${columns.line}</th>
          <th>${columns.problem}</th>
          <th>${answers[puzzle]}</th>
          <th><span class="unseen">${columns.picture}</span></th>
        </tr>
      </thead>
      <tbody>${entries.map((entry, index) => row(app, entry, index))}</tbody>
    </table>
    ${count > PAGE_LENGTH ? pager(app, count) : nothing}`;
}

function row(app: App, entry: InputEntry, index: number): Markup {
  function show(): void {
    app.update({ dialog: undefined });
    app.open(linkTo(entry.problem));
  }
  return html`
    <tr>
      <td class="muted">${entry.line}</td>
      <td>${entry.sketch ? sketch(entry, entry.sketch) : nothing}${describe(entry)}</td>
      ${answer(app, entry, index)}
      <td>
        <button class="primary" aria-label=${text.open.showLine(entry.line)} @click=${show}>
          ${text.open.show}
        </button>
      </td>
    </tr>`;
}

function describe({ problem, width, height }: InputEntry): string {
  switch (problem.puzzle) {
    case "knight":
      return text.open.knight(problem.given.n, problem.given.k, place(problem.given.start));
    case "robots":
      return text.open.robots(problem.given.n, problem.given.k);
    case "chase":
      return text.open.chase(width, height);
  }
}

/** Each row asks on its own, so that a slow problem holds up no other. */
function answer(app: App, { problem }: InputEntry, index: number): Markup {
  if (!stagesShown(app.state.hide).answer) return html`<td>?</td>`;
  const { answer, failure } = app.solver.scope(`open ${index}`).want("inputAnswer", problem);
  if (!answer) return html`<td class="muted">${failure ?? text.open.working}</td>`;
  const { printed } = answer;
  const [mantissa, exponent = 0] = printed.split("e").map(Number);
  const words = {
    // On a phone, the power of ten may go on a line of its own.
    knight: () => chance({ mantissa, exponent }, 6).replace("\u00a0", " "),
    robots: () => bounded(mantissa, 6),
    chase: () => (printed === "none" ? text.open.noPath : printed),
  };
  return html`<td data-value=${printed}><b>${words[problem.puzzle]()}</b></td>`;
}

function sketch({ width, height }: InputEntry, rows: string): Markup {
  const squares = rows
    .split("\n")
    .flatMap((row, y) => [...row].map((symbol, x) => ({ symbol, x, y })));
  const walls = squares
    .filter(({ symbol }) => symbol === "#")
    .map(({ x, y }) => `M${x} ${y}h1v1h-1z`);
  const starts = squares
    .filter(({ symbol }) => "AB".includes(symbol))
    .map(({ symbol, x, y }) => svg`<text x=${x + 0.5} y=${y + 0.5}>${symbol}</text>`);
  // The letters keep a size that can be read, however small their squares are.
  const letterSize = Math.max(1, width / 4, height / 4);
  return html`
    <svg viewBox="0 0 ${width} ${height}" font-size=${letterSize} aria-hidden="true">
      <rect width=${width} height=${height} />
      <path d=${walls.join("")} />
      ${starts}
    </svg>`;
}

function pager(app: App, count: number): Markup {
  const { skip } = app.state.source;
  const turn = (label: string, to: number) => {
    const exists = to >= 0 && to < count;
    const go = () => exists && change(app, { skip: to });
    return html`<button aria-disabled=${!exists} @click=${go}>${label}</button>`;
  };
  return html`
    <div class="row">
      ${turn(text.open.previous, skip - PAGE_LENGTH)}
      <span>${text.open.range(skip + 1, Math.min(skip + PAGE_LENGTH, count), count)}</span>
      ${turn(text.open.next, skip + PAGE_LENGTH)}
    </div>`;
}
