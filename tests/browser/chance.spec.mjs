import { expect, test } from "./fixture.mjs";
import { boardValues, expectAnswer, openTab, press, type } from "./page.mjs";

const piles = (page) => page.locator("#herd svg[role=img]");
const counts = async (page) =>
  (await page.locator("#herd .pile .count").allTextContents()).map(Number);
const runsIn = (page) => Number(new URLSearchParams(page.url().split("?")[1]).get("runs"));

test("a crowd of 100 follows k both ways, and its link shows the same crowd", async ({
  page,
  open,
  drag,
}) => {
  await open("#/knight?n=8&k=3&x=0&y=0&seed=7");
  await press(page, "Watch 100");
  await expect(piles(page)).toContainText("(75.0)");
  const [atThree, said] = [await counts(page), await piles(page).getAttribute("aria-label")];
  expect(atThree.reduce((sum, count) => sum + count)).toBe(100);
  await expect(page.locator(".caption")).toContainText(`${atThree.at(-1)} of 100`);

  await drag("#k", 4);
  expect((await counts(page)).slice(0, 3)).toEqual(atThree.slice(0, 3));
  await drag("#k", 3);
  await expect(piles(page)).toHaveAttribute("aria-label", said);
  await expect(page).toHaveURL(/k=3.*herd=1/);
  await open(new URL(page.url()).hash);
  await expect(piles(page)).toHaveAttribute("aria-label", said);
});

test("a hidden answer hides what theory expects of the crowd", async ({ page, open }) => {
  await open("#/knight?n=8&k=3&x=0&y=0&seed=7&herd=1&hide=1");
  await expect(piles(page)).toBeVisible();
  await expect(piles(page)).not.toContainText("(");
});

test("Roll one numbers the moves, shows a die, and has a way back", async ({ page, open }) => {
  await open("#/knight?n=8&k=2&x=3&y=3&seed=4&open=experiment");
  await press(page, "Roll one");
  await expect(page.locator("#board .face")).toHaveCount(8);
  await expect(page.locator("#board .die")).toHaveText(/[1-8]/);
  await expect(page.locator("#estimate")).toContainText("of 1 knight");
  await press(page, "Back to the heatmap");
  await expect(boardValues(page)).toHaveCount(64);
});

test("runs with a real die count apart from the seeded ones", async ({ page, open }) => {
  await open("#/knight?n=8&k=1&x=0&y=0&seed=4&runs=100&open=experiment");
  const seeded = await page.locator("#estimate").textContent();
  const tap = async (face) => {
    const { x, y, width, height } = await page.locator(`#board ${face}`).first().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  };
  await press(page, "Use a real die");
  await tap(".face:not(.falling)");
  await press(page, "Next run");
  await tap(".face.falling");
  await expect(page.locator("#by-hand")).toContainText("1 of 2 runs");
  await press(page, "Take back");
  await expect(page.locator("#by-hand")).toContainText("1 of 1 run");
  await expect(page.locator("#estimate")).toHaveText(seeded);
});

test("following one robot asks about that robot, and keeps the released value", async ({
  page,
  open,
}) => {
  await open("#/robots?n=2&k=2&numbers=decimal");
  const released = await page.locator("#answer").getAttribute("data-value");
  await press(page, "Follow one robot");
  await expect(page.locator("#question")).toContainText("the robot from (0, 0)");
  await expect(page.locator("#answer")).toHaveText("50.00%");
  await expectAnswer(page, released);
  await expect(page.locator("#why .formula b")).toHaveText("0.500");
  await expect(page.locator("main")).not.toContainText("empty squares");
});

test("a pasted class becomes a dot plot with its mean", async ({ page, open }) => {
  await open("#/knight?n=8&k=3&x=1&y=1&hide=1");
  const rows = Array.from({ length: 30 }, (_, row) => `Ana M\t${row % 2 ? "20%" : "0.4"}`);
  await page.locator("#class-answers summary").click();
  await page.locator("#class-answers textarea").fill(["Name\tGuess", ...rows].join("\n"));
  await page.locator("#class-answers button").click();
  for (let stage = 0; stage < 3; stage++) await page.locator("#reveal").click();
  await expect(page.locator("#predict circle.marker")).toHaveCount(30);
  await expect(page.locator("#class-mean")).toContainText("30.00%");
});

