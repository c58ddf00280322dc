// Opens the built page with instruments in it.

import { pathToFileURL } from "node:url";
import { inRoot } from "../shell.mjs";

/** @typedef {import("@playwright/test").Page} Page */

export const PAGE = inRoot("dist", "index.html");

/** Runs in the page and in its worker: keeps hold of the wasm's memory. */
function spyOnMemory() {
  const { Instance, instantiate } = WebAssembly;
  /** @param {WebAssembly.Instance} instance */
  const keep = ({ exports }) => Object.assign(globalThis, { memory: exports.memory });
  Object.assign(WebAssembly, {
    Instance: class extends Instance {
      /** @param {ConstructorParameters<typeof Instance>} args */
      constructor(...args) {
        super(...args);
        keep(this);
      }
    },
    /** @type {(bytes: BufferSource, imports: WebAssembly.Imports) => Promise<unknown>} */
    instantiate: async (bytes, imports) => {
      const source = await instantiate(bytes, imports);
      keep(source.instance);
      return source;
    },
  });
}

const INSTRUMENTS = `
  const spy = ${JSON.stringify(`(${spyOnMemory})();`)};
  (${spyOnMemory})();
  globalThis.Blob = class extends Blob {
    constructor(parts, options) {
      super(options?.type === "text/javascript" ? [spy, ...parts] : parts, options);
    }
  };
  globalThis.longestTask = 0;
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: "longtask" });
  new MutationObserver(() => {
    if (!globalThis.firstHeatmap && document.querySelector("#board canvas")) {
      globalThis.firstHeatmap = performance.now();
    }
  }).observe(document, { childList: true, subtree: true });`;

export const SETTLED = 'main[aria-busy="false"]';

/** @param {Page} page */
export async function settled(page) {
  await page.locator(SETTLED).waitFor({ timeout: 120_000 });
}

/** @type {(browser: import("@playwright/test").Browser, link: string, slowdown?: number) => Promise<Page>} */
export async function open(browser, link, slowdown = 1) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
  await page.addInitScript(INSTRUMENTS);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(`${pathToFileURL(PAGE)}#/${link}`);
  await settled(page);
  return page;
}

/**
 * The worker's wasm memory and the page's together. It never shrinks, so this is also the peak.
 * @param {Page} page
 */
export async function wasmBytes(page) {
  const size = "memory.buffer.byteLength";
  return Number(await page.evaluate(size)) + Number(await page.workers()[0].evaluate(size));
}
