import type { Cell } from "../core/puzzle.ts";
import { loadFiles } from "../files/load.ts";
import { asCsv } from "../text/csv.ts";

/** Some browsers go on reading a download's address well after the click. */
const KEEP_MILLISECONDS = 60_000;

/** Saves `contents` to the user's downloads. */
export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}

export const downloadCsv = (name: string, rows: Cell[][]): void =>
  download(`${name}.csv`, new Blob([asCsv({ rows: () => rows })], { type: "text/csv" }));

export const downloadWorkbook = async (name: string, rows: Cell[][]): Promise<void> =>
  download(`${name}.xlsx`, await (await loadFiles()).workbookOf(rows));
