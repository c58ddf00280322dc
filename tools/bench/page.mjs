// Opens the built page with instruments in it.

import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { sum } from "d3-array";
import { inRoot } from "../shell.mjs";

/** @typedef {import("@playwright/test").Browser} Browser */
/** @typedef {import("@playwright/test").Page} Page */

export const PAGE = inRoot("dist", "index.html");

/** Runs in the page and in its worker: keeps hold of the wasm's memory. */
function spyOnMemory() {
  const { Instance, instantiate } = WebAssembly;
  /** @param {WebAssembly.Instance} instance */
  const keep = ({ exports }) => Object.assign(globalThis, { memory: exports.memory });
  Object.assign(WebAssembly, {
    Instance: new Proxy(Instance, {
      /** @type {(_: unknown, args: ConstructorParameters<typeof Instance>) => object} */
      construct(_, args) {
        const made = new Instance(...args);
        keep(made);
        return made;
      },
    }),
    /** @type {(module: BufferSource, imports: WebAssembly.Imports) => Promise<unknown>} */
    instantiate: async (module, imports) => {
      const made = await instantiate(module, imports);
      keep(made instanceof Instance ? made : made.instance);
      return made;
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

/**
 * A new window loads Chromium's own interface, which takes a whole core for half a second, so this
 * waits until the browser is idle.
 * @param {Browser} browser
 */
export async function blankPage(browser) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en" });
  const session = await browser.newBrowserCDPSession();
  const secondsUsed = async () =>
    sum((await session.send("SystemInfo.getProcessInfo")).processInfo, (it) => it.cpuTime);
  let before;
  do {
    before = await secondsUsed();
    await setTimeout(200);
  } while ((await secondsUsed()) - before > 0.02);
  await session.detach();
  return page;
}

/** @type {(browser: Browser, link: string, slowdown?: number, file?: string) => Promise<Page>} */
export async function open(browser, link, slowdown = 1, file = PAGE) {
  const page = await blankPage(browser);
  await page.addInitScript(INSTRUMENTS);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(`${pathToFileURL(file)}#/${link}`);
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
