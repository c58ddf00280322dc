// What happens in the end: ∞ on the slider, the stopping time, and the chain with its matrix.

import { answer } from "../../dist/solve.mjs";
import { expect, test } from "./fixture.mjs";
import { boardValues, expectAnswer, middleOf, press, type } from "./page.mjs";

const RUIN = "#/knight?map=O.....F&moves=1,0,2;-1,0,3&x=3&y=0&ask=flag";
const OZ = "#/knight?matrix=1/2,1/4,1/4;1/2,0,1/2;1/4,1/4,1/2&names=Rain,Nice,Snow&x=0&y=0";

test("∞ is past the slider's last value, and a button that goes there and back", async ({
  page,
  open,
  drag,
}) => {
  await open(`${RUIN}&k=6&open=why,chart`);
  await expect(page.locator("#long-run")).toContainText("In the end: 22.86%");
  await expect(page.locator("#chart .level.truth")).toHaveCount(1);
  await page.locator("#end").click();
  await expectAnswer(page, "0.228571428571");
  await expect(page.locator(".answer")).toContainText(/absorption probability.*exactly 8\/35/s);
  await expect(page.locator("#why .formula")).toHaveText("(2 × 39% + 3 × 12%) ÷ 5 ≈ 23%");
  await expect(page).toHaveURL(/k=inf/);
  await page.locator("#end").click();
  await expectAnswer(page, "0.11008");
  await drag("#k", 101);
  await page.reload();
  await expect(page.locator("#end")).toHaveAttribute("aria-pressed", "true");
  await press(page, "Step back");
  await expect(page.locator("#k-field")).toHaveValue("100");
});

test("the end of the largest board is answered, with long moves too", async ({ page, open }) => {
  await open("#/knight?n=256&piece=king&edge=avoid&ask=return&x=0&y=0");
  // A corner has 3 of all the 521,220 moves.
  await expect(page.locator("#answer")).toHaveText("173,740.00");
  await open("#/knight?n=256&moves=7,1,1;-7,2,1;1,7,1;-2,-7,1;0,1,1&k=inf&ask=time");
  await expectAnswer(page, (await answer(page.url())).trim());
  await page.locator("#k").fill("1");
  await expectAnswer(page, "1");
});

test("an infinite wait is said in words, marked on the board, and can be guessed", async ({
  page,
  open,
}) => {
  const link = "#/knight?map=..X.F-..X..&piece=step&edge=stay&k=inf&x=0&y=0&ask=time";
  await open(link);
  await expectAnswer(page, "inf");
  await expect(page.locator(".answer")).toContainText(
    "It may never stop, so the expected wait is infinite.",
  );
  await expect(boardValues(page)).toHaveText(["∞", "∞", "8.000", "6.000", "∞", "∞", "6.000"]);
  await expect(page.locator("#board .legend")).toContainText("infinite");
  await open(`${link}&hide=1`);
  await page.locator("#guess").fill("infinite");
  await press(page, "Check");
  await expect(page.locator("#feedback")).toContainText("is right");
});

test("a return has no k, and its first step leads to the ways back", async ({ page, open }) => {
  await open("#/knight?n=8&edge=avoid&x=0&y=0&ask=return&k=0&runs=300&seed=1&open=why,experiment");
  await expectAnswer(page, "168");
  await expect(page.locator("#k")).toBeDisabled();
  await expect(page.locator("#why .formula")).toHaveText("1 + (167.00 + 167.00) ÷ 2 = 168.00");
  await expect(page.locator("#estimate")).toContainText("The exact value is 168.00");
});

test("the wait for a six has its mean, its median and the experiment's counts", async ({
  page,
  open,
}) => {
  await open("#/knight?map=.F&moves=0,0,5;1,0,1&k=inf&x=0&ask=time&open=lasts&runs=60&seed=1");
  await expect(page.locator("#lasting")).toContainText(
    /Mean number of steps: 6\.00\.\s+Median: 4\./,
  );
  await expect(page.locator("#lasts")).toContainText("60 runs");
  await expect(page.locator("#lasts path.stop-flag.seen")).toHaveAttribute("d", /^M/);
});

test("the matrix has its powers, classes and copies, and lights up with the board", async ({
  page,
  context,
  open,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await open(`${OZ}&k=2&open=chain`);
  await expect(page.locator(".matrix .lit")).toHaveText("Rain1/21/41/4");
  await expect(page.locator(".matrix .shares")).toHaveText("π2/51/52/5");
  await expect(page.locator(".diagram .step")).toHaveCount(8);
  await press(page, "Copy as LaTeX");
  await expect.poll(copied).toContain("\\frac{1}{2} & 0 & \\frac{1}{2} \\\\");
  await press(page, "P²");
  await expect(page.locator(".matrix .lit")).toHaveText("Rain7/163/163/8");
  await press(page, "Copy as CSV");
  await expect.poll(copied).toMatch(/^,"Rain","Nice","Snow"\r?\n"Rain",0.4375,0.1875,0.375/);

  await open(`${RUIN}&open=chain`);
  await expect(page.locator("#classes li")).toHaveText([
    /absorbing\): 0, 6\./,
    /transient\): 1, 2, 3, 4, 5\. Period: 2\./,
  ]);
  await expect(page.locator(".class-signs text")).toHaveText([..."■○○○○○■"]);
  await page.mouse.move(...(await middleOf(page, 7, 2, 3)));
  await expect(page.locator(".matrix .lit th")).toHaveText("2");
  await page.getByRole("rowheader", { name: "4" }).hover();
  await expect(page.locator("#board .tooltip")).toContainText("4:");
});

test("a periodic chain is seen to cycle until it may rest", async ({ page, open }) => {
  await open("#/knight?n=8&edge=avoid&open=chain");
  await expect(page.locator(".matrix-picture canvas")).toBeVisible();
  await expect(page.locator("#cycling")).toBeVisible();
  await press(page, "Rest half of the time");
  await expect(page.locator("#classes")).toContainText("Period: 1.");
  await expect(page.locator("#cycling")).toHaveCount(0);
  await type(page, "#n-field", "40");
  await expect(page.locator("#chain")).toContainText("at most 1,024 squares");
});

test("with the answer hidden, only P is shown", async ({ page, open }) => {
  await open(`${OZ}&k=inf&ask=at&to=1,0&open=chain,lasts,chart&power=1&hide=1`);
  await expect(page.locator(".matrix .lit")).toHaveText("Rain1/21/41/4");
  await expect(page.locator("main")).not.toContainText(/0\.2|20\.0|1\/5/);
});
