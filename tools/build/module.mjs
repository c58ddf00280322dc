import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { toBase116 } from "../../www/core/base116.mjs";
import { inRoot, run } from "../shell.mjs";
import { bundledNotices, crateNotices } from "./notices.mjs";

const SOURCE = "tools/command/solve.ts";

/**
 * Writes dist/solve.mjs, the package's main export, with its types, and dist/command.mjs. The first
 * stays one file that needs no other, so that it can be copied beside a web page.
 * @param {import("./wasm.mjs").Wasm} wasm
 */
export async function buildModule(wasm) {
  await bundle(SOURCE, "dist/solve.mjs", wasm);
  await bundle("tools/command/reports.ts", "dist/command.mjs", wasm);
  writeTypes();
}

/** @type {(entry: string, outfile: string, wasm: import("./wasm.mjs").Wasm) => Promise<void>} */
async function bundle(entry, outfile, wasm) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: inRoot(),
    entryPoints: [entry],
    platform: "node",
    metafile: true,
    write: false,
    legalComments: "none",
    bundle: true,
    format: "esm",
    target: ["node20", "chrome109", "firefox115", "safari16.4"],
    charset: "utf8",
    loader: { ".css": "empty" },
    define: {
      WASM_BASE116: JSON.stringify(toBase116(wasm.solver)),
      DECODER_BASE116: JSON.stringify(toBase116(wasm.decoder)),
    },
  });
  writeFileSync(inRoot(outfile), outputFiles[0].text + bundledNotices(metafile) + crateNotices());
}

function writeTypes() {
  const options = ["--ignoreConfig", "--noCheck", "--declaration", "--emitDeclarationOnly"];
  run("npx", "tsc", ...options, "--rootDir", ".", "--outDir", "build/types", SOURCE);
  const types = (/** @type {string} */ name) =>
    readFileSync(inRoot(`build/types/tools/command/${name}.d.ts`), "utf8");
  writeFileSync(inRoot("dist/solver.d.mts"), types("solver"));
  writeFileSync(inRoot("dist/solve.d.mts"), types("solve").replace("./solver.ts", "./solver.mjs"));
}
