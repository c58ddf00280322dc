import { readFileSync } from "node:fs";
import { expect, test } from "./fixture.mjs";
import { expectAnswer, press, type } from "./page.mjs";

/** The answer that each step of each built-in lesson asks for. */
const ANSWERS = {
  outcomes: ["25.00%", "22", "6.25%", "64", "1.56%"],
  firstMove: ["25.00%", "12.50%", "50.00%", "12.50%", "37.50%"],
  conditional: ["3.13%", "18.75%", "16.67%", "32.43%", "33.04%"],
  largeNumbers: ["28.91%", "28.91%", "28.91%", "28.91%", "96", "28.91%"],
  linearity: ["23.12", "44.44%", "2.73", "1.103", "67.55%", "56.18%", "23.557"],
  parity: ["0%", "5.41%", "5.41%", "75.13%", "13.17%", "19.75%"],
  strategy: ["A wins", "B wins", "B wins", "31.25%", "A wins", "25.00%"],
  proof: ["B wins", "B wins", "B wins", "A wins", "B wins", "8.25%"],
};

for (const [index, [lesson, answers]] of Object.entries(ANSWERS).entries()) {
  test(`a clicker walks the lesson “${lesson}” to its end`, async ({ page, open }) => {
    await open();
    await press(page, "Lessons");
    await page.getByRole("button", { name: "Start" }).nth(index).click();
    for (const [step, answer] of answers.entries()) {
      await expect(page.locator(".lesson")).toContainText(`Step ${step + 1} of ${answers.length}`);
      await expect(page.locator("#answer")).toHaveText("?");
      await expect(page.locator("#prompt")).toHaveText(/^[^{}…]+$/);
      await expect(page.getByRole("button", { name: /^(Add guess|A wins)$/ })).toBeEnabled();
      const hasHints = (await page.locator("#reveal").textContent()).includes("hint");
      for (let stage = 0; stage < (hasHints ? 3 : 1); stage++)
        await page.keyboard.press("PageDown");
      await expect(page.locator("#answer")).toHaveText(answer);
      await expect(page.locator("#takeaway")).toHaveText(/^[^{}…]+$/);
      await expect(page.locator("#predict h2")).toHaveText(`Answer: ${answer}`);
      await page.keyboard.press("PageDown");
    }
    await press(page, "Finish");
    await expect(page.locator(".lesson")).toHaveCount(0);
  });
}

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
  await open("#/knight?n=8&k=3&x=1&y=1&runs=100&seed=14&hide=1&step=4&lesson=largeNumbers");
  await expect(page.locator("#prompt")).toContainText(
    await page.locator("#estimate b").textContent(),
  );
});

test("a question about a pinned square is marked against that square", async ({ page, open }) => {
  await open("#/knight?n=8&k=2&x=0&y=0&view=position&pin=0,0");
  await addStep(page, "Is it back in the corner?");
  await press(page, "Ready to teach");
  await page.getByRole("button", { name: "Make it mine" }).first().click();
  await expect(page.locator(".editor li")).toHaveCount(6);
  await press(page, "Start");
  await page.locator("#guess").fill("1/32");
  await press(page, "Check");
  await expect(page.locator("#feedback")).toContainText("is right");
});

const MARKUP = "<img src=x onerror=alert(1)> **bold** {nothing} ț";

async function addStep(page, prompt) {
  await press(page, "Lessons");
  await press(page, "My lesson");
  await page.getByLabel("Your question for the screen").fill(prompt);
  await press(page, "Add this to my lesson");
}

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
  await press(page, "My lesson");
  await expect(page.getByLabel("Question", { exact: true }).nth(1)).toHaveValue(MARKUP);
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save file")]);
  const file = JSON.parse(readFileSync(await saved.path(), "utf8"));
  expect(file).toMatchObject({
    version: 1,
    title: "Homework",
    steps: [{ link: "#/robots?n=8&k=10&numbers=percent&open=why" }, { prompt: MARKUP }],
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
  await press(student, "My lesson");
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
  await expect(page.getByLabel("Title")).toHaveValue("Equally likely outcomes");
  await expect(questions).toHaveCount(4);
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

test("a pinned square with no prompt still makes a whole question on paper", async ({
  page,
  open,
}) => {
  await open("#/robots?n=8&k=3&view=occupied&pin=0,0");
  await addStep(page, "");
  await press(page, "Worksheet");
  await expect(page.locator(".questions li")).toContainText(
    /Chance occupied.*3 steps.*outlined square\?/s,
  );
});

test("the key's working reaches the answer that was asked for", async ({ page, open }) => {
  const solutions = page.locator(".solutions .working");
  await open("#/lesson?lesson=conditional&sheet=1");
  await expect(solutions.nth(1)).toContainText(/≈\s0\.188/);
  await expect(solutions.nth(3)).toContainText("0.750 ÷ (8 × 0.289) ≈ 32.4%");
  await open("#/lesson?lesson=outcomes&sheet=1");
  await expect(solutions.nth(1)).toContainText("22 outcomes");
});

test("a damaged file gets a message and leaves the draft alone", async ({ page, open }) => {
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
    await expect(page.getByLabel("Title")).toHaveValue("Equally likely outcomes");
  }
  await choose(`\ufeff${good}`);
  await expect(page.getByLabel("Title")).toHaveValue("Three questions");
  await expect(page.locator(".editor li")).toHaveCount(3);
});

const pagesOf = async (page) =>
  (await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g).length;

test("a worksheet holds no answer, and its worked key starts a page of its own", async ({
  page,
  open,
}) => {
  await open("#/lesson?lesson=firstMove&sheet=1");
  await expect(page.locator(".questions li")).toHaveCount(5);
  await expect(page.locator(".questions")).not.toContainText(/12\.50|1\/8|…/);
  await expect(page.locator(".solutions li").nth(1)).toContainText(/12\.50%.*0\.500 \+ 0\.500/s);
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
  expect(await pagesOf(page)).toBe(12);
  await expect(page).toHaveURL(/variants=6/);
  await page.reload();
  await expect(answers).toHaveText(first);
});
