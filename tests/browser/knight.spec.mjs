import { expect, FILE_URL, test } from "./fixture.mjs";
import { boardValues, colourCount, expectAnswer, middleOf, openTab, press, type } from "./page.mjs";

for (const [where, from] of [
  ["over HTTP", undefined],
  ["from a file", FILE_URL],
]) {
  test(`dragging the sliders ${where} gives the known answers`, async ({ page, open, drag }) => {
    await open("#/knight?n=8&k=3&x=1&y=2", from);
    await expectAnswer(page, "0.39453125");
    await drag("#n", 5);
    await drag("#k", 5);
    await expectAnswer(page, "0.0498046875");
    await expect(page.locator("#exact")).toContainText("1,632 of the 8⁵ = 32,768");
    await expect(page.locator("#exact")).toContainText("51/1,024");
    await expect(page).toHaveURL(/#\/knight\?n=5&k=5&x=1&y=2$/);
  });
}

test("the knight is placed by click and drag, and stays on a shrinking board", async ({
  page,
  open,
  drag,
}) => {
  await open("#/knight?n=8&k=3&x=4&y=4");
  await page.mouse.move(...(await middleOf(page, 8, 0, 0)));
  await page.mouse.down();
  await expectAnswer(page, "0.125");
  await page.mouse.move(...(await middleOf(page, 8, 6, 5)), { steps: 5 });
  await page.mouse.up();
  await expectAnswer(page, "0.39453125");
  await drag("#n", 3);
  await expect(page.locator("#question")).toContainText(/\(2,\s2\)/);
  await expectAnswer(page, "0.015625");
});

test("a chance far below the range of floats keeps its digits and its shape", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&k=10000&x=0&y=0");
  await expectAnswer(page, "6.36729632322e-1243");
  await expect(page.locator("#answer")).toHaveText(/6\.367\s×\s10⁻¹²⁴³/);
  await expect(page.locator("#board .legend")).toContainText("× 10⁻¹²⁴²");
  expect(await colourCount(page)).toBe(10);
  await openTab(page, "display");
  await press(page, "Fixed");
  await expect.poll(() => colourCount(page)).toBe(1);
});

test("rounding shows 0 and 100% only for the impossible and the certain", async ({
  page,
  open,
}) => {
  await open("#/knight?n=201&k=50&x=100&y=100");
  await expect(page.locator("#answer")).toHaveText("100%");
  await open("#/knight?n=201&k=51&x=100&y=100&view=position");
  await expect(page.locator("#answer")).toHaveText(">99.99%");
  await expect(page.locator(".caption")).toContainText(/Fallen off: 4\.102\s×\s10⁻²⁹/);
  await open("#/knight?n=9&k=4&x=0&y=0&view=survivors&numbers=percent");
  await expect(boardValues(page).nth(8 * 9 + 8)).toHaveText("0%");
  // One path of 8⁴ reaches the far side.
  await open("#/knight?n=9&k=4&x=0&y=4&view=position&numbers=decimal");
  await expect(boardValues(page).nth(8)).toHaveText(/^(<0\.001|0\.0002)$/);
  await expect(page.locator("#board .legend")).toContainText("impossible");
});

test("each view says what its squares add up to", async ({ page, open }) => {
  await open("#/knight?n=3&k=2&x=0&y=0&numbers=count");
  const caption = page.locator(".caption");
  await expect(caption).toContainText("need not add up to 100%");
  await expect(boardValues(page)).toHaveText(["4", "4", "4", "4", "0", "4", "4", "4", "4"]);
  await press(page, "Where the knight is");
  await expect(caption).toContainText("add up to 6.25%. Fallen off: 93.75%");
  await press(page, "Given it survived");
  await expect(caption).toContainText("out of 4");
  await expect(boardValues(page)).toHaveText(["2", "0", "1", "0", "0", "0", "1", "0", "0"]);
  await page.mouse.click(...(await middleOf(page, 3, 1, 1)));
  await expect(caption).toContainText("Nothing survives");
  await expectAnswer(page, "0");
});

test("a square is explained by pointing, by keyboard or by a pin, and the knight stays", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&k=3&x=1&y=1&numbers=decimal");
  const formula = page.locator("#why .formula");
  await expect(formula).toHaveText("(0.750 + 0.750 + 0.406 + 0 + 0 + 0 + 0 + 0.406) ÷ 8 ≈ 0.289");
  await expect(page.locator("#why figcaption")).toContainText("2 moves left");
  await expect(page.locator("#why text.off")).toHaveCount(4);
  await page.mouse.move(...(await middleOf(page, 8, 3, 3)));
  await expect(formula).toContainText("≈ 0.621");
  await press(page, "Pin a square");
  await page.mouse.click(...(await middleOf(page, 8, 0, 0)));
  await page.mouse.move(...(await middleOf(page, 8, 3, 3)));
  await expect(formula).toContainText("= 0.125");
  await expect(page).toHaveURL(/x=1&y=1.*&pin=0,0/);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expect(formula).toContainText("≈ 0.574");
  await expectAnswer(page, "0.2890625");
});

test("values that do not fit their squares show on hover", async ({ page, open }) => {
  await open("#/knight?n=25&k=100&x=0&y=0&numbers=decimal");
  await expect(boardValues(page)).toHaveCount(0);
  await page.mouse.move(...(await middleOf(page, 25, 12, 12)));
  await expect(page.locator(".tooltip")).toContainText("0.04743");
});

test("a long fraction is shortened on screen and copied whole", async ({ page, context, open }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open("#/knight?n=8&k=26&x=0&y=0");
  await expect(page.locator("#exact")).toContainText("135424…6127/755578…9136");
  await press(page, "Copy in full");
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain("= 13542480193808656127/75557863725914323419136");
});

test("the tree has 22 unequal outcomes, or 64 equal ones", async ({ page, open }) => {
  await open("#/knight?n=3&k=2&x=0&y=0&open=tree");
  await expect(page.locator("#outcomes")).toContainText("the chance is not 4/22");
  await page.locator(".branches button").first().click();
  await expect(page.locator(".branches button")).toHaveCount(16);
  await expect(page.locator("#board .arrow")).toHaveCount(1);
  await press(page, "Keep rolling after a fall");
  await expect(page.locator("#outcomes")).toContainText("the chance is 4/64");
  await expect(page).toHaveURL(/unfold=1&branch=0/);
});

test("the chart sets k when dragged, and gives the long run", async ({ page, open }) => {
  await open("#/knight?n=8&k=30&x=0&y=0&open=chart");
  await expect(page.locator("#long-run")).toContainText(/75\.13%.*1\.953/);
  const tick = async (label) =>
    await page.locator("#chart text", { hasText: label }).last().boundingBox();
  const [from, to] = [await tick(/^40$/), await tick(/^10$/)];
  await page.mouse.move(from.x, from.y - 40);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 2, to.y - 40, { steps: 10 });
  await page.mouse.up();
  await expect(page.locator("#k")).toHaveValue("10");
  await type(page, "#n-field", "5");
  await expect(page.locator("#long-run")).toContainText("52.02% and 53.03% in turn");
});
