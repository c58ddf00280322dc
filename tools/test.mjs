// npm test: sets up, builds, then runs every check, the quickest first.

import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { buildAll } from "./build/all.mjs";
import { setUpExtras, setUpFirefox, setUpTestChromium } from "./setup/browsers.mjs";
import { setUpRustChecks } from "./setup/rust.mjs";
import { inRoot, main, run } from "./shell.mjs";

const nodeTests = ["unit", "command"].flatMap((folder) =>
  readdirSync(inRoot("tests", folder))
    .filter((name) => name.endsWith(".test.mjs"))
    .map((name) => `tests/${folder}/${name}`),
);

// Left to itself, Node keeps one core free.
const nodeOptions = ["--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];

/** @type {[string, ...string[]][]} */
const CHECKS = [
  ["cargo", "fmt", "--all", "--check"],
  ["npx", "biome", "ci", "--error-on-warnings"],
  ["npx", "tsc"],
  ["cargo", "clippy", "--workspace", "--all-targets", "--", "-D", "warnings"],
  ["cargo", "test"],
  ["node", "--import=./tests/unit/typescript.mjs", "--test", ...nodeOptions, ...nodeTests],
  ["npx", "playwright", "test"],
];

await main(async () => {
  await buildAll();
  setUpRustChecks();
  setUpTestChromium();
  setUpFirefox();
  const warnings = setUpExtras();
  for (const warning of warnings) console.error(warning);
  for (const check of CHECKS) {
    console.log(`\n> ${check.join(" ")}`);
    run(...check);
  }
  console.log(
    warnings.length > 0
      ? `\n${warnings.join("\n")}\nAll other checks passed.`
      : "\nAll checks passed.",
  );
});
