import { expectAccessibleInBothThemes } from "./axe.mjs";
import { expectPiece, HUGE, OPEN_FIELD } from "./chase-board.mjs";
import { expect, FILE_URL, test } from "./fixture.mjs";
import { openTab, press } from "./page.mjs";

test("the chase opens at turn 0, with its other modes put away", async ({ page, open }) => {
  await open("#/chase", FILE_URL);
  await expect(page.locator("#k-field")).toHaveValue("0");
  await expect(page.locator(".verdict")).toHaveCount(0);
  await expect(page.locator(".modes button")).toHaveText(["Replay", "Take a side", "More…"]);
  await press(page, "More…");
  await expect(page.getByRole("button", { name: "Test the shortcut" })).toBeVisible();
});

test("a link without a board stops at the one step that wins", async ({ page, open }) => {
  await open("#/chase?follow=A", FILE_URL);
  await expect(page.locator("#answer")).toHaveText("A wins");
  await expect(page.locator("#chase-why")).toContainText("6 steps apart. That is even");
  await expect(page.locator(".verdict.wins")).toHaveCount(1);
  await expect(page.locator(".verdict.loses")).toHaveCount(3);
});

test("the slider and the list of moves go through a replay", async ({ page, open, drag }) => {
  await open(`#/chase?board=${OPEN_FIELD}`);
  await expect(page.locator("#answer")).toHaveAttribute("data-value", "B");
  await expectPiece(page, "B", "3,0");
  await drag("#k", 10);
  await expectPiece(page, "B", "0,3");
  await page.locator(".move-list button", { hasText: "jump" }).click();
  await expect(page.locator("#k")).toHaveValue("6");
  await expect(page.locator(".route.player-b .jumps")).toHaveAttribute("d", /Q/);
  await expect(page.locator("#announcer")).toContainText(/Turn 6: B \w+, \w+\. A jump!/);
  await expect(page).toHaveURL(/turn=6/);
});

test("a random board is made afresh at each size, from its link", async ({ page, open, drag }) => {
  await open("#/chase?n=5&seed=1");
  await drag("#n", 20);
  await expectPiece(page, "A", "0,19");
  await expect(page).toHaveURL(/n=20&seed=1$/);
  const why = await page.locator("#chase-moves").innerText();
  await open("#/chase?n=20&seed=1");
  await expect(page.locator("#chase-moves")).toHaveText(why, { useInnerText: true });
});

test("chance stands beside best play", async ({ page, open, drag }) => {
  await open(`#/chase?board=${OPEN_FIELD}&mode=chance&open=boards`);
  await expect(page.locator(".answer")).toContainText("31.25%");
  await expect(page.locator(".answer")).toContainText("Exactly 5/16. With best play, B wins");
  await expect(page.locator("#answer")).toHaveAttribute("data-value", "B");
  await drag("#k", 3);
  const labels = page.locator(".spread:not(.legend) text");
  await expect
    .poll(async () => (await labels.allTextContents()).sort().join())
    .toBe("A 1/2,A 1/4,A 1/4,B 1/2,B 1/2");
  await press(page, "Odd distance");
  await expect(page.locator("#answer")).toHaveText("0%");
});

test("the shortcut shows each of its faults", async ({ page, open }) => {
  await open("#/chase?mode=shortcut&open=boards");
  await press(page, "The fork");
  await expect(page.locator(".answer")).toContainText("The shortcut says A: it is wrong");
  await openTab(page, "why");
  await expect(page.locator("#fault")).toContainText("On turn 2 it sends B to (3, 0)");
  await expect(page.locator(".tag")).toHaveText(["wrong step", "right step"]);
  await openTab(page, "boards");
  await press(page, "Stale memo");
  await openTab(page, "why");
  await expect(page.locator("#fault")).toContainText("The memo is stale");
  await press(page, "Mend its memo");
  await expect(page.locator(".answer")).toContainText("The shortcut says A too");
});

