// Unpacks the solver that the build embeds in the page.

import init from "#solver";
import { unpack } from "../core/unpack.ts";

/** A module with one function that has a local variable of type v128. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 6, 1, 4, 1, 1, 123, 11,
];

function missingFeature(): "wasm" | "simd" | undefined {
  if (typeof WebAssembly !== "object") return "wasm";
  return WebAssembly.validate(Uint8Array.from(SIMD_PROBE)) ? undefined : "simd";
}

/**
 * Starts the page's own instance, which does instant work. Gives the bytes for the worker's, or else
 * what this browser lacks.
 */
export async function loadSolver(): Promise<ArrayBuffer | "wasm" | "simd" | "arithmetic"> {
  const missing = missingFeature();
  if (missing) return missing;
  try {
    const wasm = await unpack("wasm").arrayBuffer();
    await init({ module_or_path: wasm });
    return wasm;
  } catch (thrown) {
    return thrown instanceof Error && thrown.name === "ArithmeticError" ? "arithmetic" : "wasm";
  }
}
