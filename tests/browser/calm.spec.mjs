// One panel, a short toolbar, a phone by thumb, and pictures that say what they show.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixture.mjs";
import { expectAnswer, middleOf, openTab, press, save } from "./page.mjs";

const inView = async (page, ...selectors) => {
  for (const it of selectors)
    await expect(page.locator(it).first(), it).toBeInViewport({ ratio: 0.98 });
};

test("the first screen has few controls, and nothing scrolls", async ({ page, open }) => {
  await open();
  await expect(page.locator(".formula")).toBeVisible();
  const controls = page
    .locator("button, input, select, a, [tabindex='0']")
    .filter({ visible: true });
  const tabs = await page.getByRole("tab").count();
  expect((await controls.count()) - tabs + 5).toBeLessThanOrEqual(28);
  const hidden = await page
    .locator("html, .ask, .cards")
    .evaluateAll((all) => all.map((it) => it.scrollHeight - it.clientHeight));
  expect(hidden).toEqual([0, 0, 0]);
});

test("a link shows every card that it names, and a tab then shows one", async ({ page, open }) => {
  await open("#/knight?open=why,chart,tree");
  await expect(page.locator(".cards > .card")).toHaveCount(3);
  await page.locator("#tree .close").click();
  await expect(page.locator(".cards > .card")).toHaveCount(2);
  await openTab(page, "lasts");
  await expect(page.locator(".cards > .card")).toHaveCount(1);
  await expect(page.locator(".cards > .card")).toHaveId("lasts");
});

test("the piece leaves its square's number clear", async ({ page, go }) => {
  for (const link of ["n=3&k=2", "n=8&k=3", "n=8&k=3&numbers=decimal", "n=13&k=9", "n=12&k=0"]) {
    await go(`#/knight?${link}&x=0&y=0`);
    const [piece, number] = await Promise.all(
      [".figurine", ".values text"].map((it) =>
        page
          .locator(`#board ${it}`)
          .first()
          .evaluate((part) => {
            const { top, height } = part.getBoundingClientRect();
            return { bottom: top + height, digits: top + 0.2 * height };
          }),
      ),
    );
    expect(piece.bottom, link).toBeLessThanOrEqual(number.digits + 1);
  }
});

test("an example keeps its story while that is true", async ({ page, open, drag }) => {
  await open();
  await press(page, "Examples");
  await page.locator("[data-example=lazy]").click();
  await expect(page.locator("#story")).toHaveText(/Lazy robots\. If they often rest/);
  await drag("#k", 5);
  await expect(page.locator("#story")).toHaveText("Lazy robots.");
  await drag("#n", 7);
  await expect(page.locator("#story")).toHaveCount(0);
});

test("a picture states every rule, and a comparison has both boards", async ({ page, open }) => {
  await open("#/knight?n=5&k=2&moves=1,0,2;0,1,1&edge=wrap&rest=1/3&ask=at&to=2,1&vs=n=5");
  await press(page, "Share");
  const source = readFileSync(await save(page, "Board as SVG"), "utf8").replaceAll("\u00a0", " ");
  expect(/<title>(.*?)</.exec(source)[1]).toMatch(
    /comes in on the far side.*1\/3.*is on \(2, 1\).*\(1, 0\) × 2.*Before → Now/,
  );
  expect(source.match(/<image/g)).toHaveLength(2);
});

test("an embed has the moves that its words refer to, and its hints", async ({ page, open }) => {
  await open("#/knight?moves=1,0,2;0,1,1&k=8&embed=1&hide=3");
  await expect(page.locator(".given .move-pad")).toBeVisible();
  await expect(page.locator(".formula")).toContainText("?");
});

test("no label of a strip's arcs prints over another", async ({ page, open }) => {
  await open("#/knight?n=14&h=1&x=5&moves=0,0,11;1,0,13;2,0,17;3,0,19;-1,0,23;-2,0,29");
  const boxes = await page
    .locator("#board .arc text")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const meet = (a, b) =>
    a.left < b.right && b.left < a.right && Math.abs(a.y - b.y) < 0.8 * a.height;
  expect(boxes.length).toBeGreaterThan(4);
  expect(boxes.filter((a, at) => boxes.slice(0, at).some((b) => meet(a, b)))).toEqual([]);
});

test("the system's dark is followed until a theme is chosen", async ({ page, open }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await press(page, "Settings");
  await press(page, "Light");
  await open();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("a real die's tally can be cleared and brought back, and focus goes to the next run", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&k=1&x=3&y=3&open=experiment");
  await press(page, "Use a real die");
  await expect(page.locator("#hand")).toContainText("With a six-sided die");
  await page.locator("#faces button").first().click();
  await expect(page.locator("#next-run")).toBeFocused();
  await press(page, "Clear the tally");
  await expect(page.locator("#by-hand")).toContainText("0 of 0");
  await page.locator("#by-hand button").click();
  await expect(page.locator("#by-hand")).toContainText("1 of 1");
});

test("Watch 100 plays on the return question, and one robot can be erased", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&k=0&x=0&y=0&ask=return&herd=1&seed=1");
  await expect(page.locator(".caption")).toContainText("100 of 100");
  await press(page, "Play");
  await expect(page.locator(".caption")).toContainText(/ \d\d of 100/);
  await open("#/robots?n=3&k=0&rest=1/2");
  await press(page, "Edit board");
  await press(page, "Erase");
  await page.mouse.click(...(await middleOf(page, 3, 1, 1)));
  await expectAnswer(page, "1.000000");
});

for (const [width, height] of [
  [390, 664],
  [664, 390],
])
  test.describe(`on a phone of ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("what a button changes is in view", async ({ page, open }) => {
      await open();
      await inView(page, "[data-choice=herd]", "#board", "#answer", "#k");
      await press(page, "Watch 100");
      await inView(page, "#board", ".piles", "#play");
      await open("#/chase");
      await inView(page, "[data-choice=play]");
      await press(page, "Take a side");
      await inView(page, "#board", ".pad");
      await open("#/knight?open=experiment");
      await press(page, "Use a real die");
      await inView(page, "#board", "#faces");
      expect(
        (await page.locator("#faces button").first().boundingBox()).width,
      ).toBeGreaterThanOrEqual(44);
    });

    test("no control is cut off, and the board holds still as the fraction grows", async ({
      page,
      go,
    }) => {
      const cutOff = (all) =>
        all
          .filter(
            (it) =>
              it.checkVisibility() &&
              (it.getBoundingClientRect().right > innerWidth + 1 ||
                it.scrollWidth > it.clientWidth + 1),
          )
          .map((it) => it.textContent);
      for (const link of ["knight?piece=king&view=position", "robots?rest=1/2", "chase?mode=edit"])
        for (const lang of ["pt", "ro", "vi"]) {
          await go(`#/${link}&lang=${lang}`);
          expect(await page.locator("button").evaluateAll(cutOff)).toEqual([]);
        }
      const tops = new Set();
      for (const k of [3, 10, 15, 40, 90, 100]) {
        await go(`#/knight?k=${k}&numbers=decimal`);
        await expect(page.locator("#exact")).toBeAttached();
        tops.add((await page.locator("#board").boundingBox()).y);
      }
      expect(tops.size).toBe(1);
    });
  });
