import { decompress } from "fzstd";
import { fromBase116 } from "./base116.mjs";

/** Unpacks one of the blocks that the build embeds in the page, in Zstandard and base 116. */
export function unpack(id: Script | "style" | "wasm" | "decoder"): Response {
  const bytes = fromBase116(document.getElementById(`packed-${id}`)?.textContent ?? "");
  return new Response(decompress(bytes) as BodyInit);
}

type Script = "code" | "files" | "translations";

const ran = new Map<Script, Promise<unknown>>();

/** Runs a block that is a script, once, and gives what it hands over. */
export function runPacked<Given>(id: Script): Promise<Given> {
  const run = (textContent: string) => {
    const script = Object.assign(document.createElement("script"), {
      textContent,
      given: undefined,
    });
    return document.body.appendChild(script).given;
  };
  if (!ran.has(id)) ran.set(id, unpack(id).text().then(run));
  return ran.get(id) as Promise<Given>;
}

/** For such a script to call. Outside a page it does nothing. */
export function handOver(given: unknown): void {
  Object.assign(globalThis.document?.currentScript ?? {}, { given });
}
