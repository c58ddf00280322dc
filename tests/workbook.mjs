// Workbooks for the tests, written by one library and read by another.

import { streamXlsxRows } from "hucre/xlsx";
import writeXlsxFile from "write-excel-file/universal";

export async function workbook(rows) {
  const blob = await writeXlsxFile(rows, { dateFormat: "d-mmm" }).toBlob();
  return Buffer.from(await blob.arrayBuffer());
}

export async function rowsOf(file) {
  const rows = [];
  for await (const { values } of streamXlsxRows(file)) rows.push(values.filter(Boolean));
  return rows;
}