test("the survey opens a board that fools the shortcut", async ({ page, open }) => {
  await open("#/chase?mode=shortcut");
  await press(page, "Try random boards");
  await expect(page.locator("#findings")).toContainText("Wrong on 165 of 2,000");
  await press(page, /stale memos/);
  await expect(page.locator("#n")).toHaveValue("12");
  await expect(page.locator(".answer")).toContainText("The shortcut says B: it is wrong");
});

test("the axes of a huge board leave its far corners to the pieces", async ({ page, open }) => {
  await open("#/chase?n=1024&seed=1");
  await expect(page.locator("#board .axis")).toContainText("900");
  await expect(page.locator("#board .axis")).not.toContainText("1000");
});

test("a huge board can be followed, but not played on", async ({ page, open }) => {
  await open(`#/chase?board=${HUGE}&turn=3994`);
  await expect(page.locator("#answer")).toHaveText("B wins");
  await expectPiece(page, "B", "0,999");
  await press(page, "Zoom in");
  await expect(page.locator(".piece")).toHaveText(["A"]);
  await press(page, "Follow B");
  await expect(page.locator(".piece")).toHaveText(["B"]);
  await press(page, "Take a side");
  await expect(page.getByRole("alert")).toContainText("at most 32 × 32");
  await expect(page.locator("#k")).toHaveValue("3994");
});

for (const mode of ["replay", "play&hints=1&moves=r", "edit", "chance", "shortcut"]) {
  test(`boards with different winners look alike while hidden: ${mode}`, async ({ page, open }) => {
    const screens = [];
    for (const board of ["A...-.X..-....-...B", "A...-....-..X.-...B"]) {
      await open(`#/chase?board=${board}&hide=1&mode=${mode}`);
      await expect(page.locator("#announcer")).toContainText(/hidden|Your move/);
      await expect(page.locator(".verdict, .spread, .tag, #answer[data-value]")).toHaveCount(0);
      const words = await page.locator("#app").textContent();
      screens.push([
        words.replace(/B (up|left)/g, "B steps").replace(/\s+/g, " "),
        await page.locator("#k").getAttribute("max"),
      ]);
    }
    expect(screens[0]).toEqual(screens[1]);
  });
}

test("a screen reader can explore the board square by square", async ({ page, open }) => {
  await open(`#/chase?board=${OPEN_FIELD}`);
  await page.locator("#chase-more").focus();
  await page.keyboard.press("Tab");
  const said = page.locator(".surface [aria-live]");
  await expect(said).toHaveText("(0, 3), free, A is here, B’s goal");
  await page.keyboard.press("ArrowDown");
  await expect(said).toHaveText("(0, 2), free, A loses by stepping here");
});

for (const [link, message] of [
  ["board=A..-.B", "This row has 2 squares"],
  ["board=40_40_0_0_1_1_AA", "cut short"],
  ["board=A.B&turn=9", "run from 0 to 2"],
  ["board=A.B&mode=play&moves=ru", "turn 2 is not legal"],
  ["n=200&seed=1&mode=shortcut&mended=1", "at most 128 × 128"],
]) {
  test(`a bad link gets a message and a usable page: ${link}`, async ({ page, open }) => {
    await open(`#/chase?${link}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await openTab(page, "boards");
    await press(page, "Open field");
    await expect(page.locator("#answer")).toHaveText("B wins");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("axe finds nothing in any mode", async ({ page, go }) => {
  for (const link of [
    `board=${OPEN_FIELD}&turn=6&paths=1`,
    "mode=play&moves=rul&hints=1",
    "mode=edit&n=40&seed=1&zoom=12",
    "mode=chance",
    "board=.A.-.X.-.B.&mode=shortcut&survey=1",
  ]) {
    await go(`#/chase?${link}`);
    await expectAccessibleInBothThemes(page, link);
  }
});

test("a maze's moves come a page at a time", async ({ page, open }) => {
  await open("#/chase");
  await openTab(page, "boards");
  await press(page, "Great maze");
  await openTab(page, "why");
  await expect(page.locator("#k")).toHaveAttribute("max", "1766");
  await press(page, "Later moves");
  await expect(page.locator(".move-list [aria-current]")).toContainText(/^\s*17\s+A/);
});
