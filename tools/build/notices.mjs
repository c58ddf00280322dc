// The licences of all that is built into the page, as comments valid in both CSS and JavaScript.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { WASM_TARGET } from "../setup/rust.mjs";
import { Failure, inRoot, output } from "../shell.mjs";

/** @param {string} path */
const onOneLine = (path) =>
  readFileSync(path, "utf8").replace(/\s+/g, " ").replaceAll("*/", "* /").trim();

/** @param {string} holders */
const mitLicence = (holders) =>
  onOneLine(inRoot("LICENSE")).replace(
    /Copyright .*?(?= Permission)/,
    () => `Copyright (c) ${holders}`,
  );

/**
 * A package's licence on one line. Where there is a choice, the short MIT licence is taken.
 * @param {string} folder
 * @param {{license?: string, authors?: string[]}} declared For a package that ships no such file.
 */
function licenceIn(folder, { license, authors } = {}) {
  const files = readdirSync(folder).filter((entry) => /^(licen[cs]e|copying)/i.test(entry));
  const file = files.find((name) => /mit/i.test(name)) ?? files[0];
  if (file) return onOneLine(join(folder, file));
  if (license === "MIT" && authors?.length) return mitLicence(authors.join(", "));
  throw new Failure(`There is no licence in ${folder}.`);
}

/** @param {string} name An npm package. */
export const notice = (name) => `/*! ${name}: ${licenceIn(inRoot("node_modules", name))} */\n`;

/** The licences of the crates that are linked into the wasm. Crates with the same terms share them. */
export function crateNotices() {
  const linked = output(
    "cargo",
    "tree",
    "--package=boardwalk",
    `--target=${WASM_TARGET}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  );
  const metadata = output(
    "cargo",
    "metadata",
    "--format-version=1",
    `--filter-platform=${WASM_TARGET}`,
  );
  if (!linked || !metadata) throw new Failure("Cargo could not list the solver's crates.");
  /** @type {Map<string, {name: string, holder: string}[]>} */
  const crates = new Map();
  for (const { name, version, source, manifest_path, ...declared } of JSON.parse(metadata)
    .packages) {
    if (!source || !`\n${linked}`.includes(`\n${name} v${version}`)) continue;
    const licence = licenceIn(dirname(manifest_path), declared);
    const start = Math.max(0, licence.indexOf("Permission is hereby granted"));
    const [holder, terms] = [licence.slice(0, start), licence.slice(start)];
    crates.set(terms, [...(crates.get(terms) ?? []), { name, holder }]);
  }
  const notices = [...crates].map(([terms, all]) => {
    const holders = all.map(({ name, holder }) => holder && `[${name}] ${holder}`);
    return `/*! ${all.map((it) => it.name).join(", ")}: ${holders.join("")}${terms} */\n`;
  });
  const library = mitLicence("The Rust Project Contributors");
  return `${notices.join("")}/*! Rust's standard library: ${library} */\n`;
}

/**
 * The licences of the npm packages that a bundle was made from.
 * @param {import("esbuild").Metafile} metafile
 */
export function bundledNotices({ inputs }) {
  const names = Object.keys(inputs).flatMap(
    (path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
  );
  return [...new Set(names)].map(notice).join("");
}
