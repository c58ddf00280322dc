import { readFileSync } from "node:fs";
import { expect, test } from "./fixture.mjs";
import { addStep, boardValues, expectAnswer, openShelf, press, type } from "./page.mjs";

test("a step has a link of its own, and keeps its numbers when the sliders move", async ({
  page,
  open,
  drag,
}) => {
  await open("#/lesson?lesson=outcomes&step=3");
  await expect(page).toHaveURL(/#\/knight\?n=3&k=2.*hide=1&step=3&lesson=outcomes/);
  await press(page, "Show answer");
  await drag("#k", 3);
  await expectAnswer(page, "0.015625");
  await expect(page.locator("#takeaway")).toContainText("It is 1/16");
  await press(page, "Back to the step");
  await expect(page.locator("#k")).toHaveValue("2");
});

test("a step keeps its guesses, and quotes the sample that is on screen", async ({
  page,
  open,
}) => {
  await open("#/lesson?lesson=largeNumbers&step=4");
  await type(page, "#guess", "30%");
  await press(page, "Previous step");
  await expect(page.locator(".chips li")).toHaveCount(0);
  await press(page, "Skip to the next step");
  await expect(page.locator(".chips li")).toHaveCount(1);
  await open("#/knight?n=8&k=3&x=2&y=0&runs=100&seed=14&hide=1&step=4&lesson=largeNumbers");
  await expect(page.locator("#prompt")).toContainText(
    await page.locator("#estimate b").textContent(),
  );
});

test("a question about a pinned square is marked against that square", async ({ page, open }) => {
  await open("#/knight?n=8&k=2&x=0&y=0&view=position&pin=0,0");
  await addStep(page, "Is it back in the corner?");
  await expect(page.locator(".editor li .asked p")).toHaveText(
    "What is the chance that it is on (0, 0) after 2 moves?",
  );
  await press(page, "Start");
  await page.locator("#guess").fill("1/32");
  await press(page, "Check");
  await expect(page.locator("#feedback")).toContainText("is right");
});

const MARKUP = "<img src=x onerror=alert(1)> **bold** {nothing} ț";

test("a teacher builds a lesson, and it survives a reload, a link and a file", async ({
  page,
  browser,
  open,
}) => {
  await open("#/knight?n=5&k=5&x=1&y=2");
  await addStep(page, MARKUP);
  await press(page, "Close");
  await page.getByRole("tab", { name: "Robots" }).click();
  await addStep(page, "How many gaps?");
  await page.getByLabel("Title").fill("Homework");
  await page.getByLabel("Takeaway").nth(1).fill("It is {answer}.");
  await page.getByRole("button", { name: "Move up" }).nth(1).click();
  await page.getByRole("button", { name: "Remove" }).first().click();
  await expect(page.locator(".editor li")).toHaveCount(1);
  await press(page, "Undo");

  await page.reload();
  await press(page, "Lessons");
  await press(page, "My lessons");
  await expect(page.getByLabel("Question", { exact: true }).nth(1)).toHaveValue(MARKUP);
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save file")]);
  const file = JSON.parse(readFileSync(await saved.path(), "utf8"));
  expect(file).toMatchObject({
    version: 1,
    title: "Homework",
    steps: [{ link: "#/robots?n=8&k=10" }, { prompt: MARKUP }],
  });

  await press(page, "Share as a link");
  const student = await browser.newPage();
  await student.goto(await page.locator("#share-link").inputValue());
  await expect(student.locator("#prompt")).toHaveText("How many gaps?");
  await press(student, "Show answer");
  await expect(student.locator("#takeaway")).toHaveText("It is 23.12.");
  await press(student, "Next step");
  await expect(student.locator("#prompt")).toHaveText(MARKUP);
  await type(student, "#guess", "51/1024");
  await press(student, "Show answer");
  await expect(student.locator(".chips .right")).toHaveCount(1);

  await press(student, "Lessons");
  await press(student, "My lessons");
  await student.locator("#lesson-file").setInputFiles(await saved.path());
  await expect(student.locator(".editor li")).toHaveCount(2);
  await student.close();
});

test("undo takes back typing a field at a time, and a moved step keeps the focus", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "Lessons");
  await page.getByRole("button", { name: "Make it mine" }).first().click();
  const questions = page.getByLabel("Question", { exact: true });
  await page.getByRole("button", { name: "Remove" }).last().click();
  await questions.first().fill("Mine");
  await page.getByLabel("Title").pressSequentially("Oops");
  await press(page, "Undo");
  await expect(page.getByLabel("Title")).toHaveValue("Sample spaces");
  await expect(questions).toHaveCount(3);
  await page.getByRole("button", { name: "Move down" }).first().click();
  await expect(questions.nth(1)).toHaveValue("Mine");
  await page.keyboard.press("Enter");
  await expect(questions.nth(2)).toHaveValue("Mine");
});

