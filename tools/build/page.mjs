import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { compress, init as startZstd } from "@bokuweb/zstd-wasm";
import { build } from "esbuild";
import { toBase116 } from "../../www/core/base116.mjs";
import { Failure, inRoot } from "../shell.mjs";
import { fontCss } from "./font.mjs";
import { bundledNotices, crateNotices } from "./notices.mjs";

/** The oldest that schools still have. esbuild rewrites newer syntax, and prefixes styles, for them. */
const BROWSERS = ["chrome109", "firefox115", "safari16.4", "ios16.4"];
const MAX_BYTES = 1_500_000;
const ZSTD_LEVEL = 19;
const TRANSLATIONS = readdirSync(inRoot("www", "text")).filter((it) => /^(?!en)..$/.test(it));
/**
 * Leaves a script's exports on its element, where `boot.ts` finds them.
 * @type {import("esbuild").BuildOptions}
 */
const EXPORTING = { globalName: "this.document.currentScript.exports", charset: "utf8" };

/**
 * Writes dist/index.html, the whole product in one file.
 * @param {import("./wasm.mjs").Wasm} wasm
 */
export async function buildPage(wasm) {
  const worker = await bundle("www/solver/worker.ts");
  const main = await bundle("www/main.ts", {
    define: { WORKER_SOURCE: JSON.stringify(worker.script) },
  });
  const files = await bundle("www/files/index.ts", EXPORTING);
  /** @type {Record<string, string>} */
  const scripts = { code: main.script, files: files.script };
  for (const id of TRANSLATIONS)
    scripts[id] = (await bundle(`www/text/${id}/index.ts`, EXPORTING)).script;
  const plain = await bundle("www/boot.ts", { inject: ["www/core/data-fetch.ts"] });
  const boot = plain.script + plain.notices + main.notices + files.notices + crateNotices();
  const head = `<meta http-equiv="Content-Security-Policy" content="${policy([boot, ...Object.values(scripts)])}">`;
  const style = (await fontCss()) + main.style;
  const contents = { wasm: wasm.solver, style, ...scripts, decoder: wasm.decoder };
  await startZstd();
  const blocks = Object.entries(contents)
    .map(([id, block]) => packed(id, block))
    .join("");
  /** @type {Record<string, string>} */
  const parts = { head, script: `${blocks}<script id="script">${boot}</script>` };
  const page = readFileSync(inRoot("index.html"), "utf8")
    // One letter outside ASCII would have a browser hold the blocks at two bytes a letter.
    .replace(/\P{ASCII}/gu, (letter) => `&#${letter.codePointAt(0)};`)
    .replace(/<!-- unbuilt -->.*?<!-- \/unbuilt -->/gs, "")
    .replace(/<!-- build:(head|script) -->/g, (_, name) => parts[name]);

  writeFileSync(inRoot("dist", "index.html"), page);
  const bytes = Buffer.byteLength(page);
  console.error(`Built dist/index.html (${Math.round(bytes / 1000)} KB)`);
  if (bytes > MAX_BYTES) throw new Failure(`The page must stay under ${MAX_BYTES / 1000} KB.`);
}

/**
 * A block of data, which `boot.ts` reads.
 * @param {string} id
 * @param {Buffer | string} contents
 */
function packed(id, contents) {
  const letters = toBase116(compress(Buffer.from(contents), ZSTD_LEVEL));
  return `<script id="packed-${id}" type="application/zstd">${letters}</script>\n`;
}

/**
 * A classic script, since a page opened from a file can load no modules.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    ...options,
    absWorkingDir: inRoot(),
    entryPoints: [entry],
    outdir: "build",
    bundle: true,
    format: "iife",
    target: BROWSERS,
    minify: true,
    legalComments: "none",
    metafile: true,
    write: false,
  }).catch(() => {
    throw new Failure(`Could not bundle ${entry}.`);
  });
  const text = (/** @type {string} */ ending) =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text ?? "";
  return { script: text(".js"), style: text(".css"), notices: bundledNotices(metafile) };
}

/**
 * Allows the page's own scripts, and no request to any network.
 * @param {string[]} scripts
 */
function policy(scripts) {
  const hashes = scripts.map(
    (it) => `'sha256-${createHash("sha256").update(it).digest("base64")}'`,
  );
  return [
    "default-src 'none'",
    `script-src ${hashes.join(" ")} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data: blob:",
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}
