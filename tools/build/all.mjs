import { mkdirSync } from "node:fs";
import { setUpPackages } from "../setup/packages.mjs";
import { setUpRust } from "../setup/rust.mjs";
import { inRoot } from "../shell.mjs";
import { buildWasm } from "./wasm.mjs";

/** Installs whatever the build lacks, then writes dist/. */
export async function buildAll() {
  setUpPackages();
  setUpRust();
  const wasm = buildWasm();
  // Imported late, because they need the packages that were only just installed.
  const { buildModule } = await import("./module.mjs");
  const { buildPage } = await import("./page.mjs");
  mkdirSync(inRoot("dist"), { recursive: true });
  await buildModule(wasm);
  await buildPage(wasm);
}
