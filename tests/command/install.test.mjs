import assert from "node:assert/strict";
import { execFileSync, execSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot } from "../../tools/shell.mjs";
import { installIn, scratchFolder, serve } from "./boardwalk.mjs";

const USE = readFileSync(new URL("stranger.mjs", import.meta.url), "utf8");

test("the tarball gives the command, the page and a typed module", async (t) => {
  const cwd = scratchFolder(t);
  const shell = (command, options) => execSync(command, { cwd, encoding: "utf8", ...options });
  installIn(cwd);

  assert.equal(shell("npx --offline boardwalk solve knight", { input: "8,3,0,0" }), "0.125\n");

  writeFileSync(join(cwd, "use.js"), USE);
  assert.deepEqual(JSON.parse(execFileSync(process.execPath, [join(cwd, "use.js")])), {
    robots: "23.120740\n",
    knight: "0.125\n0.0498046875\n",
    exact: "51/1024\n",
    chase: "B\n",
    maxInputBytes: 16_777_216,
    refusal: {
      name: "InputError",
      code: "offBoard",
      line: 2,
      message: "Line 2: (8, 8) is off the 8 × 8 board: squares run from 0 to 7.",
    },
  });

  writeFileSync(join(cwd, "right.ts"), USE);
  writeFileSync(join(cwd, "wrong.ts"), USE.replace('"robots"', '"queen"'));
  const tsc = [inRoot("node_modules/typescript/bin/tsc"), "--noEmit", "--module", "nodenext"];
  const { stdout } = spawnSync(process.execPath, [...tsc, "right.ts", "wrong.ts"], { cwd });
  assert.match(stdout.toString(), /^wrong\.ts.*"queen".*Puzzle.*\s*$/);

  const command = join(cwd, "node_modules/boardwalk/tools/command/boardwalk.mjs");
  const page = await fetch(await serve(t, ["--port", "0"], command));
  assert.match(await page.text(), /<script id="script">/);
});
