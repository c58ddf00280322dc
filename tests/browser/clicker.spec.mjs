import { expect, test } from "./fixture.mjs";
import { press, type } from "./page.mjs";

for (const link of ["lesson?lesson=outcomes", "lesson?lesson=strategy", "knight?k=3&hide=1"])
  test(`each PageUp undoes one PageDown in ${link}`, async ({ page, open, settled }) => {
    await open(`#/${link}`);
    const screen = async () => {
      await settled();
      return page.evaluate(() => [
        document.querySelector("main").dataset.hide,
        document.querySelector("#k").value,
        document.querySelector(".lesson h2")?.textContent,
      ]);
    };
    const seen = [];
    for (let click = 0; click < 7; click++) {
      seen.push(await screen());
      await page.keyboard.press("PageDown");
    }
    expect(new Set(seen.map(String)).size).toBe(7);
    for (const before of seen.reverse()) {
      await page.keyboard.press("PageUp");
      expect(await screen()).toEqual(before);
    }
  });

test("guesses stay with the question that they were made for", async ({ page, open, settled }) => {
  await open("#/knight?k=3&hide=1");
  const chips = page.locator("#predict .chips li");
  await type(page, "#guess", "1/4");
  await page.getByRole("tab", { name: "Robots" }).click();
  await settled();
  await expect(chips).toHaveCount(0);
  await type(page, "#guess", "20");
  await expect(page).toHaveURL(/guesses=20/);
  await page.reload();
  await page.getByRole("tab", { name: "Knight" }).click();
  await expect(chips).toHaveText([/1\/4/]);
  await type(page, "#k-field", "4");
  await expect(chips).toHaveCount(0);
  await type(page, "#k-field", "3");
  await expect(chips).toHaveText([/1\/4/]);
});

test("after a vote, Space goes on", async ({ page, open }) => {
  await open("#/lesson?lesson=strategy");
  await press(page, "B wins");
  await expect(page.locator("#reveal")).toBeFocused();
  await page.keyboard.press("Space");
  await expect(page.locator("main")).not.toHaveAttribute("data-hide", "1");
  await expect(page.locator("#predict .chips li")).not.toContainText("×2");
});
