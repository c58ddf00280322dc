import { expect, test } from "./fixture.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";

const BAD_LINKS = [
  ["#/knight?n=8&k=", "missing"],
  ["#/kni", "“kni”"],
  ["#/knight?n=513", "at most 512"],
  ["#/knight?n=8&k=1&x=8&y=8", "from 0 to 7"],
  ["#/knight?map=..-.", "is 2 wide"],
  ["#/knight?matrix=1,1;0,1", "adds up to 2"],
  ["#/robots?k=-1", "negative"],
  ["#/robots?k=1e99", "at most 10,000"],
  ["#/chase?board=A...-....-..", "2 squares"],
  ["#/chase?board=40_40_0_39_39_0_.26", "cut short"],
  [`#/knight?k=${encodeURIComponent(MARKUP)}`, MARKUP],
  [`#/${encodeURIComponent("<b>")}`, "not one of"],
];

test("a bad link gets a message, as text, and a usable page", async ({ page, open, settled }) => {
  for (const [link, words] of BAD_LINKS) {
    await open(link);
    await expect(page.getByRole("alert"), link).toContainText(words);
    await expect(page.getByRole("alert").locator("*")).toHaveCount(0);
    await page.locator("#k").fill("2");
    await settled();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.locator("#answer")).toHaveAttribute("data-value", /./);
  }
});
