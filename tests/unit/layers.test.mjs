// The parts of the solver and of the page import one way only.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../tools/shell.mjs";
import { scratchFolder } from "../command/boardwalk.mjs";

/** A part may use only those on earlier lines. */
const SOLVER = [
  ["buffer", "player", "seeded"],
  ["error"],
  ["number", "work"],
  ["board"],
  ["heat", "input"],
  ["experiment"],
  ["walk", "chase"],
  ["problems"],
  ["wasm"],
];

test("each part of the solver uses only the parts below it", () => {
  const layerOf = (part) => SOLVER.findIndex((layer) => layer.includes(part));
  const files = readdirSync(inRoot("src"), { recursive: true });
  const uses = files
    .filter((file) => file.endsWith(".rs") && file !== "lib.rs")
    .flatMap((file) => {
      const part = file.split(sep)[0].replace(".rs", "");
      const paths = readFileSync(inRoot("src", file), "utf8").matchAll(/\bcrate::(\w*)/g);
      return [...paths].map(([, used]) => ({ file, part, used }));
    });
  const isWrong = ({ part, used }) =>
    part !== used && !(layerOf(used) >= 0 && layerOf(used) < layerOf(part));
  assert.ok(uses.length > 100);
  assert.deepEqual(uses.filter(isWrong), []);
});

test("the linter refuses a wrong import on the page, even of a type", (t) => {
  const imports = {
    "core/a.ts": "../text/index.ts",
    "text/en/a.ts": "../../widgets/board.ts",
    "solver/a.ts": "../text/index.ts",
    "files/a.ts": "../text/index.ts",
    "widgets/a.ts": "../puzzles/walk/state.ts",
    "puzzles/walk/a.ts": "../chase/state.ts",
    "puzzles/chase/a.ts": "../../tools/predict/state.ts",
    "tools/predict/a.ts": "../lessons/state.ts",
    "tools/lessons/a.ts": "../../puzzles/walk/state.ts",
    "tools/share/a.ts": "../../app/state.ts",
  };
  const cwd = scratchFolder(t);
  cpSync(inRoot("biome.json"), join(cwd, "biome.json"));
  for (const [file, from] of Object.entries(imports)) {
    const path = join(cwd, "www", file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `import type { A } from "${from}";\n\nexport type B = A;\n`);
  }
  const biome = inRoot("node_modules/@biomejs/biome/bin/biome");
  const options = ["lint", "--vcs-enabled=false", "--reporter=github"];
  const { stdout } = spawnSync(process.execPath, [biome, ...options], { cwd, encoding: "utf8" });
  const refused = [...stdout.matchAll(/noRestrictedImports,file=.*?www.(.*?),/g)];
  assert.deepEqual(
    refused.map(([, file]) => file.replaceAll(sep, "/")).sort(),
    Object.keys(imports).sort(),
  );
});
