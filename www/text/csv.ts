import type { Cell, Table } from "../core/puzzle.ts";
import * as format from "./format.ts";

/** Even in quotes, a spreadsheet takes `=1+1` for a formula and `1/16` for a date, unless a sign comes first. */
function asText(text: string): string {
  const kept = text.replace(/^[=+\-@]/, "'$&").replace(/^\d+ *[/-] *\d+$/, " $&");
  return `"${kept.replaceAll('"', '""')}"`;
}

/**
 * As a spreadsheet in the reader's language expects it. One that writes 0,125 takes semicolons
 * between cells, and would read 0.125 as 125.
 */
export function* csvLines(rows: Iterable<Cell[]>): Generator<string> {
  const mark = format.decimalMark();
  for (const row of rows) {
    const cells = row.map((cell) =>
      typeof cell === "object" ? asText(cell.text) : String(cell).replace(".", mark),
    );
    yield `${cells.join(mark === "," ? ";" : ",")}\r\n`;
  }
}

export function asCsv(table: Pick<Table, "rows">): string {
  const csv = [...csvLines(table.rows())].join("");
  // Without a byte order mark, Excel garbles any letter beyond ASCII.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
