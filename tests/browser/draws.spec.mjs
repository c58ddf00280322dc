// Dice and bags, as a teacher uses them.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixture.mjs";
import { expectAnswer, openTab, press, save, type } from "./page.mjs";

const choose = async (page, word, item) => {
  await page.locator(`#word-${word}`).click();
  await page.getByRole("menu").getByText(item, { exact: true }).click();
};

test("a question is built from menus, and survives a reload and undo", async ({
  page,
  open,
  drag,
}) => {
  await open();
  await page.getByRole("tab", { name: "Dice & bags" }).click();
  await choose(page, "how_ask", "at least 7");
  await drag("#n", 10);
  await page.locator("#add-given").click();
  await expectAnswer(page, "0.454545454545");
  await expect(page.locator("#two-way .given td")).toHaveText(["5", "6", "11"]);
  await page.reload();
  await expect(page.locator("#exact")).toHaveText("exactly 5/11");
  await press(page, "Undo");
  await expectAnswer(page, "0.166666666667");
});

test("a bag is edited as a picture, and a label keeps its place in the question", async ({
  page,
  open,
}) => {
  await open("#/draws");
  await choose(page, "thing", "A bag of colours");
  await choose(page, "thing", "Edit what is in it…");
  await press(page, "Add a ball: red");
  await expectAnswer(page, "0.4");
  await type(page, "#moves .name >> nth=0", '<b>"x", y');
  await expect(page.locator("#question")).toContainText('4 <b>"x", y and 2 blue');
  await expectAnswer(page, "0.4");
  await type(page, "[aria-label='Weight of blue']", "1.5");
  await expect(page.getByRole("alert")).toContainText("1.5 is not a whole number of balls");
  await expect(page.getByLabel("Weight of blue")).toHaveValue("2");
});

test("the formula box points at a mistake, and keeps both the text and the last good screen", async ({
  page,
  open,
}) => {
  await open("#/draws?open=formula");
  await type(page, "#formula-ask", "count(6) > 0 and summ = 7");
  await expect(page.locator("#formula mark")).toHaveText("summ");
  await expect(page.locator("#formula-ask")).toHaveValue("count(6) > 0 and summ = 7");
  await expectAnswer(page, "0.166666666667");
  await type(page, "#formula-ask", "count(6) > 0 and sum = 7");
  await expectAnswer(page, "0.0555555555556");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("runs that fail the condition are thrown out, in a crowd, one by one and by hand", async ({
  page,
  open,
}) => {
  await open("#/draws?ask=sum>=10&given=count(6)>=1&herd=1&seed=1&runs=100");
  await expect(page.locator("#board .struck")).toHaveCount(67);
  await expect(page.locator("#estimate")).toContainText("67 of 100");
  await expect(page.locator("#estimate")).toHaveAttribute("data-of", "0.454545454545");
  await press(page, "Roll one");
  await expect(page.locator(".caption")).toContainText(/thrown out|happen/);
  await expect(page).toHaveURL(/runs=101/);
  await press(page, "Use real ones");
  for (const name of ["6", "5", "Next run", "1", "2"]) await press(page, name);
  await expect(page.locator(".caption")).toContainText("thrown out");
  await expect(page.locator("#by-hand")).toContainText(/1 of 2.*1 of 1/);
  await page.locator("#by-hand button").click();
  await expect(page.locator("#by-hand")).not.toContainText("1 of 2");
  await page.locator("#by-hand").getByRole("button", { name: "Undo" }).click();
  await expect(page.locator("#by-hand")).toContainText(/1 of 2.*1 of 1/);
});

test("with too many states there is an estimate, and no claim to an answer", async ({
  page,
  open,
}) => {
  await open("#/draws?bag=1..100&back=0&k=100&ask=matches=0&seed=1");
  await expect(page.getByRole("alert")).toContainText("too many states");
  await page.locator("#estimate-it").click();
  await expect(page.locator("#answer")).toHaveText(/^≈\s3[5-8]\./);
  await expect(page.locator("#answer")).not.toHaveAttribute("data-value");
  await expect(page.locator("#estimate")).not.toHaveAttribute("data-of");
});

test("a large tree opens a branch at a time", async ({ page, open }) => {
  await open("#/draws");
  await openTab(page, "tree");
  await page.locator("#tree").getByRole("button", { name: "3", exact: true }).press("Enter");
  await expect(page.locator("#tree .twig.counted")).toContainText(/4\s*2\.78% ✓/);
});

test("a wrong guess has its slip named, and the picture and its numbers are saved", async ({
  page,
  open,
}) => {
  await open("#/draws?ask=sum>=10&given=count(6)>=1&hide=1");
  await page.locator("#guess").fill("5/6");
  await press(page, "Check");
  await expect(page.locator("#predict")).toContainText("condition were turned round");
  await press(page, "Show answer");
  await press(page, "Share");
  expect(readFileSync(await save(page, "Grid as CSV"), "utf8")).toMatch(/0,0,0\.1818\d+,"?7/);
  expect(readFileSync(await save(page, "Board as SVG"), "utf8")).toMatch(
    /<title>Roll a die.*✓ 12/s,
  );
});
