// Starts the solver that the build embeds in the page.

import init from "#solver";
import { packed } from "../core/unpack.ts";

/**
 * Starts the page's own instance, which does instant work. Gives the module for the worker's, or else
 * what this browser lacks. Unpacking has taken WebAssembly already, but no SIMD.
 */
export async function loadSolver(): Promise<WebAssembly.Module | "simd" | "arithmetic"> {
  try {
    // This is unpacked last, by when the browser has optimised the decoder.
    const module = await WebAssembly.compile(packed.bytes("wasm"));
    await init({ module_or_path: module });
    return module;
  } catch (thrown) {
    return thrown instanceof Error && thrown.name === "ArithmeticError" ? "arithmetic" : "simd";
  }
}
