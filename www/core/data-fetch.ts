// The Zstandard decoder fetches its own wasm from a `data:` address, and the page may fetch nothing.
// So in `boot.ts`, the build puts this in the place of `fetch`.

export async function fetch(address: string): Promise<Pick<Response, "arrayBuffer">> {
  const letters = atob(address.slice(address.indexOf(",") + 1));
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return { arrayBuffer: async () => bytes.buffer };
}
