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
  const warning = await page.evaluate(() => {
    const event = new Event("beforeunload", { cancelable: true });
    Object.defineProperty(event, "returnValue", { writable: true });
    dispatchEvent(event);
    return [event.defaultPrevented, event.returnValue];
  });
  expect(warning, "older browsers need the second").toEqual([true, true]);
});

/** The address of a lesson, as its Start button makes it. */
async function linkOf(page) {
  await press(page, "Start");
  await expect(page).toHaveURL(/lesson=~/);
  const link = page.url();
  await press(page, "Leave the lesson");
  return link;
}

test("a colleague's link in a second tab takes no step from the first", async ({
  page,
  open,
  context,
  browser,
  address,
}) => {
  const colleague = await browser.newPage();
  await colleague.goto(address);
  await begin(colleague, "Theirs");
  const link = await linkOf(colleague);
  await colleague.close();
  await open();
  await begin(page, "Mine");
  await open();
  const other = await context.newPage();
  await other.goto(link);
  await expect(other.locator(".lesson h2")).toContainText("Theirs");
  await addStep(page, "Second");
  await expect(titles(page)).toHaveText(["Mine", "Theirs"]);
  await expect(page.getByLabel("Title")).toHaveValue("Mine");
  await expect(page.getByLabel("Question", { exact: true })).toHaveCount(2);
});

test("keys typed into a lesson that another tab deletes stay with that lesson", async ({
  page,
  open,
  context,
  address,
}) => {
  await open();
  await begin(page, "One");
  await press(page, "New");
  await page.getByLabel("Title").fill("Two");
  const other = await context.newPage();
  await other.goto(address);
  await openShelf(other);
  for (const name of ["Delete", "Delete for good", "Yes, delete it"]) await press(other, name);
  await expect(page.getByRole("dialog")).toContainText("deleted in another tab");
  await page.keyboard.type(" more");
  await expect(titles(other)).toHaveText(["One", "Two more"]);
});

test("a double click deletes one lesson, and none for good", async ({ page, open }) => {
  await open();
  await begin(page, "One");
  const twice = (name) =>
    page.getByRole("button", { name, exact: true }).first().dblclick({ delay: 60 });
  for (const _ of [1, 2]) await twice("Copy");
  await expect(titles(page)).toHaveCount(3);
  await twice("Delete");
  await expect(titles(page)).toHaveText(["One", "One (copy)"]);
  await press(page, "One");
  await press(page, "Delete");
  await twice("Delete for good");
  await expect(page.locator("#deleted li")).toHaveCount(2);
  await twice("Yes, delete it");
  await expect(page.locator("#deleted s")).toHaveText(["One (copy) (copy)"]);
});

test("one's own older link adds no twin, unless it is asked for", async ({
  page,
  open,
  context,
}) => {
  await open();
  await begin(page, "Mine");
  const link = await linkOf(page);
  await addStep(page, "Second");
  const other = await context.newPage();
  await other.goto(link);
  await openShelf(other);
  await expect(titles(other)).toHaveText(["Mine"]);
  await press(other, "Add the version that is playing");
  await expect(titles(other)).toHaveText(["Mine", "Mine (2)"]);
});

test("lessons that exist nowhere else are named, and the browser is asked to keep them", async ({
  page,
  open,
}) => {
  await open();
  await page.evaluate(() => {
    navigator.storage.persist = async () => {
      window.wasAsked = true;
    };
  });
  await begin(page, "Mine");
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await page.locator("#lesson-file").setInputFiles(fileOf(COLLEAGUES));
  await expect(titles(page)).toHaveCount(2);
  await expect(page.locator("#only-here")).toHaveText(/else: Mine\.$/);
  await save(page, "Save all as a file");
  await expect(page.locator("#only-here")).toHaveCount(0);
  await page.getByLabel("Title").fill("Changed");
  await expect(page.locator("#only-here")).toHaveText(/else: Changed\.$/);
});
