import { copyFileSync } from "node:fs";
import { build } from "esbuild";
import { inRoot, run } from "../shell.mjs";
import { crateNotices } from "./notices.mjs";

const SOURCE = "tools/command/solve.ts";

/**
 * Writes dist/solve.mjs, the package's main export, and its types.
 * @param {Buffer} wasm
 */
export async function buildModule(wasm) {
  await build({
    absWorkingDir: inRoot(),
    entryPoints: [SOURCE],
    outfile: "dist/solve.mjs",
    bundle: true,
    format: "esm",
    target: "node20",
    charset: "utf8",
    footer: { js: crateNotices() },
    define: { WASM_BASE64: JSON.stringify(wasm.toString("base64")) },
  });
  const options = ["--ignoreConfig", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  run("npx", "tsc", ...options, "--rootDir", ".", "--outDir", "build/types", SOURCE);
  copyFileSync(inRoot("build/types/tools/command/solve.d.ts"), inRoot("dist/solve.d.mts"));
}
