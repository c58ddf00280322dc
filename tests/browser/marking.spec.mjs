// A class's answers, marked against the screen or a worksheet, or pasted as guesses.

import { readFileSync } from "node:fs";
import { rowsOf, workbook } from "../workbook.mjs";
import { expect, FILE_URL, test } from "./fixture.mjs";
import { openTool, press, save } from "./page.mjs";

const LINK = "#/knight?n=3&k=2&x=0&y=0";

const paste = (locator, written) =>
  locator.evaluate((target, written) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", written);
    target.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, written);

const choose = (page, name, buffer) =>
  page.locator("#open-file").setInputFiles({ name, buffer, mimeType: "application/octet-stream" });

test("a workbook and a code page open from a disk, and the marked sheet saves", async ({
  page,
  open,
}) => {
  await open(LINK, FILE_URL);
  await openTool(page, "open");
  await choose(page, "a.csv", Buffer.from("Nome;Resposta\r\nJo\xe3o;0,0625", "latin1"));
  await expect(page.locator(".open-list .name")).toHaveText(["João"]);
  const rows = [
    ["Name", "Score", "Will it stay on?"],
    ["=1+1", 2, "1/16"],
    ["Bo", 1, 0.25],
  ];
  await choose(page, "a.xlsx", await workbook(rows));
  await expect(page.locator("#marks")).toContainText("1 of 2 right");
  const saved = await rowsOf(readFileSync(await save(page, "Save the marked sheet")));
  expect(saved[1]).toEqual([...rows[1], 0.0625, "right"]);
});

test("doubt is asked, and roles can be changed and outlast a reload", async ({ page, open }) => {
  await open(LINK);
  await paste(
    page.locator("body"),
    "Quiz\nName,Before?,After?\nAna,1/2,1/16\nBo,1/4,no idea\nAverage,,0.1",
  );
  await expect(page.getByRole("alert")).toContainText("Which is it?");
  await press(page, "After?");
  await expect(page.locator("#marks")).toContainText(
    "1 of 2 right. Wrong: 0. Blank: 0. Unread: 1.",
  );
  await expect(page.locator("#open-result")).toContainText(
    "Rows read: 4. Marked: 2. Set aside: 2.",
  );
  await expect(page.locator("#set-aside li")).toHaveText([/Quiz.*A title/s, /Average.*A total/s]);
  await page.getByLabel("What “Before?” is for").selectOption("answer");
  await expect(page.getByLabel("What “After?” is for")).toHaveValue("unused");
  await page.reload();
  await openTool(page, "open");
  await expect(page.locator("#marks")).toContainText("0 of 2 right. Wrong: 2.");
});

test("the printed keys of a worksheet are marked right, each on its own variant", async ({
  page,
  open,
}) => {
  await open("#/knight?lesson=outcomes&sheet=1&variants=2&paper=5&varied=1");
  await expect(page.locator(".solutions strong").first()).toBeVisible();
  const keys = await page.locator(".solutions td > strong").allTextContents();
  const [first, second] = [keys.slice(0, 3), keys.slice(3)].map((it) => it.join("\t"));
  await press(page, "Mark answers…");
  await page
    .locator("#open-text")
    .fill(`name\tsheet\tq1\tq2\tq3\nAna\t2\t${second}\nBo\t1\t${first}\nCy\t2\t${first}`);
  await expect(page.locator("#marks")).toContainText("6 of 9 right");
  await expect(page.locator("#marks")).toContainText("Question 3: 2 of 3 right");
});

test("pasted guesses keep their names for the teacher alone", async ({ page, open }) => {
  await open(`${LINK}&hide=1&present=1`);
  await page.locator("#class-answers summary").click();
  const sheet =
    "name,First guess,Second guess,score\nZelda,1/4,1/16,1\nYusuf,1/4,30 to 40,0\nXena,1/4,,0";
  await paste(page.locator("#class-answers textarea"), sheet);
  await press(page, "Second guess");
  await expect(page.locator("#pasted")).toHaveText(
    "Guesses added: 1. No answer on line 4. Not read: line 3.",
  );
  await expect(page).toHaveURL(/guesses=1(\/|%2F)16&/);
  await press(page, "Who said what…");
  await expect(page.locator("#open-result")).toContainText("not shown while presenting");
  const fields = await page.locator("textarea").evaluateAll((all) => all.map((it) => it.value));
  expect(page.url() + (await page.locator("#app").innerText()) + fields).not.toMatch(
    /Zelda|Yusuf|Xena/,
  );
  await page.evaluate(() => {
    location.hash = location.hash.replace("&present=1", "");
  });
  await page.reload();
  await press(page, "Who said what…");
  await expect(page.locator(".open-list .name")).toHaveText(["Zelda", "Yusuf", "Xena"]);
});