test("a step that is left to luck marks no guess, and is shared without its seed", async ({
  page,
  open,
}) => {
  await open("#/lesson?lesson=largeNumbers&step=4");
  await type(page, "#guess", "26%");
  await expect(page.getByRole("button", { name: "Check" })).toHaveCount(0);
  await press(page, "Show answer");
  await expect(page.locator(".chips li")).toHaveText("26%");
  await press(page, "Share");
  await expect(page.locator("#share-link")).toHaveValue(/runs=100/);
  await expect(page.locator("#share-link")).not.toHaveValue(/seed/);
});

test("a damaged file gets a message and leaves the shelf alone", async ({ page, open }) => {
  const good = readFileSync(new URL("../known/lesson-1.json", import.meta.url), "utf8");
  await open();
  await press(page, "Lessons");
  await page.getByRole("button", { name: "Make it mine" }).first().click();
  const choose = (contents) =>
    page
      .locator("#lesson-file")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(contents) });
  for (const [contents, message] of [
    [good.slice(0, 200), "cut short"],
    ["[1, 2]", "not a Boardwalk lesson"],
    [good.replace('"version": 1', '"version": 2'), "newer"],
    [good.replace("n=8", "n=800"), "Step 2 of the lesson"],
    [" ".repeat(3 << 20), "at most 2 MB"],
  ]) {
    await choose(contents);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByLabel("Title")).toHaveValue("Sample spaces");
  }
  await choose(`\ufeff${good}`);
  await expect(page.getByLabel("Title")).toHaveValue("Three questions");
  await expect(page.locator(".editor li")).toHaveCount(3);
});

test("a pin that was left over is named before the step is added, and can be passed over", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&k=2&x=0&y=0&pin=3,3");
  await openShelf(page);
  await expect(page.locator(".adding .asked p")).toContainText("starts on (3, 3)");
  await page.getByLabel("This step asks for").selectOption("answer");
  await press(page, "Add this to my lesson");
  await press(page, "Start");
  await press(page, "Show answer");
  await expect(page.locator("#answer")).toHaveText("18.75%");
  await expect(page.locator("#why .formula b")).toHaveText("18.75%");
});

test("a lesson of one's own holds back what its later steps ask", async ({ page, open }) => {
  for (const link of ["knight?n=8&k=2&x=0&y=0&view=position&pin=0,0", "knight?n=8&k=2&x=0&y=0"]) {
    await open(`#/${link}`);
    await addStep(page, "");
  }
  await press(page, "Start");
  await press(page, "Show answer");
  await expect(page.locator("#answer")).toHaveText("3.13%");
  await expect(boardValues(page)).toHaveCount(1);
  await expect(page.locator("main")).not.toContainText(/18\.75|0\.188|81\.25|3\/16/);
  await press(page, "Next step");
  await press(page, "Show answer");
  await expect(boardValues(page)).toHaveCount(64);
});

test("the working is that of what a step asks, whichever view is on", async ({ page, open }) => {
  await open("#/lesson?lesson=conditional&step=2");
  await press(page, "Show answer");
  await expect(page.locator("#why .formula b")).toHaveText("18.75%");
});
