// Workbooks (.xlsx), in and out.

import { Unzip, UnzipInflate } from "fflate";
import { streamXlsxRows } from "hucre/xlsx";
import writeXlsxFile from "write-excel-file/universal";
import type { Cell } from "../core/puzzle.ts";

/** Unpacked, and counting the blank cells before a row's last one. */
const MOST_BYTES = 64 << 20;
const MOST_CELLS = 2_000_000;
/** A sheet is read as a stream, but its texts and styles are held whole, at many times their size. */
const MOST_HELD_BYTES = 16 << 20;
/** Deflate packs at most a thousandfold, so one piece cannot take the total far past its limit. */
const PIECE = 4096;

export type WorkbookFault = "hugeWorkbook" | "damagedWorkbook";

export const isZip = (bytes: Uint8Array): boolean =>
  "PK\x03\x04" === String.fromCharCode(...bytes.subarray(0, 4));

/** Goes by what really unpacks, since a zip may understate it. */
function isHuge(zip: Uint8Array): boolean {
  let [bytes, held] = [0, 0];
  const unzip = new Unzip((file) => {
    file.ondata = (error, { length }) => {
      if (error) throw error;
      bytes += length;
      if (!file.name.includes("worksheets/")) held += length;
    };
    if (/\.(xml|rels)$/.test(file.name)) file.start();
  });
  unzip.register(UnzipInflate);
  const isPast = () => bytes > MOST_BYTES || held > MOST_HELD_BYTES;
  for (let at = 0; at < zip.length && !isPast(); at += PIECE)
    unzip.push(zip.subarray(at, at + PIECE));
  return isPast();
}

function written(value: unknown): string {
  if (value instanceof Date)
    return value
      .toISOString()
      .replace(/T00:00:00.*|\..*/, "")
      .replace("T", " ");
  // A spreadsheet shows fifteen digits, and 0.1 + 0.2 as 0.3.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  const text = String(value ?? "").replace(/\p{Cc}+/gu, " ");
  return /["\t,;|]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The first sheet as a spreadsheet copies it: a line for each row, with tabs between the cells. */
export async function workbookText(zip: Uint8Array): Promise<Uint8Array | WorkbookFault> {
  try {
    if (isHuge(zip)) return "hugeWorkbook";
    const lines: string[] = [];
    let [cells, length] = [0, 0];
    for await (const { index, values } of streamXlsxRows(zip)) {
      cells += values.length;
      lines[index] = values.map(written).join("\t");
      length += lines[index].length;
      if (Math.max(cells, index) > MOST_CELLS || length > MOST_BYTES) return "hugeWorkbook";
    }
    return new TextEncoder().encode(lines.join("\n"));
  } catch {
    return "damagedWorkbook";
  }
}

/** Text is stored and formatted as text, so that no spreadsheet makes a date or a formula of it. */
export function workbookOf(rows: Cell[][]): Promise<Blob> {
  const cellOf = (cell: Cell) => {
    const value = typeof cell === "object" ? cell.text : cell;
    const isHeld =
      typeof cell !== "object" &&
      Number.isFinite(Number(cell)) &&
      (Number(cell) !== 0 || !/[1-9]/.test(`${cell}`));
    return isHeld ? { value: Number(cell) } : { value: String(value), type: String, format: "@" };
  };
  const widthOf = (column: number) => {
    const lengths = rows.slice(0, 50).map((row) => String(cellOf(row[column] ?? 0).value).length);
    return { width: Math.min(50, Math.max(...lengths) + 2) };
  };
  const columns = rows[0].map((_, column) => widthOf(column));
  return writeXlsxFile(
    rows.map((row) => row.map(cellOf)),
    { columns, stickyRowsCount: 1 },
  ).toBlob();
}