test("Stop keeps the runs made so far, and the focus stays in the card", async ({ page, open }) => {
  await open("#/robots?n=8&k=10&runs=1000&seed=5&open=experiment");
  const before = await page.locator("#estimate").textContent();
  await press(page, "+1,000,000");
  await expect(page.locator("#estimate")).not.toHaveText(before);
  await press(page, "Stop");
  await expect.poll(() => runsIn(page) > 1000 && runsIn(page) < 1_001_000).toBe(true);
  await expect(page.locator("#experiment :focus")).toHaveCount(1);
  await press(page, "Clear");
  await expect(page.locator("#experiment :focus")).toHaveCount(1);
});

test("+100 stays under the pointer", async ({ page, open }) => {
  await open("#/knight?open=experiment");
  const more = page.getByRole("button", { name: "+100", exact: true });
  const before = await more.boundingBox();
  await more.click();
  await expect(page.locator("#estimate")).toContainText("of 100 knights");
  expect(await more.boundingBox()).toEqual(before);
});

test("the bare page has one notation and one open card", async ({ page, open }) => {
  await open();
  for (const value of await boardValues(page).allTextContents()) expect(value).toMatch(/^\d\d%$/);
  await expect(boardValues(page)).toHaveCount(64);
  const opened = page.locator(".cards h2");
  await expect(opened).toHaveText(["Why this square?"]);
  await openTab(page, "tree");
  await expect(opened).toHaveText(["Probability tree"]);
});

test("a stretched slider shrinks again when it is left on a small value", async ({
  page,
  open,
}) => {
  await open("#/knight");
  await type(page, "#k-field", "5000");
  await page.locator("#k").fill("40");
  await expect(page.locator("#k")).toHaveAttribute("max", "101");
});

test("squares keep their notation when their numbers grow long", async ({ page, open }) => {
  await open("#/knight?n=8&k=18&x=0&y=0&numbers=percent");
  await expect(page.locator("#answer")).toHaveText("0.177%");
  await expect(boardValues(page).first()).toHaveText("0.18%");
  for (const k of [9, 12]) {
    await open(`#/knight?n=8&k=${k}&numbers=count`);
    await expect(boardValues(page)).toHaveCount(64);
  }
});

test("the estimate's chart reaches down to a first knight that fell", async ({ page, open }) => {
  await open("#/knight?n=8&k=3&x=1&y=1&seed=680008&runs=1&numbers=percent&open=experiment");
  await expect(page.locator("#estimate")).toContainText("0 of 1");
  await expect(page.locator("#experiment h3 + * text", { hasText: /^0%$/ })).toHaveCount(1);
});

test("Stop just after a change of k keeps the experiment", async ({ page, open }) => {
  await open("#/robots?n=8&k=1&runs=200000&seed=5&open=experiment");
  await expect(page.locator("#estimate")).toContainText("200,000");
  await type(page, "#k-field", "70");
  await press(page, "Stop");
  await expect(page.locator("#estimate")).toBeVisible();
  await expect(page.getByRole("button", { name: "Stop", exact: true })).toHaveCount(0);
  await expect.poll(() => runsIn(page)).toBeGreaterThan(0);
});

test("long work dims the cards as it does the board", async ({ page, open }) => {
  await open("#/knight?n=512&k=1&view=position");
  await type(page, "#k-field", "100000");
  await expect(page.locator("main.waiting")).toBeVisible();
  const opacity = (card) => {
    let product = 1;
    for (let it = card; it; it = it.parentElement) product *= getComputedStyle(it).opacity;
    return product;
  };
  await expect.poll(() => page.locator("#why .formula").evaluate(opacity)).toBeLessThan(0.7);
});
