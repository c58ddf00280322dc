import { expectInLink, expectPiece, OPEN_FIELD } from "./chase-board.mjs";
import { expect, test } from "./fixture.mjs";
import { middleOf, press } from "./page.mjs";

async function stroke(page, n, from, to) {
  await page.mouse.move(...(await middleOf(page, n, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(page, n, ...to)), { steps: 2 });
  await page.mouse.up();
}

test("a stroke cuts the path, and is undone in one go", async ({ page, open }) => {
  await open(`#/chase?board=${OPEN_FIELD}&mode=edit`);
  await stroke(page, 4, [0, 1], [3, 1]);
  await expect(page.locator("#answer")).toHaveAttribute("data-value", "none");
  await expect(page.locator("#chase-why")).toContainText("Walls cut A off from B");
  await stroke(page, 4, [0, 1], [1, 1]);
  await expectInLink(page, "board", "A...-....-..XX-...B");
  await press(page, "Undo");
  await page.keyboard.press("Control+z");
  await expectInLink(page, "board", OPEN_FIELD);
  await press(page, "Redo");
  await expect(page.locator("#answer")).toHaveText("No path");
});

test("dragging a start changes the verdict", async ({ page, open }) => {
  await open(`#/chase?board=${OPEN_FIELD}&mode=edit`);
  await stroke(page, 4, [3, 0], [3, 1]);
  await expectPiece(page, "B", "3,1");
  await expect(page.locator("#answer")).toHaveText("A wins");
  await expect(page.locator("#chase-why")).toContainText("5 steps apart. That is odd");
});

test("dragging a start over a wall leaves the wall", async ({ page, open }) => {
  await open("#/chase?board=AX..-....-....-...B&mode=edit");
  await stroke(page, 4, [0, 3], [2, 3]);
  await expectInLink(page, "board", ".XA.-....-....-...B");
});

test("the keyboard draws walls and moves starts", async ({ page, open }) => {
  await open(`#/chase?board=${OPEN_FIELD}&mode=edit`);
  await page.getByRole("button", { name: "Test the shortcut" }).focus();
  for (const key of ["Tab", "ArrowRight", "Enter", "ArrowDown", "b"])
    await page.keyboard.press(key);
  await expectInLink(page, "board", "AX..-.B..-....-....");
});

test("shrinking, drawing and growing again loses nothing", async ({ page, open, drag }) => {
  await open("#/chase?board=A...X-..X..-....X-.....-....B&mode=edit");
  await drag("#n", 3);
  await expectInLink(page, "board", "A..-...-..B");
  await stroke(page, 3, [1, 1], [1, 1]);
  await drag("#n", 5);
  await expectInLink(page, "board", "A...X-..X..-....X-.X...-....B");
});

test("a drawing that a link replaces is one undo away", async ({ page, open }) => {
  await open(`#/chase?board=${OPEN_FIELD}&mode=edit`);
  await stroke(page, 4, [1, 1], [2, 1]);
  await expectInLink(page, "board", "A...-....-.XX.-...B");
  await page.evaluate(() => {
    location.hash = "#/chase?board=A.-.B&mode=edit";
  });
  await expect(page.locator("#n")).toHaveValue("2");
  await press(page, "Undo");
  await expectInLink(page, "board", "A...-....-.XX.-...B");
  await press(page, "Undo");
  await expectInLink(page, "board", OPEN_FIELD);
});
