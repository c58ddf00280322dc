function byHand(base64: string): Uint8Array<ArrayBuffer> {
  const letters = atob(base64);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** Newer browsers have their own, which brings the first picture 10 ms sooner. */
export const { fromBase64 = byHand } = Uint8Array as { fromBase64?: typeof byHand };

/** Unpacks one of the blocks that the build embeds in the page, gzipped and in base64. */
export function unpack(id: Script | "wasm" | "decoder"): Response {
  const bytes = fromBase64(document.getElementById(`packed-${id}`)?.textContent ?? "");
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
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
