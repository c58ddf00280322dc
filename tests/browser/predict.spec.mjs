import { expect, test } from "./fixture.mjs";
import { expectAnswer, press, type } from "./page.mjs";

/** All that the page holds for eyes or for a screen reader. */
const everything = (page) => page.locator("#app").innerHTML();

for (const [link, giveaways] of [
  ["#/knight?open=why,chart,tree,experiment&runs=10&seed=14", /28\.9|0\.289|37\/128|148 of/],
  ["#/robots?open=why,chart,experiment&runs=10&seed=1", /23\.12|23\.55/],
  ["#/chase?board=A...-....-....-...B&mode=chance", /31\.25|5\/16|B wins/],
]) {
  test(`hiding ${link} leaves nothing that gives the answer away`, async ({ page, open }) => {
    await open(link);
    await expect.poll(() => everything(page)).toMatch(giveaways);
    await press(page, "Hide answer");
    await page.locator("#board .surface").press("ArrowRight");
    await expect(page.locator("#announcer")).toContainText("hidden");
    expect((await everything(page)).replace(/ (d|x|y|style|transform)="[^"]*"/g, "")).not.toMatch(
      giveaways,
    );
    await expect(page.locator("#answer")).not.toHaveAttribute("data-value");
    await expect(page.locator("#board .values")).toHaveCount(0);
    await expect(page.locator("#board .arrow").first()).toBeAttached();
    await expect(page).toHaveURL(/hide=1/);
  });
}

test("the reveal takes a key press a stage, and ends with the guesses beside the truth", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&k=3&x=0&y=0&hide=1");
  for (const guess of ["1/64", "0,125", "13%"]) await type(page, "#guess", guess);
  await expect(page.locator(".chips li")).toHaveCount(3);
  await page.keyboard.press("PageDown");
  await expect(page.locator("#why figure")).toBeVisible();
  await expect(page.locator("#why .formula")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(page.locator("#why .formula")).toHaveText(/50% \+ 50%.* =\s\?/);
  await page.keyboard.press("PageDown");
  await expectAnswer(page, "0.125");
  await expect(page.locator("#predict .plot circle")).toHaveCount(3);
  await expect(page.locator(".chips .right")).toHaveText([/0,125/, /13%/]);
  await expect(page).toHaveURL(/hide=4/);
  await page.reload();
  await expect(page.locator(".chips .wrong")).toHaveText(/1\/64/);
});

test("a student is told whether an answer is right, and it stays hidden", async ({
  page,
  open,
}) => {
  await open("#/knight?n=3&k=2&x=0&y=0&hide=1");
  for (const [guess, feedback] of [
    ["4/22", "not right. Try again. As if outcomes that are not equally likely"],
    ["3/7", /not right\. Try again\.$/],
    ["6%", "close"],
    ["4/64", "is right"],
  ]) {
    await page.locator("#guess").fill(guess);
    await press(page, "Check");
    await expect(page.locator("#feedback")).toContainText(feedback);
  }
  await type(page, "#guess", "30");
  await expect(page.getByRole("alert")).toContainText("add the % sign");
  await expect(page.locator("#guess")).toHaveValue("30");
  await expect(page.locator("#answer")).toHaveText("?");
  await expect(page.locator("#predict")).toContainText("This is practice");
});

test("a hidden experiment does not say which squares are impossible", async ({ page, open }) => {
  await open("#/knight?n=3&k=2&x=1&y=1&runs=1&seed=1");
  await expect(page.locator("#experiment .legend")).toContainText("impossible");
  await press(page, "Hide answer");
  await expect(page.locator("#experiment canvas")).toHaveCount(1);
  await expect(page.locator("#experiment .legend")).not.toContainText("impossible");
  await page.keyboard.press(" ");
  await expect(page).toHaveURL(/hide=2/);
});
