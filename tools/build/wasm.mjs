import { readFileSync } from "node:fs";
import { join } from "node:path";
import { WASM_TARGET } from "../setup/rust.mjs";
import { inRoot, modified, output, run } from "../shell.mjs";

/** Compiles the solver, writes its bindings to build/wasm, and gives the wasm that they load. */
export function buildWasm() {
  run("cargo", "build", "--release", "--lib", "--target", WASM_TARGET);
  const metadata = JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1") ?? "");
  const compiled = join(metadata.target_directory, WASM_TARGET, "release", "boardwalk.wasm");
  const bound = inRoot("build", "wasm", "boardwalk_bg.wasm");
  const sources = [compiled, inRoot("tools", "bindgen", "src", "main.rs")];
  if (sources.some((source) => modified(source) > modified(bound))) {
    run("cargo", "run", "--package", "bindgen", "--", compiled, inRoot("build", "wasm"));
  }
  return readFileSync(bound);
}
