// A class changes the rules: by the sentence's menus, on the board, on the pad and in a table.

import { readFileSync } from "node:fs";
import { answer } from "../../dist/solve.mjs";
import { expect, test } from "./fixture.mjs";
import { boardValues, expectAnswer, middleOf, press, save, type } from "./page.mjs";

const RUIN = "#/knight?map=O.....F&moves=1,0,2;-1,0,3&k=6&x=3&y=0&ask=flag&view=position";
const EVERY_CARD = "open=moves,why,chart,lasts,chain,tree,experiment,display&runs=50&seed=1";

async function choose(page, word, name) {
  await page.locator(`#word-${word}`).click();
  await page.getByRole("menu").getByText(name, { exact: true }).click();
}

const paramOf = (page, name) => new URLSearchParams(page.url().split("?")[1]).get(name);
const expectParam = (page, name, value) => expect.poll(() => paramOf(page, name)).toBe(value);

test("a what-if is two taps away, and one tap leads back", async ({ page, open }) => {
  await open("#/knight?n=8&k=1&x=0&y=0");
  await expect(page.locator("#own-puzzle, #moves")).toHaveCount(0);
  await choose(page, "piece", "King");
  await expectAnswer(page, "0.375");
  await expect(page.locator(".ask, .stage, #why")).not.toContainText([/8 jumps|the knight is/]);
  await choose(page, "edge", "is never picked");
  await expectAnswer(page, "1");
  await choose(page, "ask", "Is it on a certain square?");
  await page.mouse.click(...(await middleOf(page, 8, 1, 1)));
  await expectAnswer(page, "0.333333333333");
  await press(page, "Back to the knight’s puzzle");
  await expectAnswer(page, "0.25");
  await press(page, "Undo");
  await expectAnswer(page, "0.333333333333");
});

test("the keyboard opens a menu, picks from it and comes back to its word", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&k=1&x=0&y=0");
  await page.locator("#word-piece").focus();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("menuitemradio", { name: "Knight" })).toBeFocused();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expectAnswer(page, "0.5");
  await expect(page.locator("#word-piece")).toBeFocused();
});

test("the heatmap follows a stroke, the start moves off it, and it is undone in one go", async ({
  page,
  open,
}) => {
  await open("#/knight?n=3&k=1&x=1&y=0&piece=step");
  await choose(page, "board", "Draw on the board…");
  await press(page, "Hole");
  await page.mouse.move(...(await middleOf(page, 3, 0, 0)));
  await page.mouse.down();
  await expectAnswer(page, "0.5");
  await page.mouse.move(...(await middleOf(page, 3, 2, 0)));
  await expect(page.locator("#question")).toContainText(/starts on \(1,\s1\)/);
  await page.mouse.up();
  await expectParam(page, "map", "...-...-OOO");
  await page.reload();
  await press(page, "Undo");
  await expectParam(page, "map", null);
  await expectParam(page, "y", "0");
});

