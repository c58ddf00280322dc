import type { Table } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";

/**
 * As a spreadsheet in the reader's language expects it. One that writes 0,125 takes semicolons
 * between cells, and would read 0.125 as 125. The only points in a table are decimal ones.
 */
export function asCsv(table: Table): string {
  const mark = format.decimalMark();
  const line = (row: (string | number)[]) =>
    row.join(mark === "," ? ";" : ",").replaceAll(".", mark);
  return table
    .rows()
    .map((row) => `${line(row)}\r\n`)
    .join("");
}
