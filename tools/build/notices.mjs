import { readdirSync, readFileSync } from "node:fs";
import { inRoot } from "../shell.mjs";

/**
 * An npm package's licence as a comment, valid in both CSS and JavaScript.
 * @param {string} name
 */
export function notice(name) {
  const folder = inRoot("node_modules", name);
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry)) ?? "LICENSE";
  const licence = readFileSync(inRoot("node_modules", name, file), "utf8");
  return `/*! ${name}: ${licence.replace(/\s+/g, " ").trim()} */\n`;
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
