// A teacher's own lessons are never lost.

import { readFileSync } from "node:fs";
import { expect, test } from "./fixture.mjs";
import { addStep, openShelf, press, save } from "./page.mjs";

const COLLEAGUES = readFileSync(new URL("../known/lesson-1.json", import.meta.url), "utf8");
const titles = (page) => page.locator("#shelf button");
const fileOf = (contents) => ({
  name: "a.json",
  mimeType: "application/json",
  buffer: Buffer.from(contents),
});

async function begin(page, title) {
  await addStep(page, "First");
  await page.getByLabel("Title").fill(title);
}

test("lessons are made, copied, deleted and brought back, across reloads", async ({
  page,
  open,
}) => {
  await open();
  await begin(page, "Mine");
  await expect(page.getByRole("dialog")).toContainText("in this browser only");
  await press(page, "Copy");
  await press(page, "New");
  await page.getByLabel("Title").fill("Empty");
  await page.locator("#lesson-file").setInputFiles(fileOf(COLLEAGUES));
  await expect(titles(page)).toHaveText(["Mine", "Mine (copy)", "Empty", "Three questions"]);
  await press(page, "Mine");
  await press(page, "Delete");
  await open();
  await openShelf(page);
  await expect(titles(page)).toHaveText(["Mine (copy)", "Empty", "Three questions"]);
  await press(page, "Restore");
  await expect(page.getByLabel("Title")).toHaveValue("Mine");
  await expect(page.getByLabel("Question", { exact: true })).toHaveValue("First");
});

test("the whole shelf moves to another browser as a file, and nothing comes twice", async ({
  page,
  open,
  browser,
  address,
}) => {
  await open();
  await begin(page, "Mine");
  await page.locator("#lesson-file").setInputFiles(fileOf(COLLEAGUES));
  const path = await save(page, "Save all as a file");
  const other = await browser.newPage();
  await other.goto(address);
  for (const _ of [1, 2]) {
    await press(other, "Open…");
    await other.locator("#open-file").setInputFiles(path);
    await expect(titles(other)).toHaveText(["Mine", "Three questions"]);
    await press(other, "Close");
  }
  await other.close();
});

test("a dropped lesson starts and joins the shelf, and so does a link, once", async ({
  page,
  open,
  browser,
}) => {
  await open();
  await page.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([`\ufeff${contents}`], "theirs.json"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, COLLEAGUES);
  await expect(page.locator(".lesson h2")).toContainText("Three questions");
  await expect(page).toHaveURL(/lesson=~/);
  const student = await browser.newPage();
  await student.goto(page.url());
  await openShelf(student);
  await student.getByLabel("Title").fill("Changed");
  await student.reload();
  await openShelf(student);
  await expect(titles(student)).toHaveText(["Changed"]);
  await student.close();
  await openShelf(page);
  await expect(titles(page)).toHaveText(["Three questions"]);
});

test("Undo in one tab leaves what another has written", async ({
  page,
  open,
  context,
  address,
}) => {
  await open();
  await begin(page, "Mine");
  await page.getByLabel("Takeaway").fill("Oops");
  const other = await context.newPage();
  await other.goto(address);
  await addStep(other, "Second");
  const questions = page.getByLabel("Question", { exact: true });
  await expect(questions).toHaveCount(2);
  await press(page, "Undo");
  await expect(page.getByLabel("Takeaway").first()).toHaveValue("");
  await expect(questions.nth(1)).toHaveValue("Second");
  await other.getByLabel("Title").fill("Theirs");
  await expect(titles(page)).toHaveText(["Theirs"]);
  await press(page, "Undo");
  await expect(page.getByRole("alert")).toContainText("another tab");
  await expect(titles(other)).toHaveText(["Theirs"]);
});

test("the one draft of earlier releases moves onto the shelf, even a damaged one", async ({
  page,
  open,
}) => {
  const cut = COLLEAGUES.slice(0, 200);
  for (const draft of [COLLEAGUES, cut]) {
    await open();
    await page.evaluate((draft) => localStorage.setItem("boardwalk-lesson", draft), draft);
  }
  await open();
  await open();
  await openShelf(page);
  await expect(titles(page)).toHaveText(["Three questions", "Unreadable lesson"]);
  expect(readFileSync(await save(page, "Save file"), "utf8")).toBe(cut);
});

test("when storage is full, the page says so at once and still holds the work", async ({
  page,
  open,
}) => {
  await open();
  await begin(page, "Mine");
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler ${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const longer = "Mine, with a title that no longer has room";
  await page.getByLabel("Title").fill(longer);
  await expect(page.getByRole("alert")).toContainText("not keeping your lessons");
  await expect(page.getByRole("alert")).toBeInViewport();
  const { lessons } = JSON.parse(readFileSync(await save(page, "Save all as a file"), "utf8"));
  expect(lessons.map(({ title }) => title)).toEqual([longer]);
});
