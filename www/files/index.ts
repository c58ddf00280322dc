// The libraries for files. This is a script of its own, which `load.ts` runs when it is first needed.

import startDecoder, { utf8 } from "#decoder";
import { packed } from "../core/unpack.ts";
import { isZip, type WorkbookFault, workbookOf, workbookText } from "./workbook.ts";

let decoder: Promise<unknown> | undefined;

/** A file's text in UTF-8. */
export async function textOf(
  bytes: Uint8Array,
  country: string,
): Promise<Uint8Array | WorkbookFault> {
  if (isZip(bytes)) return workbookText(bytes);
  decoder ??= startDecoder({ module_or_path: packed.bytes("decoder") });
  await decoder;
  return utf8(bytes, country);
}

export { workbookOf };
