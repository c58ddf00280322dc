import { expect, test } from "./fixture.mjs";
import { expectAnswer, press, type } from "./page.mjs";

test("Back undoes a whole drag or a change of tab, and reload keeps the screen", async ({
  page,
  open,
  drag,
}) => {
  await open("#/robots?n=8&k=10");
  await drag("#k", 99);
  await expect(page).toHaveURL(/k=99$/);
  await page.getByRole("tab", { name: "Knight" }).click();
  await expect(page).toHaveURL(/#\/knight/);
  await page.goBack();
  await expectAnswer(page, "23.556860");
  await page.reload();
  await expectAnswer(page, "23.556860");
  await page.goBack();
  await expectAnswer(page, "23.120740");
});

test("the buttons and the keys step and play", async ({ page, open }) => {
  await open("#/robots?n=8&k=1");
  await press(page, "Step forward");
  await expectAnswer(page, "21.280980");
  await page.keyboard.press("ArrowLeft");
  await expectAnswer(page, "19.673611");
  await type(page, "#k-field", "97");
  await press(page, "Play");
  await expectAnswer(page, "23.556866");
  await expect(page.locator("#play")).toHaveText("Play");
});

test("a larger typed value stretches its slider", async ({ page, open, drag }) => {
  await open("#/knight");
  await type(page, "#k-field", "300");
  await drag("#k", 200);
  await drag("#k", 300);
  await expect(page.locator("#k-field")).toHaveValue("300");
  await drag("#k", 301);
  await expect(page.locator("#end")).toHaveAttribute("aria-pressed", "true");
});

for (const [field, typed, message] of [
  ["#n-field", "513", "at most 512 × 512"],
  ["#n-field", "0", "at least 1"],
  ["#k-field", "100001", "at most 100,000 moves"],
  ["#k-field", "-1", "negative"],
  ["#k-field", "2.5", "not a whole number"],
  ["#k-field", "", "missing"],
]) {
  test(`typing “${typed}” in ${field} is refused, and the screen stays`, async ({ page, open }) => {
    await open("#/knight?n=8&k=3&x=0&y=0");
    await type(page, field, typed);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator(field)).toHaveValue(typed);
    await expectAnswer(page, "0.125");
    await type(page, field, "3");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("long work shows progress, and gives way to the next change", async ({ page, open, drag }) => {
  await open("#/robots?n=64&k=1");
  await type(page, "#k-field", "10000");
  await expect(page.locator(".answer progress")).toBeVisible();
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
  await drag("#n", 8);
  await expectAnswer(page, "23.556927");
});

for (const [width, height] of [
  [1366, 768],
  [1024, 768],
]) {
  test(`board, sliders and answer are all in view at ${width} × ${height}`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    for (const link of [
      "#/knight",
      "#/robots?n=32",
      "#/chase",
      "#/knight?k=100&present=1",
      "#/lesson?lesson=outcomes",
    ]) {
      await open(link);
      for (const part of ["#board .squares", "#k", "#n", "#answer"]) {
        await expect(page.locator(part), `${part} of ${link}`).toBeInViewport({ ratio: 1 });
      }
    }
  });
}

test("a tab that is left is freed", async ({ page, open, settled }) => {
  await open("#/knight");
  const session = await page.context().newCDPSession(page);
  const nodesAfter = async (tours) => {
    for (let tour = 0; tour < tours; tour++) {
      for (const hash of ["#/robots", "#/knight", "#/chase"]) {
        await page.evaluate((to) => location.assign(to), hash);
        await settled();
      }
    }
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Memory.getDOMCounters")).nodes;
  };
  const first = await nodesAfter(1);
  expect(await nodesAfter(5)).toBeLessThan(first * 1.5);
});
