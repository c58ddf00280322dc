import { expect, test } from "./fixture.mjs";
import { addStep, press } from "./page.mjs";

test("a pinned square with no prompt still makes a whole question on paper", async ({
  page,
  open,
}) => {
  await open("#/robots?n=8&k=3&view=occupied&pin=0,0");
  await addStep(page, "");
  await press(page, "Worksheet");
  await expect(page.locator(".questions li")).toContainText(
    "What is the chance that (0, 0) holds a robot after 3 steps?",
  );
});

test("the key's working reaches the answer that was asked for", async ({ page, open }) => {
  const solutions = page.locator(".solutions .working");
  await open("#/lesson?lesson=conditional&sheet=1");
  await expect(solutions.nth(1)).toContainText(/=\s18\.75%/);
  await expect(solutions.nth(3)).toContainText("75% ÷ (8 × 29%) ≈ 32.4%");
  await open("#/lesson?lesson=outcomes&sheet=1");
  await expect(solutions.nth(1)).toContainText("22 outcomes");
});

const pagesOf = async (page) =>
  (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("a worksheet holds no answer, and its worked key starts a page of its own", async ({
  page,
  open,
}) => {
  await open("#/lesson?lesson=firstMove&sheet=1");
  await expect(page.locator(".questions li")).toHaveCount(6);
  await expect(page.locator(".questions")).not.toContainText(/12\.50|1\/8|…/);
  await expect(page.locator(".solutions li").nth(1)).toContainText(/12\.50%.*50% \+ 50%/s);
  expect(await pagesOf(page)).toBe(4);
});

test("neighbouring variants differ in every answer, and the link reproduces them", async ({
  page,
  open,
  settled,
}) => {
  await open("#/lesson?lesson=parity&sheet=1");
  await page.getByLabel("Questions").selectOption("6");
  await settled();
  const answers = page.locator(".solutions strong");
  await expect(answers).toHaveText(new Array(18).fill(/\d/));
  const first = await answers.allTextContents();
  for (let at = 3; at < first.length; at++) expect(first[at]).not.toBe(first[at - 3]);
  expect(await pagesOf(page)).toBe(4);
  await expect(page.locator(".working")).toHaveCount(0);
  await press(page, "With working");
  await expect(page.locator(".working")).toHaveCount(18);
  await press(page, "With working");
  await expect(page).toHaveURL(/variants=6/);
  await page.reload();
  await expect(answers).toHaveText(first);
});

test("Print waits for every number, and the solver's memory is given back", async ({
  page,
  open,
}) => {
  await open("#/knight?n=200&k=3000&piece=king&rest=1/3");
  await addStep(page, "");
  await page.evaluate(() => {
    const watch = () => {
      const [print, key] = [".sheet-bar .primary", ".solutions strong"].map((it) =>
        document.querySelector(it),
      );
      if (print) window.seen.add(`${print.ariaDisabled} ${/\d/.test(key?.textContent)}`);
      requestAnimationFrame(watch);
    };
    window.seen = new Set();
    watch();
  });
  await press(page, "Worksheet");
  await expect(page.getByRole("button", { name: "Print" })).toBeEnabled({ timeout: 30_000 });
  await expect
    .poll(() => page.evaluate(() => [...window.seen]))
    .toEqual(["true false", "false true"]);
  const ended = page.workers()[0].waitForEvent("close");
  await press(page, "Close");
  await ended;
  await expect(page.locator("#answer")).toHaveText("?");
});

test("a number that a screen lacks is named in the editor, and is no blank on paper", async ({
  page,
  open,
}) => {
  await open("#/knight?n=64&k=5");
  await addStep(page, "");
  await page.getByLabel("Takeaway").fill("It is {answer}, or {fraction}.");
  await expect(page.locator(".editor li .refusal")).toContainText("no value for {fraction}.");
  await press(page, "Worksheet");
  await expect(page.locator(".solutions .plain")).toHaveText(/It is \d.*, or \(not available\)\./);
});
