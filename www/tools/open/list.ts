// One page of a text's problems, each with its answer and a way to its picture.

import { html, nothing, svg } from "lit-html";
import type { InputEntry, InputReading } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import { place } from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { button } from "../../widgets/controls.ts";
import { change } from "./source.ts";
import type { OpenPage } from "./state.ts";

export const PAGE_LENGTH = 20;

export const refusal = (message: string): Markup =>
  html`<p class="open-fault" role="alert">${message}</p>`;

export function problemList(page: OpenPage, { puzzle, entries, count }: InputReading): Markup {
  const { columns, answers } = text.open;
  const row = (entry: InputEntry, index: number) => html`
    <tr>
      <td class="muted">${entry.line}</td>
      <td>${describe(entry)}</td>
      ${answer(page, entry, index)}
      <td>${showButton(page, entry)}</td>
    </tr>`;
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
      <tbody>${entries.map(row)}</tbody>
    </table>
    ${pager(page, count)}`;
}

export function showButton(page: OpenPage, { line, link }: InputEntry): Markup {
  const show = () => {
    page.update({ shell: { dialog: undefined, playing: false } });
    page.attempt(() => page.update({ screen: { link } }));
  };
  return html`<button class="primary" aria-label=${text.open.showLine(line)} @click=${show}>${text.open.show}</button>`;
}

export function describe(entry: InputEntry): Markup {
  const { problem, size } = entry;
  const k = "k" in problem ? problem.k : 0;
  const start = "start" in problem ? place(problem.start) : "";
  const words = text.open.problems[problem.puzzle]({
    n: size.width,
    height: size.height,
    k,
    start,
  });
  return [entry.sketch ? sketch(entry, entry.sketch) : nothing, words];
}

/** Each row asks on its own, so that a slow problem holds up no other. */
function answer(page: OpenPage, { problem }: InputEntry, index: number): Markup {
  if (!page.shows.answer) return html`<td>?</td>`;
  const { answer, failure } = page.solver.scope(`open ${index}`).want("inputAnswer", problem);
  if (!answer) return html`<td class="muted">${failure ?? text.open.working}</td>`;
  const { printed } = answer;
  const written = page.screens.writeAnswer(problem.puzzle, printed);
  return html`<td data-value=${printed}><b>${written}</b></td>`;
}

function sketch({ size: { width, height } }: InputEntry, rows: string): Markup {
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

export function pager(page: OpenPage, count: number): Markup {
  if (count <= PAGE_LENGTH) return nothing;
  const { skip } = page.state.open;
  const turn = (label: string, to: number) =>
    button(label, () => change(page, { skip: to }), { idle: to < 0 || to >= count });
  return html`
    <div class="row">
      ${turn(text.open.previous, skip - PAGE_LENGTH)}
      <span>${text.open.range(skip + 1, Math.min(skip + PAGE_LENGTH, count), count)}</span>
      ${turn(text.open.next, skip + PAGE_LENGTH)}
    </div>`;
}
