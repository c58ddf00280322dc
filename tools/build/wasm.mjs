import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WASM_TARGET } from "../setup/rust.mjs";
import { inRoot, modified, output, run } from "../shell.mjs";

/** @typedef {{ solver: Buffer, decoder: Buffer }} Wasm */

/** Small functions and those marked `#[inline]` are still inlined, and the page is much smaller. */
const SPARING_INLINING = "-Cllvm-args=-inline-threshold=30";

/**
 * Compiles the solver and the decoder, writes their bindings to build/wasm, and gives the wasm that
 * those load.
 * @returns {Wasm}
 */
export function buildWasm() {
  return {
    solver: compiled("boardwalk", "--", SPARING_INLINING),
    decoder: compiled("boardwalk-decoder", "--features=wasm-bindgen"),
  };
}

/** @type {(crate: string, ...options: string[]) => Buffer} */
function compiled(crate, ...options) {
  run(
    "cargo",
    "rustc",
    "--release",
    "--lib",
    "--crate-type=cdylib",
    `--package=${crate}`,
    `--target=${WASM_TARGET}`,
    ...options,
  );
  const metadata = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "");
  const name = crate.replace("-", "_");
  const built = join(metadata.target_directory, WASM_TARGET, "release", `${name}.wasm`);
  const bound = inRoot("build", "wasm", `${name}_bg.wasm`);
  const sources = [built, inRoot("tools", "bindgen", "src", "main.rs")];
  if (sources.some((source) => modified(source) > modified(bound))) {
    run("cargo", "run", "--package", "bindgen", "--", built, inRoot("build", "wasm"));
  }
  return readFileSync(bound);
}
