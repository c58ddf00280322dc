// The chain's table. What is typed stays as it is, and becomes the chain whenever it adds up.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { type ChainTable, readChainRow, readChainTable } from "#solver";
import { splitLink } from "../../core/link.ts";
import type { Markup } from "../../core/puzzle.ts";
import { Refusal } from "../../core/refusal.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { typedIn } from "../../widgets/controls.ts";
import { changing } from "../cards/changing.ts";
import { numbersTable } from "../cards/matrix.ts";
import { replaced, withParams } from "./change.ts";
import { chainIn } from "./pasted.ts";
import { chanceOf, nameOf, type Setting, settingOf } from "./setting.ts";
import type { ChainScreen, ChainState } from "./state.ts";

const written = (setting: Setting, from: number, to: number): string =>
  format.localised(chanceOf(setting, from, to).written);

function tableOf({ table, problem }: ChainState): ChainTable {
  const setting = settingOf(problem);
  const { names, states } = setting;
  return (
    table ?? { names, rows: states.map((from) => states.map((to) => written(setting, from, to))) }
  );
}

export function setTable(
  screen: ChainScreen,
  to: (last: ChainTable) => ChainTable,
  gesture?: string,
): void {
  changing(screen, (now) => {
    const table = to(tableOf(now));
    const { link, notes } = readChainTable(table);
    // The start and the question stay, unless they were of another number of states.
    const isAlike = table.rows.length === settingOf(now.problem).states.length;
    const blank = table.names.map(() => "").join();
    const next =
      link && isAlike
        ? withParams(now.problem, { names: blank, rest: "0", ...splitLink(link).params })
        : link;
    return { ...replaced(now, next ?? now.problem, gesture), table, reading: { notes } };
  });
}

const put = <Item>(items: Item[], at: number, item: Item): Item[] =>
  items.map((other, index) => (index === at ? item : other));

/** One row fills the row that it is pasted into. Anything larger is a whole chain. */
function paste(screen: ChainScreen, event: ClipboardEvent, from: number, isName: boolean): void {
  const pasted = event.clipboardData?.getData("text/plain").trim() ?? "";
  if (!(isName ? /[\t\n]/ : /[\t\n;[]|[\d,] +[\d.]|,.*[,.]|\..*,/).test(pasted)) return;
  event.preventDefault();
  event.stopPropagation();
  screen.attempt(() => {
    const [row, { length }] = [readChainRow(pasted), tableOf(screen.state).rows];
    if (row && row.length !== length)
      throw new Refusal(text.chain.table.otherLength(row.length, length));
    if (row) return setTable(screen, (last) => ({ ...last, rows: put(last.rows, from, row) }));
    const { link, kept } = chainIn(pasted, `${screen.state.problem}&k=${screen.state.k}`).screen;
    const { picture = "", open } = screen.state;
    screen.open({
      link: withParams(link, { open: open.join(), ...(picture && { picture }) }),
      kept,
    });
  });
}

export function typedTable(screen: ChainScreen): Markup {
  const words = text.chain.table;
  const table = tableOf(screen.state);
  const faults = screen.state.table ? readChainTable(table).faults : [];
  const field = (
    from: number,
    to: number | undefined,
    label: string,
    value: string,
    set: (last: ChainTable, typed: string) => ChainTable,
  ) => html`
    <input aria-label=${label} placeholder=${to === undefined ? from : 0} autocomplete="off" .value=${live(value)}
      @paste=${(event: ClipboardEvent) => paste(screen, event, from, to === undefined)}
      @input=${(event: Event) => setTable(screen, (last) => set(last, typedIn(event)), `cell ${from} ${to}`)}>`;
  const name = (from: number) =>
    field(from, undefined, words.name(from), table.names[from], (last, typed) => ({
      ...last,
      names: put(last.names, from, typed),
    }));
  const cell = (from: number, to: number) =>
    field(
      from,
      to,
      words.cell(nameOf(table, from), nameOf(table, to)),
      table.rows[from][to],
      (last, typed) => ({ ...last, rows: put(last.rows, from, put(last.rows[from], to, typed)) }),
    );
  const row = (cells: string[], from: number) => html`
    <tr class=${faults[from] ? "faulty" : ""}>
      <th scope="row">${name(from)}</th>
      ${cells.map((_, to) => html`<td>${cell(from, to)}</td>`)}
    </tr>`;
  const messages = faults.flatMap((fault) => (fault ? [text.refusals.describe(fault)] : []));
  return html`
    <div class="typed-chain" style="--states: ${table.rows.length}">
      <div class="chain-table">
        <table>
          <tr><th>${words.corner}</th>${table.rows.map((_, to) => html`<th scope="col">${nameOf(table, to)}</th>`)}</tr>
          ${table.rows.map(row)}
        </table>
      </div>
      <p class="refusal" role="status">${messages.length > 0 ? [...messages.slice(0, 2), words.lastGood].join(" ") : nothing}</p>
    </div>`;
}

export function plainTable(setting: Setting): Markup {
  const names = setting.states.map((it) => nameOf(setting, it));
  return numbersTable({
    rows: names,
    columns: names,
    cell: (from, to) => written(setting, from, to),
  });
}
