import { expect, FILE_URL, test } from "./fixture.mjs";
import { boardValues, expectAnswer, middleOf, press } from "./page.mjs";

for (const [where, from] of [
  ["over HTTP", undefined],
  ["from a file", FILE_URL],
]) {
  test(`dragging the sliders ${where} gives the known answers`, async ({ page, open, drag }) => {
    await open("#/robots?n=8&k=10", from);
    await expectAnswer(page, "23.120740");
    await drag("#k", 100);
    await expectAnswer(page, "23.556866");
    await drag("#n", 32);
    await expectAnswer(page, "377.074385");
    await drag("#k", 0);
    await expectAnswer(page, "0.000000");
  });
}

test("the four views show one step on 3 × 3", async ({ page, open }) => {
  await open("#/robots?n=3&k=1&numbers=decimal");
  const centre = boardValues(page).nth(4);
  await expect(centre).toHaveText("0.198");
  await press(page, "Chance occupied");
  await expect(centre).toHaveText("0.802");
  await press(page, "Robots per square");
  await expect(centre).toHaveText("1.333");
  await expect(page.locator(".caption")).toContainText("add up to 9");
  await press(page, "Follow one robot");
  await expect(centre).toHaveText("0");
  await page.mouse.click(...(await middleOf(page, 3, 1, 0)));
  await expect(centre).toHaveText("0.333");
  await expectAnswer(page, "2.725309");
});

test("a square is explained as a product, and the answer as a sum", async ({ page, open }) => {
  await open("#/robots?n=3&k=1&numbers=decimal");
  await expect(page.locator("#why .formula")).toHaveText("(1 − 0.333) × (1 − 0.333) ≈ 0.444");
  await expect(page.locator("#why")).toContainText(
    /1\.78 \(4 corners\) \+ 0\.75 \(4 on edges\) \+ 0\.20 \(1 inside\) ≈\s2\.73/,
  );
});

test("the long run has one value on even boards and two on odd ones", async ({ page, open }) => {
  await open("#/robots?n=8&k=10&open=chart");
  await expect(page.locator("#long-run")).toContainText(/23\.557.*23\.544.*23\.359/s);
  await open("#/robots?n=5&k=10&open=chart");
  await expect(page.locator("#long-run")).toContainText("9.045 after even steps, 9.063 after odd");
});
