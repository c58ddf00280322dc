// The solvers' speed, measured in Chromium on the wasm that the built page holds.

import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { ZSTDDecoder } from "zstddec";
import { fromBase116 } from "../../www/core/base116.mjs";
import { inRoot } from "../shell.mjs";
import { blankPage, PAGE } from "./page.mjs";
import { heading, megabytes, milliseconds, row } from "./table.mjs";

/** @typedef {import("@playwright/test").Browser} Browser */

async function shippedWasm() {
  const zstd = new ZSTDDecoder();
  await zstd.init();
  const [, packed = ""] = /id="packed-wasm".*?>([^<]+)/.exec(readFileSync(PAGE, "utf8")) ?? [];
  return Buffer.from(zstd.decode(fromBase116(packed))).toString("base64");
}

/**
 * Each result of one of the functions of races.mjs. Each gets a new page, and so a new memory.
 * @template {"race" | "far" | "chart" | "growth" | "file" | "marking"} Name
 * @param {Browser} browser
 * @param {Name} name
 * @returns {AsyncGenerator<NonNullable<ReturnType<typeof import("./races.mjs")[Name]>>>}
 */
export async function* results(browser, name) {
  const entryPoints = [inRoot("tools", "bench", "races.mjs")];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    globalName: "races",
    write: false,
  });
  const wasm = await shippedWasm();
  for (let index = 0; ; index++) {
    const page = await blankPage(browser);
    await page.addScriptTag({ content: outputFiles[0].text });
    const result = await page.evaluate(`races.${name}("${wasm}", ${index})`);
    await page.close();
    if (!result) return;
    yield result;
  }
}

/** @param {Browser} browser */
export async function solvers(browser) {
  heading("Solvers", "Work", "Baseline", "Boardwalk", "Ratio");
  for await (const { name, baseline, ours } of results(browser, "race")) {
    const ratio = baseline / ours;
    row(name, milliseconds(baseline), milliseconds(ours), `${ratio.toFixed(ratio < 10 ? 1 : 0)}×`);
  }
}

/** @param {Browser} browser */
export async function growth(browser) {
  heading("Growth", "Work", "Time", "Wasm memory");
  for await (const { name, time, bytes } of results(browser, "growth"))
    row(name, milliseconds(time), megabytes(bytes));
}

/** @param {Browser} browser */
export async function far(browser) {
  heading("Far k", "Work", "Near", "Far", "Ratio");
  for (const kind of /** @type {const} */ (["far", "chart"]))
    for await (const { name, near, far } of results(browser, kind))
      row(name, milliseconds(near), milliseconds(far), (far / near).toFixed(1));
}
