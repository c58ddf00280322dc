// "Your turn", as a student does it.

import { expect, test } from "./fixture.mjs";
import { addStep, press } from "./page.mjs";

const BAG = "#/draws?bag=red:3,blue:2&back=0&k=2&ask=count(red)=1&fill=tree";

async function fill(page, ...typed) {
  await page.locator(".cell input").first().focus();
  for (const it of typed) {
    await page.keyboard.insertText(it);
    await page.keyboard.press("Enter");
  }
}

test("it blanks the next step, and a wrong cell lights its sources and then gives its sum", async ({
  page,
  open,
}) => {
  await open("#/knight?n=4&k=1&x=1&y=1");
  await page.locator("#word-teach").click();
  await page.locator("#item-turn").click();
  await expect(page).toHaveURL(/k=2.*fill=step/);
  await expect(page.locator("#answer")).toHaveText("?");
  await expect(page.locator(".cell.is-given")).toHaveCount(16);
  await fill(page, "1/8", "10/24");
  await expect(page.locator(".cell.is-right")).toHaveCount(1);
  await expect(page.locator(".cell.lit b")).toHaveText(["3/8", "3/8", "4/8"]);
  await expect(page.locator("#hint")).toContainText("As if the moves that fall did not count.");
  await press(page, "Show the sum");
  await expect(page.locator("#cell-sum")).toHaveText(/^1\/8 × \((.\/8 \+ ){2}.\/8\) =\s\?$/);
  await press(page, "End your turn");
  await expect(page.locator("#answer")).toHaveText("15.63%");
});

test("a mistake that is carried on is said to be so, and the work outlasts a reload, k and Clear", async ({
  page,
  open,
}) => {
  await open(BAG);
  await fill(page, "3/5", "3/5", "2/5", "2/5", "3/4", "1/4", "9/25");
  await expect(page.locator("#hint")).toContainText(
    "9/25 follows rightly from your earlier mistake",
  );
  const marks = page.locator(".cell i");
  const given = ["✓", "✗", "↪", "✓", "✓", "✓", "↪"];
  await expect(marks).toHaveText(given);
  await page.reload();
  await expect(marks).toHaveText(given);
  await press(page, "Step forward");
  await expect(marks).toHaveCount(0);
  await press(page, "Step back");
  await press(page, "Clear");
  await expect(marks).toHaveCount(0);
  await press(page, "Bring it back");
  await expect(marks).toHaveText(given);
  expect(page.url()).not.toContain("9/25");
  await press(page, "Reveal the answer");
  await expect(page.locator(".last .cell b")).toHaveText("3/5");
});

test("what cannot be read is not wrong, and says why", async ({ page, open }) => {
  await open(BAG);
  await fill(page, "lots");
  await expect(page.locator("#hint")).toContainText("“lots”");
});

test("a sketch is drawn by dragging or by keys, and is set beside the truth", async ({
  page,
  open,
}) => {
  await open("#/draws?bag=H,T&k=2&ask=count(H)=1&fill=sketch");
  const { x, y, width, height } = await page.locator(".sketch svg").boundingBox();
  await page.mouse.move(x + 20, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 20, y + height / 2);
  await page.mouse.up();
  await expect(page.locator(".sketch .true")).toHaveAttribute("d", "");
  await press(page, "Reveal the answer");
  await expect(page.locator("#hint")).toContainText("share 83% of their area");
  await page.keyboard.press("h");
  await press(page, "Clear");
  await page.locator(".sketch svg").press("ArrowUp");
  await press(page, "Reveal the answer");
  await expect(page.locator("#hint")).toContainText("share 25% of their area");
});

test("a board that is too large offers a small one", async ({ page, open }) => {
  await open("#/knight?n=30&k=40&fill=step");
  await press(page, "Try a small one");
  await expect(page.locator(".cell input").first()).toBeVisible();
});

test("as a step of one's own lesson, it prints blank and then with its key", async ({
  page,
  open,
}) => {
  await open(BAG);
  await fill(page, "3/5");
  await addStep(page, "");
  await press(page, "Worksheet");
  await expect(page.locator(".questions .cell input")).toHaveCount(11);
  await expect(page.locator(".questions .cell input").first()).toHaveValue("");
  await expect(page.locator(".solutions .cell b")).toHaveText(
    "3/5 2/4 2/4 2/5 3/4 1/4 3/10 3/10 3/10 1/10 3/5".split(" "),
  );
});

test("on a phone every cell is a thumb wide, and the hint stays in view", async ({
  page,
  open,
  go,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await open();
  for (const step of [
    "firstMove&step=6",
    "replacement&step=2",
    "twoWay",
    "binomial&step=6",
    "outcomes&step=6",
  ]) {
    await go(`#/lesson?lesson=${step}`);
    const last = page.locator(".cell input").last();
    await last.fill("0.987");
    await last.press("Enter");
    await expect(page.locator("#hint")).toContainText("0.987");
    await expect(page.locator("#hint")).toBeInViewport({ ratio: 1 });
    const sides = await page
      .locator(".cell:has(input)")
      .evaluateAll((all) => all.flatMap((it) => [it.offsetWidth, it.offsetHeight]));
    expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
});
