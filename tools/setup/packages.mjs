import { readFileSync } from "node:fs";
import { Failure, inRoot, succeeds } from "../shell.mjs";

/** Installs the npm packages, unless the locked versions are there already. */
export function setUpPackages() {
  const { devDependencies } = readJson("package.json");
  const locked = readJson("package-lock.json").packages;
  const isCurrent = (/** @type {string} */ name) =>
    readJson(`node_modules/${name}/package.json`)?.version ===
    locked[`node_modules/${name}`].version;
  if (Object.keys(devDependencies).every(isCurrent)) return;

  console.error("Installing the npm packages…");
  // With scripts, `npm ci` would run `prepare`, which would come back here.
  if (!succeeds("npm", "ci", "--ignore-scripts", "--include=dev", "--global=false")) {
    throw new Failure("Could not install the npm packages. Check the network, then try again.");
  }
}

/** @param {string} path */
function readJson(path) {
  try {
    return JSON.parse(readFileSync(inRoot(path), "utf8"));
  } catch {
    return undefined;
  }
}
