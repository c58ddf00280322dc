/** Unpacks one of the blocks that the build embeds in the page, gzipped and in base64. */
export function unpack(id: "code" | "wasm"): Response {
  const packed = atob(document.getElementById(`packed-${id}`)?.textContent ?? "");
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}
