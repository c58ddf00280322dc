// What users keep from a release: links, worksheets' seeds and the draft in their browser.

import { readFileSync } from "node:fs";
import { expect, FILE_URL, test } from "./fixture.mjs";
import { press } from "./page.mjs";

const known = (name) => readFileSync(new URL(`../known/${name}`, import.meta.url), "utf8");
const KEPT = known("links.txt");

const paramsOf = (link) => Object.fromEntries(new URLSearchParams(link.split("?")[1]));

for (const [, link, answer, selector] of KEPT.matchAll(/^(#\/\S+) (\S+) (.+)$/gm)) {
  test(`${link} opens as it always has`, async ({ page, open }) => {
    await open(link, FILE_URL);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.locator(selector).first()).toBeVisible();
    const shown = await page.evaluate(() => document.querySelector("#answer")?.dataset.value);
    expect(shown ?? "-").toBe(answer);
    // The page rewrites the link from its state, so a parameter that it no longer knows is gone.
    expect(paramsOf(page.url())).toMatchObject(paramsOf(link));
  });
}

for (const [lesson, paper, answers] of [
  ["outcomes", 3, "25.00% 15.63% 31.25% 75.00% 43.75% 3.91% 28.13% 68.75% 45.31%"],
  ["linearity", 77, "19.67 15.00 30.92 24.98 10.96 1.00 4.78 7.55 2.73"],
  ["parity", 123456, "37.50% 7.55 65.63% 15.63% 30.92 32.81% 53.13% 2.73 81.25%"],
]) {
  test(`seed ${paper} keeps its variants of “${lesson}”`, async ({ page, open }) => {
    await open(`#/lesson?lesson=${lesson}&sheet=1&variants=3&paper=${paper}`);
    await expect(page.locator(".solutions strong")).toHaveText(answers.split(" "));
  });
}

test("a draft that was stored in format 1 opens whole", async ({ page, open }) => {
  const lesson = JSON.parse(known("lesson-1.json"));
  await open();
  await page.evaluate((draft) => {
    localStorage.setItem("boardwalk-lesson", JSON.stringify(draft));
  }, lesson);
  await open();
  await press(page, "Lessons");
  await press(page, "My lessons");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save file")]);
  expect(JSON.parse(readFileSync(await saved.path(), "utf8"))).toEqual(lesson);
});
