import { readFileSync } from "node:fs";
import { expect, FILE_URL, test } from "./fixture.mjs";

const KEPT = readFileSync(new URL("../known/links.txt", import.meta.url), "utf8");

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
