import { expectInLink, expectPiece, OPEN_FIELD } from "./chase-board.mjs";
import { expect, test } from "./fixture.mjs";
import { middleOf, press } from "./page.mjs";

test("the computer punishes a detour, and the page names it", async ({ page, open, settled }) => {
  await open("#/chase?mode=play");
  for (const key of ["Right", "Left", "Right", "Left", "Right", "Left"]) {
    await page.keyboard.press(`Arrow${key}`);
    await settled();
    if ((await page.locator(".caption").innerText()).includes("won")) break;
  }
  await expect(page.locator(".caption")).toContainText("The computer has won");
  await expect(page.locator("#losing-move")).toContainText("A left on turn 3");
  await press(page, "Show me");
  await expect(page.locator("#k")).toHaveValue("2");
  await expect(page.locator(".verdict.wins")).toHaveCount(1);
});

test("a player who follows the hints wins, and chooses the jump", async ({
  page,
  open,
  settled,
}) => {
  await open(`#/chase?board=${OPEN_FIELD}&mode=play&side=B&hints=1`);
  const captions = [];
  for (let step = 0; step < 6; step++) {
    const square = await page.locator(".verdict.wins").first().getAttribute("data-square");
    await page.mouse.click(...(await middleOf(page, 4, ...square.split(",").map(Number))));
    await settled();
    captions.push(await page.locator(".caption").innerText());
  }
  expect(captions[2]).toBe("B jumps! Choose its second step.");
  expect(captions[5]).toContain("You have won!");
});

test("two people take turns, take back and reload", async ({ page, open, settled }) => {
  await open("#/chase?mode=play&side=both");
  for (const name of ["Step down", "Step up", "Step down", "Take back"]) {
    await press(page, name);
    await settled();
  }
  await expectInLink(page, "moves", "du");
  await page.reload();
  await expectPiece(page, "A", "0,2");
  await expectPiece(page, "B", "3,1");
  await expect(page.getByRole("button", { name: "Step left" })).toBeDisabled();
});

test("a game branches off from a turn of the replay", async ({ page, open }) => {
  await open(`#/chase?board=${OPEN_FIELD}&turn=3`);
  const square = await page.locator(".piece.player-a").getAttribute("data-square");
  await press(page, "Take over B from here");
  await expect(page.locator(".caption")).toContainText("Your move as B");
  await expectPiece(page, "A", square);
  await expect(page.locator("#k")).toHaveValue("3");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 740 } });

  test("a tap is a step", async ({ page, open }) => {
    await open("#/chase?mode=play");
    await page.touchscreen.tap(...(await middleOf(page, 4, 1, 3)));
    await expectPiece(page, "A", "1,3");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
