// The page's one plain script. The rest is packed, in Zstandard and base 116.

import { ZSTDDecoder } from "zstddec";
import { fromBase116 } from "./core/base116.mjs";
import type { Packed, Script } from "./core/unpack.ts";

const zstd = new ZSTDDecoder();

const bytes: Packed["bytes"] = (id) =>
  zstd.decode(
    fromBase116(document.getElementById(`packed-${id}`)?.textContent ?? ""),
  ) as Uint8Array<ArrayBuffer>;

const textOf = (id: Script | "style"): string => new TextDecoder().decode(bytes(id));

function start(): void {
  const ran = new Map<Script, unknown>();
  const packed: Packed = {
    bytes,
    async run<Exports>(id: Script) {
      if (!ran.has(id)) {
        const fields = { textContent: textOf(id), packed, exports: undefined };
        const script = Object.assign(document.createElement("script"), fields);
        ran.set(id, document.body.appendChild(script).exports);
      }
      return ran.get(id) as Exports;
    },
  };
  const style = { id: "style", textContent: textOf("style") };
  document.head.append(Object.assign(document.createElement("style"), style));
  // Otherwise the first layout would have to decode the font.
  for (const font of document.fonts) font.load();
  packed.run("code");
}

function apologise(id: "too-old" | "no-wasm"): void {
  document.body.prepend(document.querySelector<HTMLTemplateElement>(`#${id}`)?.content ?? "");
}

// It came to browsers at about the same time as the newest things that the page needs.
if (typeof DecompressionStream === "function") zstd.init().then(start, () => apologise("no-wasm"));
else apologise("too-old");
