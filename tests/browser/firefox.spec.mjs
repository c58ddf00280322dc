// A smoke test in a stock Firefox. Playwright drives only its own build, so Puppeteer drives this.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { servePage } from "../../tools/command/server.mjs";
import { findFirefox } from "../../tools/setup/browsers.mjs";
import { FILE_URL } from "./fixture.mjs";
import { inkOfADrag, SMOKE_TABS } from "./smoke.mjs";

test.skip(!findFirefox(), "Firefox is not installed");

let firefox;
let served;

test.beforeAll(async () => {
  served = await servePage("127.0.0.1", 0);
  firefox = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() });
});

test.afterAll(async () => {
  await firefox?.close();
  served?.server.close();
});

for (const { link, before, stepped, after } of SMOKE_TABS) {
  test(`${link} works in Firefox, over HTTP and from a file`, async () => {
    for (const address of [`http://127.0.0.1:${served.address.port}/`, FILE_URL]) {
      const page = await firefox.newPage();
      const complaints = [];
      page.on("pageerror", (error) => complaints.push(String(error)));
      page.on("console", (message) => complaints.push(message.text()));
      const answer = () =>
        page.evaluate(() => document.querySelector("[aria-busy=false] #answer")?.dataset.value);

      await page.goto(address + link);
      await expect.poll(answer).toBe(before);
      const board = await (await page.$("#board :is(canvas, svg)")).boundingBox();
      expect(board.width).toBeGreaterThan(100);

      await page.focus("#k");
      await page.keyboard.press("ArrowRight");
      await expect.poll(() => page.evaluate(() => location.hash)).toContain(stepped);
      await expect.poll(answer).toBe(after);
      expect(complaints).toEqual([]);
      await page.close();
    }
  });
}

test("a drag shows the squares' numbers in Firefox", async () => {
  const page = await firefox.newPage();
  await page.goto(FILE_URL + SMOKE_TABS[0].link);
  await page.waitForSelector("#board .values");
  expect(await page.evaluate(inkOfADrag)).toBeGreaterThan(64 * 20);
});
