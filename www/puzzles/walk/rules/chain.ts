// A typed chain's table. What is typed stays as it is, and becomes the rules whenever it adds up.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type ChainTable, limit, pastedChainTable, readChainTable } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { button, typedIn } from "../../../widgets/controls.ts";
import { changing } from "../../cards/changing.ts";
import type { WalkScreen } from "../asking.ts";
import { nameOf, settingOf } from "../setting.ts";
import type { WalkState } from "../state.ts";
import { replaced, resized, withParams } from "./change.ts";

function tableOf({ table, problem }: WalkState): ChainTable {
  const { matrix = [], names } = settingOf(problem);
  const rows = matrix.map((row) => row.map(format.localised));
  return table ?? { names: rows.map((_, state) => names[state] ?? ""), rows };
}

export function setTable(
  screen: WalkScreen,
  to: (last: ChainTable) => ChainTable,
  gesture?: string,
) {
  changing(screen, (now) => {
    const table = to(tableOf(now));
    const { faults, matrix, names } = readChainTable(table);
    if (faults.some(Boolean)) return replaced(now, { table }, gesture);
    // Flags, holes and the start keep their states as far as they can, and a new state has none.
    const { problem } = resized(
      { ...now, whole: undefined },
      { width: table.rows.length, height: 1 },
    );
    return replaced(
      now,
      { problem: withParams(problem, { matrix, names }), whole: undefined, table },
      gesture,
    );
  });
}

const put = <Item>(items: Item[], at: number, item: Item): Item[] =>
  items.map((other, index) => (index === at ? item : other));

/** A new state leads only to itself, so that every row still adds up. */
export const withOneMore = ({ names, rows }: ChainTable): ChainTable => ({
  names: [...names, ""],
  rows: [...rows.map((row) => [...row, "0"]), [...rows.map(() => "0"), "1"]],
});

const withOneFewer = ({ names, rows }: ChainTable): ChainTable => ({
  names: names.slice(0, -1),
  rows: rows.slice(0, -1).map((row) => row.slice(0, -1)),
});

export function stateTable(screen: WalkScreen): Markup {
  const words = text.rules.table;
  const table = tableOf(screen.state);
  const { faults } = readChainTable(table);
  const called = (x: number) => nameOf({ ...screen.setting, names: table.names }, { x, y: 0 });
  const field = (
    label: string,
    value: string,
    to: (last: ChainTable, typed: string) => ChainTable,
    key: string,
    hint = "0",
  ) => html`
    <input aria-label=${label} placeholder=${hint} autocomplete="off" .value=${live(value)}
      @input=${(event: Event) => setTable(screen, (last) => to(last, typedIn(event)), key)}>`;
  const name = (from: number) =>
    field(
      words.name(from),
      table.names[from],
      (last, typed) => ({ ...last, names: put(last.names, from, typed) }),
      `name ${from}`,
      String(from),
    );
  const cell = (from: number, to: number) =>
    field(
      words.cell(called(from), called(to)),
      table.rows[from][to],
      (last, typed) => ({ ...last, rows: put(last.rows, from, put(last.rows[from], to, typed)) }),
      `cell ${from} ${to}`,
    );
  const row = (cells: string[], from: number) => html`
    <tr class=${faults[from] ? "faulty" : ""}>
      <th scope="row">${name(from)}</th>
      ${cells.map((_, to) => html`<td>${cell(from, to)}</td>`)}
    </tr>`;

  // Several cells at once are a whole table, wherever they are pasted.
  const paste = (event: ClipboardEvent) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!/\S\s*[\t\n]\s*\S/.test(pasted)) return;
    event.preventDefault();
    event.stopPropagation();
    setTable(screen, () => pastedChainTable(pasted));
  };
  const messages = faults.flatMap((fault) => (fault ? [text.refusals.describe(fault)] : []));
  return html`
    <div class="chain-table" @paste=${paste}>
      <table>
        <tr><th>${words.corner}</th>${table.rows.map((_, to) => html`<th scope="col">${called(to)}</th>`)}</tr>
        ${table.rows.map(row)}
      </table>
    </div>
    <p class="refusal" role="status">
      ${messages.length > 0 ? [...messages, words.lastGood].join(" ") : nothing}
    </p>`;
}

export function chainBody(screen: WalkScreen): Markup {
  const words = text.rules.table;
  const states = tableOf(screen.state).rows.length;
  const { max } = limit("states");
  return html`
    ${stateTable(screen)}
    <p class="muted">${words.how}</p>
    <div class="actions">
      ${button(words.add, () => setTable(screen, withOneMore), { idle: states >= max })}
      ${button(words.remove, () => setTable(screen, withOneFewer), { idle: states <= 1 })}
    </div>`;
}