test("the keyboard draws walls, flags and ladders, and the reader hears them", async ({
  page,
  open,
}) => {
  await open("#/knight?n=3&k=1&x=0&y=0&piece=step&ask=flag");
  await press(page, "Edit board");
  await page.getByRole("button", { name: "Done" }).focus();
  for (const key of "Tab ArrowUp x ArrowUp f ArrowRight ArrowDown ArrowDown l".split(" "))
    await page.keyboard.press(key);
  for (const key of "ArrowUp ArrowUp ArrowLeft l ArrowRight ArrowDown ArrowDown".split(" "))
    await page.keyboard.press(key);
  await expectAnswer(page, "0.25");
  await expectParam(page, "map", "F..-X..-...");
  await expect(page.locator(".surface")).toContainText(/ladder to \(0,\s2\)/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test("a thumb puts down robots", async ({ page, open }) => {
    await open("#/robots?n=3&k=0");
    await page.locator("#word-robots").tap();
    await page.getByText("Put them down by hand…").tap();
    await page.locator("#board").scrollIntoViewIfNeeded();
    for (const x of [0, 0, 2]) await page.touchscreen.tap(...(await middleOf(page, 3, x, 1)));
    await expectAnswer(page, "7.000000");
    await expectParam(page, "robots", "0,1,2;2,1,1");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("the board stays under the thumb while it is drawn on, with its tools and answer in view", async ({
    page,
    open,
    settled,
  }) => {
    await open("#/knight?n=4&k=3&piece=king");
    await press(page, "Edit board");
    await settled();
    const box = () => page.locator("#board .surface").boundingBox();
    const before = await box();
    await page.touchscreen.tap(...(await middleOf(page, 4, 0, 2)));
    await expectParam(page, "map", "....-X...-....-....");
    await settled();
    expect(await box()).toEqual(before);
    for (const part of ["#editor .primary", "#answer"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  });
});

test("the pad adds moves and weighs them, and refuses what is no rule", async ({ page, open }) => {
  await open("#/knight?n=3&k=1&x=0&y=0&moves=1,0,1&open=moves");
  await page.locator('[data-jump="1,0"]').click();
  await page.locator('[data-jump="-1,0"]').click();
  await expectAnswer(page, "0.666666666667");
  await type(page, "#weight", "6");
  await expectAnswer(page, "0.25");
  await type(page, "#rest", "50%");
  await expectAnswer(page, "0.625");
  for (const [field, typed, words] of [
    ["#rest", "3/2", "more than 1"],
    ["#weight", "-1", "negative"],
  ]) {
    await type(page, field, typed);
    await expect(page.getByRole("alert")).toContainText(words);
    await expectAnswer(page, "0.625");
  }
});

test("a state's name stays text on the page and in its picture", async ({ page, open }) => {
  const name = "<i>**a**[[ask|b]]&";
  const names = encodeURIComponent(`${name},c`);
  await open(`#/knight?matrix=0,1;1,0&names=${names}&k=2&x=0&ask=at&to=0,0&${EVERY_CARD}`);
  await expect(page.locator("#question")).toContainText(`starts in ${name}.`);
  await expect(page.locator("#why")).toContainText(name);
  await expect(page.locator("main i:not(.key, .symbol > i)")).toHaveCount(0);
  await press(page, "Share");
  const source = readFileSync(await save(page, "Board as SVG"), "utf8");
  const words = await page.evaluate(
    (svg) =>
      [...new DOMParser().parseFromString(svg, "image/svg+xml").querySelectorAll("text")].map(
        (it) => it.textContent,
      ),
    source,
  );
  expect(words.join(" ")).toContain(`starts in ${name}.`);
});

test("a strip has bars, arcs and Pascal's triangle, and follows the chance of going right", async ({
  page,
  open,
  drag,
}) => {
  await open(
    "#/knight?n=5&h=1&moves=0,0,1;1,0,1&k=4&x=0&ask=at&to=4,0&view=position&numbers=count",
  );
  await expect(boardValues(page)).toHaveText(["1", "4", "6", "4", "1"]);
  await expect(page.locator(".steps g[font-size] text")).toHaveText(
    "1 1 1 1 2 1 1 3 3 1 1 4 6 4 1".split(" "),
  );
  await expect(page.locator(".arc.own text")).toHaveText(["1/2", "1/2"]);
  await expect(page.locator(".caption")).toContainText(/2\.00\. Standard deviation: 1\.00/);
  await drag("#right", 10);
  await expectAnswer(page, "0.0001");
});

test("a folded strip is picked where it is drawn", async ({ page, open }) => {
  await open("#/knight?n=9&h=1&moves=1,0,1&fold=3&k=3&x=0");
  await page.mouse.click(...(await middleOf(page, 3, 0, 1)));
  await expectParam(page, "x", "5");
  await expect(page.locator(".square-numbers text")).toHaveCount(9);
});

test("with the answer hidden, a strip shows its rules and none of its numbers", async ({
  page,
  open,
}) => {
  await open(`${RUIN}&hide=1`);
  await expect(page.locator(".arc.own text")).toHaveText(["2/5", "3/5"]);
  await expect(page.locator("#board :is(canvas, .values text)")).toHaveCount(0);
  await expect(page.locator("main")).not.toContainText(/11\.0|344/);
});

test("each example opens from the gallery, with the answer that the command gives", async ({
  page,
  open,
  settled,
}) => {
  await open("#/chase?lang=pt");
  await press(page, "Exemplos");
  const links = await page
    .locator(".gallery a")
    .evaluateAll((all) => all.map((it) => it.getAttribute("href")));
  expect(links).toHaveLength(26);
  await expect(page.locator(".thumbnail:has(canvas, svg)")).toHaveCount(26);
  for (const [index, link] of links.entries()) {
    if (index > 0) await press(page, "Exemplos");
    await page.locator(".gallery a").nth(index).click();
    await settled();
    await expectAnswer(page, (await answer(link)).trim());
  }
  await expectParam(page, "lang", "pt");
});

test("a worksheet gives a chain's table", async ({ page, open }) => {
  await open("#/knight?matrix=0.9,0.1;0.5,0.5&names=Sun,Rain&k=2&x=0&ask=at&to=1,0");
  await press(page, "Lessons");
  await press(page, "My lessons");
  await press(page, "Add this to my lesson");
  await press(page, "Worksheet");
  await expect(page.locator(".questions td").first()).toHaveText("0.9");
  await expect(page.locator(".solutions strong")).toHaveText("14.00%");
  await page.getByLabel("Questions").selectOption("2");
  await expect(page.locator(".questions li")).toHaveText(new Array(6).fill(/starts in (Sun|Rain)/));
});

test("a field shows the value in use, and says why it refused another", async ({ page, open }) => {
  await open("#/knight?map=O.F&k=1&x=1&moves=-1,0,1;1,0,1&ask=flag&open=moves");
  await page.locator("#right-field").clear();
  await page.keyboard.type("2/3\n");
  await expectAnswer(page, "0.666666666667");
  await page.locator('[data-jump="1,0"]').click();
  for (const [field, typed, message, inUse] of [
    ["#rest", "3/2", "3/2 is more than 1", "0"],
    ["#weight", "two", "“two”", "3"],
  ]) {
    await page.locator(field).fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.locator(field)).toHaveValue(inUse);
  }
});

test("the working is true of rounding, of staying put, and of a row as it was typed", async ({
  page,
  open,
}) => {
  await open(
    "#/knight?n=3&h=1&moves=0,0,360;1,0,1;0,1,639&k=1&x=0&view=survivors&pin=0,0&numbers=percent",
  );
  await expect(page.locator("#why")).toContainText("36.0% ÷ 36.1% > 99%");
  await open("#/knight?map=.F&moves=0,0,5;1,0,1&k=9&x=0&view=position&pin=1,0");
  await expect(page.locator("#why")).toContainText("was there already after 8 moves and stays");
  await open(
    "#/knight?matrix=0.6,0.3,0.1;1/2,3/10,1/5;0,0,1&k=1&x=0&view=position&open=chain,moves",
  );
  await expect(page.locator('.chance[data-arrow^="0,"]')).toHaveText(["0.6", "0.3", "0.1"]);
  await expect(page.locator(".matrix tr:has(td)")).toContainText(["00.60.30.1", "11/23/101/5"]);
  await expect(page.getByLabel("From 1 to 1")).toHaveValue("3/10");
});
