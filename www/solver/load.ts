// Unpacks the solver that the build embeds in the page.

import init from "#solver";

declare const WASM_GZIP_BASE64: string;

/** A module with one function that has a local variable of type v128. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
];

export function missingFeature(): "wasm" | "simd" | "modern" | undefined {
  if (typeof WebAssembly !== "object") return "wasm";
  if (!WebAssembly.validate(Uint8Array.from(SIMD_PROBE))) return "simd";
  return typeof DecompressionStream === "function" ? undefined : "modern";
}

/** Starts the page's own instance, which does instant work, and gives the bytes for the worker's. */
export async function loadSolver(): Promise<ArrayBuffer> {
  const packed = atob(WASM_GZIP_BASE64);
  const bytes = new Uint8Array(packed.length);
  for (let i = 0; i < packed.length; i++) bytes[i] = packed.charCodeAt(i);
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  const wasm = await new Response(unpacked).arrayBuffer();
  await init({ module_or_path: wasm });
  return wasm;
}
