// Runs the command as a user would.

import { execSync, spawn, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inRoot } from "../../tools/shell.mjs";

export const COMMAND = inRoot("tools", "command", "boardwalk.mjs");

export function boardwalk(args, input = "") {
  const options = { input, encoding: "utf8", timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], options);
  return { status, stdout, stderr };
}

/** Starts the server for the length of test `t`, and gives the address that it prints. */
export async function serve(t, args, command = COMMAND) {
  const server = spawn(process.execPath, [command, ...args]);
  t.after(() => server.kill());
  let printed = "";
  for await (const chunk of server.stdout) {
    printed += chunk;
    if (printed.includes("Ctrl+C")) return new URL(printed.match(/http:\S+/)[0]);
  }
  throw new Error(`The server stopped after printing: ${printed}`);
}

/** A new folder outside the checkout, for the length of test `t`. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "boardwalk-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Packs the checkout, and installs that in the empty folder `cwd`. */
export function installIn(cwd) {
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${cwd}"`, { cwd: inRoot() });
  const [tarball] = readdirSync(cwd);
  writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
  execSync(`npm install --offline --silent ./${tarball}`, { cwd });
}
