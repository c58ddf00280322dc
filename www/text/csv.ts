import type { Table } from "../core/puzzle.ts";
import * as format from "./format.ts";

/** A spreadsheet would take what starts like a formula for one, unless an apostrophe comes first. */
const asText = (text: string): string =>
  `"${text.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

/**
 * As a spreadsheet in the reader's language expects it. One that writes 0,125 takes semicolons
 * between cells, and would read 0.125 as 125.
 */
export function asCsv(table: Pick<Table, "rows">): string {
  const mark = format.decimalMark();
  const lines = table.rows().map((row) => {
    const cells = row.map((cell) =>
      typeof cell === "object" ? asText(cell.text) : String(cell).replace(".", mark),
    );
    return `${cells.join(mark === "," ? ";" : ",")}\r\n`;
  });
  const csv = lines.join("");
  // Without a byte order mark, Excel garbles any letter beyond ASCII.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
