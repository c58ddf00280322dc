// What every browser test shares: the built page, helpers to drive it, and a watch on the console.

import { test as base, expect } from "@playwright/test";
import { servePage } from "../../tools/command/server.mjs";

export { expect };

/** The built page as a file:// address. */
export const FILE_URL = new URL("../../dist/index.html", import.meta.url).href;

export const test = base.extend({
  /** The built page's address over HTTP, ending in "/". */
  address: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const { server, address } = await servePage("127.0.0.1", 0);
      await use(`http://127.0.0.1:${address.port}/`);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Console errors, warnings and uncaught errors. Any left in this list fail the test. */
  complaints: [
    async ({ context }, use) => {
      const complaints = [];
      context.on("weberror", (event) => complaints.push(String(event.error())));
      context.on("console", (message) => {
        if (["error", "warning"].includes(message.type())) complaints.push(message.text());
      });
      await use(complaints);
      expect(complaints, "the console stays clean").toEqual([]);
    },
    { auto: true },
  ],

  /** `settled()` waits until the board and the answer match the state. */
  settled: async ({ page }, use) => {
    await use(async () => {
      // A gesture may reach the screen only with the next animation frame.
      await page.evaluate(async () => {
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector("main[aria-busy=false]"));
      });
    });
  },

  /** `open("#/knight?n=8")` loads the page afresh; `open(hash, FILE_URL)` does so from disk. */
  open: async ({ page, address, settled }, use) => {
    await use(async (hash = "", from = address) => {
      // Each opening stands for a new tab of the browser, which has no session to restore.
      if (/^(file|http):/.test(page.url())) {
        await page.evaluate(forgetSession);
        await page.goto("about:blank");
      }
      await page.goto(from + hash);
      await settled();
    });
  },

  /** `go("#/robots")` follows a link in the page that is open, which is much quicker than loading it. */
  go: async ({ page, open, settled }, use) => {
    await use(async (hash) => {
      if (page.url() === "about:blank") return open(hash);
      await page.evaluate(
        (to) =>
          new Promise((arrive) => {
            addEventListener("hashchange", () => arrive(), { once: true });
            history.replaceState(null, "", "#");
            location.replace(to);
          }),
        hash,
      );
      await settled();
    });
  },

  /** `drag("#k", 20)` drags a slider's thumb to a value with the mouse, and waits for the answer. */
  drag: async ({ page, settled }, use) => {
    await use(async (selector, value) => {
      await dragSlider(page, page.locator(selector), value);
      await settled();
    });
  },
});

/** Runs in the page, which saves its session once more on each of these events as it is left. */
function forgetSession() {
  for (const event of ["pagehide", "visibilitychange"])
    addEventListener(event, () => sessionStorage.clear());
}

async function dragSlider(page, slider, target) {
  await slider.scrollIntoViewIfNeeded();
  const box = await slider.boundingBox();
  const [min, max, value] = await slider.evaluate((input) =>
    [input.min, input.max, input.value].map(Number),
  );
  const y = box.y + box.height / 2;
  const xOf = (at) => box.x + 4 + ((box.width - 8) * (at - min)) / (max - min);
  await page.mouse.move(xOf(value), y);
  await page.mouse.down();
  await page.mouse.move(xOf(target), y, { steps: 8 });

  // The thumb's width is up to the style sheet, so home in on the value as a hand would.
  let [left, right, x] = [xOf(target) - 24, xOf(target) + 24, xOf(target)];
  while (right - left > 0.1) {
    const reached = Number(await slider.inputValue());
    if (reached === target) break;
    [left, right] = reached < target ? [x, right] : [left, x];
    x = (left + right) / 2;
    await page.mouse.move(x, y);
  }
  await page.mouse.up();
  await expect(slider).toHaveValue(String(target));
}
