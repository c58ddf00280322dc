// What fits on a phone, in a frame and on a projector.

import { expect, test } from "./fixture.mjs";
import { press } from "./page.mjs";

const TABS = ["knight", "robots", "chase", "draws", "chain"];
/** A board's squares, or else the whole figure. */
const PICTURE = "#board :is(.surface, .figure:not(:has(.surface)))";
const FIRST = ["#question", "#answer", PICTURE, "#k", "#n"];

async function expectInView(page, selectors) {
  for (const selector of selectors)
    await expect(page.locator(selector), selector).toBeInViewport({ ratio: 0.99 });
}

for (const [width, height] of [
  [390, 664],
  [844, 390],
])
  for (const lang of ["en", "pt", "vi", "ro"])
    test(`every tab's first screen is whole at ${width} × ${height}, in ${lang}`, async ({
      page,
      open,
    }) => {
      await page.setViewportSize({ width, height });
      for (const tab of TABS) {
        await open(`#/${tab}?lang=${lang}`);
        await expectInView(page, FIRST);
      }
    });

test("a phone's targets are 44 pixels each way", async ({ page, open }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const tab of TABS) {
    await open(`#/${tab}`);
    const small = await page.locator("button:visible, input:visible").evaluateAll((all) =>
      all
        .filter((it) => {
          const { width, height } = (it.closest("label") ?? it).getBoundingClientRect();
          return Math.min(width, height) < 44 && !it.closest("#question");
        })
        .map((it) => it.outerHTML),
    );
    expect(small).toEqual([]);
  }
});

test("a 480 × 360 frame shows the whole board", async ({ page, open }) => {
  await page.setViewportSize({ width: 480, height: 360 });
  for (const tab of TABS) {
    await open(`#/${tab}?embed=1`);
    await expectInView(page, [PICTURE, "#k"]);
  }
});

/** Runs in the page. */
function wordsUnder(pixels) {
  const hasWords = (it) =>
    [...it.childNodes].some(({ nodeType, data }) => nodeType === 3 && data.trim());
  return [...document.querySelectorAll("#app *")]
    .filter((it) => hasWords(it) && it.checkVisibility() && !it.closest(".unseen"))
    .filter((it) => Number.parseFloat(getComputedStyle(it).fontSize) < pixels)
    .map((it) => `${it.localName}: ${it.textContent}`);
}

for (const link of [...TABS, "knight?n=8&k=3&herd=1&seed=1", "knight?n=12&k=9&open=chart"])
  test(`Present enlarges the board of ${link}, with no small type`, async ({
    page,
    open,
    settled,
  }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    await open(`#/${link}`);
    const side = async () => (await page.locator(PICTURE).boundingBox()).width;
    const plain = await side();
    await press(page, "Present");
    await settled();
    await expect.poll(side).toBeGreaterThan(plain);
    expect(await page.evaluate(wordsUnder, 18)).toEqual([]);
  });

test("Down and Up step as PageDown and PageUp do", async ({ page, open }) => {
  await open("#/knight?n=8&k=3&present=1");
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("#k-field")).toHaveValue("4");
  await page.keyboard.press("ArrowUp");
  await expect(page.locator("#k-field")).toHaveValue("3");
});

test("the largest k is whole in its field, on a phone and on a projector", async ({
  page,
  open,
}) => {
  for (const [width, height, present] of [
    [390, 664, 0],
    [1024, 768, 0],
    [1024, 768, 1],
  ]) {
    await page.setViewportSize({ width, height });
    await open(`#/knight?n=8&k=100000&present=${present}`);
    const hidden = await page.locator("#k-field").evaluate((it) => it.scrollWidth - it.clientWidth);
    expect(hidden, `at ${width}`).toBe(0);
  }
});

for (const [width, height] of [
  [1366, 768],
  [1024, 768],
])
  test(`at ${width} × ${height} the picture comes before the cards, and they do not move it`, async ({
    page,
    open,
  }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(() =>
      new MutationObserver(() => {
        const board = document.querySelector("#board:has(canvas)");
        globalThis.first ??= board && {
          box: JSON.stringify(board.getBoundingClientRect()),
          cards: document.querySelectorAll("#panel .card").length,
          busy: document.querySelector("main").ariaBusy,
        };
      }).observe(document, { childList: true, subtree: true }),
    );
    await open("#/knight");
    await expect(page.locator("#panel .card").first()).toBeVisible();
    const box = await page
      .locator("#board")
      .evaluate((it) => JSON.stringify(it.getBoundingClientRect()));
    expect(await page.evaluate("first")).toEqual({ box, cards: 0, busy: "true" });
  });
