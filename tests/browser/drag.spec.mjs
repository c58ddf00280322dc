// What is drawn differently while a slider is held, and is as it was once the slider rests.

import { expect, test } from "./fixture.mjs";
import { boardValues, expectAnswer } from "./page.mjs";

async function move(page, slider, value) {
  await page.locator(slider).evaluate((input, to) => {
    input.value = to;
    input.dispatchEvent(new Event("input"));
  }, value);
  await page.clock.runFor(20);
}

/** Moves a slider without letting go. Time then stands still, so the drag does not seem to pause. */
async function hold(page, slider, value) {
  await page.clock.pauseAt(Date.now() + 60_000);
  await move(page, slider, value);
}

test.beforeEach(({ page }) => page.clock.install());

test("the numbers are painted during a drag, in the squares where their text then goes", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&k=0");
  await hold(page, "#k", 2);
  await expect(boardValues(page)).toHaveCount(0);
  const painted = await page.locator("#board .labels").evaluateHandle((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", {
      willReadFrequently: true,
    });
    copy.drawImage(canvas, 0, 0);
    return copy;
  });

  await page.clock.resume();
  await expect(boardValues(page)).toHaveCount(64);
  await expect(page.locator("#board .labels")).toHaveCount(0);
  const [inEach, inAll] = await boardValues(page).evaluateAll((texts, copy) => {
    const ink = ({ x, y, width, height }) =>
      copy.getImageData(x, y, width, height).data.filter((it, at) => at % 4 === 3 && it > 128)
        .length;
    const { width, height } = copy.canvas;
    return [texts.map((it) => ink(it.getBBox())), ink({ x: 0, y: 0, width, height })];
  }, painted);
  expect(Math.min(...inEach)).toBeGreaterThan(20);
  expect(inEach.reduce((sum, it) => sum + it)).toBeGreaterThan(0.95 * inAll);
});

test("a card below the screen waits for a drag to pause, and one in view does not", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&k=3&open=moves,why,chart,lasts,chain,tree");
  const [seen, unseen] = ["#why", "#tree"].map((id) => page.locator(id));
  await expect(seen).toBeInViewport();
  await expect(unseen).not.toBeInViewport();
  await expect(unseen.getByRole("img")).toBeVisible();
  const before = await Promise.all([seen.textContent(), unseen.textContent()]);
  await hold(page, "#k", 1);
  await expectAnswer(page, "0.5");
  await expect(seen).not.toHaveText(before[0]);
  await expect(unseen).toHaveText(before[1]);
  await page.clock.resume();
  await expect(unseen).not.toHaveText(before[1]);
});

test("the address waits for a drag to pause, and Back then undoes the whole drag", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&k=3");
  await hold(page, "#k", 1);
  await expectAnswer(page, "0.5");
  expect(page.url()).toMatch(/k=3/);
  await page.clock.resume();
  await expect(page).toHaveURL(/k=1/);
  await page.goBack();
  await expect(page.locator("#k-field")).toHaveValue("3");
});

for (const [machine, millisecondsPerAttribute, waits] of [
  ["slow", 1, true],
  ["quick", 0, false],
]) {
  test(`on a ${machine} machine, the cards ${waits ? "wait for" : "follow"} a drag of the size`, async ({
    page,
    open,
  }) => {
    await open("#/knight?n=12&k=1&x=2&y=2&open=why&numbers=decimal");
    const why = page.locator("#why");
    await hold(page, "#n", 11);
    // From here, only drawing takes time.
    await page.evaluate((step) => {
      let time = performance.now();
      performance.now = () => time;
      const { setAttribute } = Element.prototype;
      Element.prototype.setAttribute = function (...given) {
        time += step;
        setAttribute.apply(this, given);
      };
    }, millisecondsPerAttribute);
    for (const n of [10, 9, 8, 7, 6, 5, 4]) await move(page, "#n", n);
    await expectAnswer(page, "0.5");
    await expect(why).toHaveCSS("opacity", waits ? "0.3" : "1");
    expect((await why.textContent()).includes("0.5")).toBe(!waits);
    await page.clock.resume();
    await expect(why).toHaveCSS("opacity", "1");
    await expect(why).toContainText("0.5");
  });
}
