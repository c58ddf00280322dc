// A stock Firefox, driven over WebDriver BiDi.

import { findFirefox } from "../../tools/setup/browsers.mjs";
import { expect, FILE_URL, test } from "./fixture.mjs";

test.skip(!findFirefox(), "Firefox is not installed");
test.use({
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: findFirefox() },
});

const TABS = [
  { link: "#/knight?n=8&k=2&x=0&y=0", before: "0.1875", after: "0.125" },
  { link: "#/robots?n=8&k=1", before: "19.673611", after: "21.280980" },
];

for (const { link, before, after } of TABS) {
  test(`${link} works in Firefox, over HTTP and from a file`, async ({ page, open, address }) => {
    for (const from of [address, FILE_URL]) {
      await open(link, from);
      await expect(page.locator("#answer")).toHaveAttribute("data-value", before);
      await expect(page.locator("#board").locator("canvas, svg").first()).toBeVisible();
      const step = Number(await page.locator("#k").inputValue());
      await page.locator("#k").press("ArrowRight");
      await expect(page).toHaveURL(new RegExp(`(k|turn)=${step + 1}`));
      await expect(page.locator("#answer")).toHaveAttribute("data-value", after);
    }
  });
}
