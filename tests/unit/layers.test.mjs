// The parts of the solver and of the page import one way only.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../tools/shell.mjs";
import { scratchFolder } from "../command/boardwalk.mjs";
import { cycles, pageImports, rustImports, sources } from "./imports.mjs";

/** A part may use only those on earlier lines. */
const SOLVER = [
  ["buffer", "order", "player", "seeded"],
  ["error"],
  ["number", "work"],
  ["markov", "board"],
  ["input"],
  ["heat"],
  ["experiment", "exercise"],
  ["walk", "draws", "chain", "chase"],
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

test("no two files import each other, however far round, and types count", () => {
  const [solver, page] = [rustImports(sources("src", ".rs")), pageImports(sources("www", ".ts"))];
  assert.ok(solver.get("walk/solver.rs").includes("markov/mod.rs"));
  assert.ok(page.get("app/app.ts").includes("app/state.ts"));
  assert.deepEqual([...cycles(solver), ...cycles(page)], []);
});

test("an import that runs back up through a folder's own file is a cycle", () => {
  const rust = { "a/mod.rs": "mod b;\nuse self::b::B;", "a/b.rs": "use super::{B, C};" };
  const page = {
    "a.ts": 'import type { B } from "./b.ts";',
    "b.ts": 'import { a } from "./a.ts";',
  };
  assert.deepEqual(cycles(rustImports(new Map(Object.entries(rust)))), [
    "a/mod.rs → a/b.rs → a/mod.rs",
  ]);
  assert.deepEqual(cycles(pageImports(new Map(Object.entries(page)))), ["a.ts → b.ts → a.ts"]);
});

test("the Markov core speaks of no board", () => {
  const files = [...sources("src/markov", ".rs")];
  const words = /\b(squares?|walls?|flags?|boards?|holes?|knights?|robots?)\b/i;
  assert.ok(files.length > 10);
  assert.deepEqual(
    files.filter(([, text]) => words.test(text)).map(([name]) => name),
    [],
  );
});

test("the linter refuses a wrong import on the page, even of a type", (t) => {
  const imports = {
    "core/a.ts": "../text/index.ts",
    "text/en/a.ts": "../../widgets/board.ts",
    "solver/a.ts": "../text/index.ts",
    "files/a.ts": "../text/index.ts",
    "widgets/a.ts": "../puzzles/walk/state.ts",
    "puzzles/walk/a.ts": "../chase/state.ts",
    "puzzles/draws/a.ts": "../chain/state.ts",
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
