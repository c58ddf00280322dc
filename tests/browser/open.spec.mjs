import { readFileSync } from "node:fs";
import { expectAccessible } from "./axe.mjs";
import { expect, FILE_URL, test } from "./fixture.mjs";
import { openTool, save } from "./page.mjs";

const box = (page) => page.locator("#open-text");
const result = (page) => page.locator("#open-result");
const button = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true });

async function type(page, text) {
  if (!(await box(page).isVisible())) await openTool(page, "open");
  await box(page).fill(text);
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await expect(result(page)).toHaveAttribute("aria-busy", "false");
}

async function choose(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Choose a file…").click();
  await (await chooser).setFiles({ name: "class.csv", mimeType: "text/csv", buffer });
}

function expectAnswers(page, expected) {
  const cells = page.locator(".open-list [data-value]");
  const values = () => cells.evaluateAll((all) => all.map((cell) => cell.dataset.value));
  return expect.poll(values).toEqual(expected);
}

test("lists each problem with its answer, one click from its picture", async ({ page, open }) => {
  await open("#/robots", FILE_URL);
  await type(page, "Homework 3\n8,3,0,0\nn = 5, k = 2, row = 0, column = 1");
  await expect(result(page)).toContainText("2 knight problems");
  await expect(result(page)).toContainText("“Homework 3” is taken as a title");
  await expectAnswers(page, ["0.125", "0.25"]);

  await button(page, "Show the problem on line 3").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.locator("#answer")).toHaveAttribute("data-value", "0.25");
  await expect(page).toHaveURL(/#\/knight\?n=5&k=2&x=1&y=4/);

  await openTool(page, "open");
  await expectAnswers(page, ["0.125", "0.25"]);
});

test("asks which puzzle is meant when two fit", async ({ page, open }) => {
  await open();
  await type(page, "8\n3\n0\n0");
  await expect(result(page)).toContainText("Which is it?");
  await expectAnswers(page, []);
  await button(page, "1 knight problem").click();
  await expectAnswers(page, ["0.125"]);
  await button(page, "Robots").click();
  await expect(result(page)).toContainText("4 robot problems");
});

test("the answer to “Which is it?” holds for that text alone, and “Read as” until it is changed", async ({
  page,
  open,
}) => {
  await open();
  await type(page, "8\n3\n0\n0");
  await button(page, "1 knight problem").click();
  await type(page, "A.B");
  await expectAnswers(page, ["B"]);
  await type(page, "8,3,0,0\n8,10\nA.B");
  await expect(page.getByRole("alert")).toContainText(/^Line 2: .*A file holds one puzzle/);
  await button(page, "Robots").click();
  await type(page, "8\n3\n0\n1");
  await expect(result(page)).toContainText("4 robot problems");
});

test("a fault names its line, gives no answers and can be mended", async ({ page, open }) => {
  await open();
  await type(page, "8,3,0,0\n8,1,8,8");
  await expect(page.getByRole("alert")).toHaveText(/^Line 2: .* squares run from 0 to 7/);
  await expectAnswers(page, []);
  await button(page, "Go to line 2").click();
  await page.keyboard.type("8,1,7,7");
  await expectAnswers(page, ["0.125", "0.25"]);

  await type(page, "<img/src=x>");
  await expect(page.getByRole("alert")).toContainText("<img/src");
});

test("a chosen file is decoded into the box, or refused", async ({ page, open }) => {
  await open();
  await openTool(page, "open");
  await choose(page, Buffer.from("\ufeffk\tn\r\n10\t8\r\n", "utf16le"));
  await expectAnswers(page, ["23.120740"]);
  await expect(box(page)).toHaveValue("k\tn\n10\t8\n");

  const refusals = { empty: Buffer.alloc(0), binary: Buffer.alloc(9), "16 MB": Buffer.alloc(17e6) };
  for (const [cause, buffer] of Object.entries(refusals)) {
    await choose(page, buffer);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("a file can be dropped, and text pasted, with the dialog closed", async ({ page, open }) => {
  await open("#/robots");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["AB\n\nA.B\n\nA#B"], "boards.txt"));
    return transfer;
  });
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expectAnswers(page, ["A", "B", "none"]);

  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("8,10"));
  await page.keyboard.press("ControlOrMeta+V");
  await expectAnswers(page, ["23.120740"]);
});

test("a long file comes in pages, and a slow problem holds up no other", async ({ page, open }) => {
  await open();
  await openTool(page, "open");
  await choose(page, Buffer.from(`512,100000,0,0\n${"8,3,0,0\n".repeat(50_000)}`));
  await expect(result(page)).toContainText("1–20 of 50,001");
  await expect(page.locator(".open-list [data-value='0.125']")).toHaveCount(19);
  await button(page, "Next").click();
  await expectAnswers(page, Array(20).fill("0.125"));
  await expect(button(page, "Show the problem on line 40")).toBeVisible();
});

test("answers stay hidden while the class predicts", async ({ page, open }) => {
  await open("#/knight?hide=1");
  await type(page, "8,3,0,0");
  await expect(page.locator(".open-list tbody")).toContainText("?");
  await expectAnswers(page, []);
});

for (const link of ["#/knight?n=6&k=4&x=1&y=2", "#/robots?n=5&k=7", "#/chase?board=.XA.-B..X"]) {
  test(`${link} is saved as text that opens again`, async ({ page, open }) => {
    await open(link);
    await openTool(page, "open");
    const download = page.waitForEvent("download");
    await page.locator("#open-save").click();
    const saved = readFileSync(await (await download).path());

    await open();
    await openTool(page, "open");
    await choose(page, saved);
    await button(page, "Show the problem on line 1").click();
    await expect.poll(() => page.url()).toContain(link);
  });
}

test("is accessible, and fits a phone", async ({ page, open }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await open();
  for (const text of ["8,10000,0,0", "A.#\n..B", "8\n3\n0\n0", "8,1,8,8"]) {
    await type(page, text);
    await expectAccessible(page, text);
    const overflow = await page
      .getByRole("dialog")
      .evaluate((it) => it.scrollWidth - it.clientWidth);
    expect(overflow).toBe(0);
  }
});

test("a class's answers are marked, summed up and saved", async ({ page, open }) => {
  await open();
  const rows = ["@Ana,3,2,0,0,1/16", "<i>Bo</i>,3,2,0,0,4/22", "Cy,3,2,0,0,6%", "Di,8,3,0,0,"];
  await type(page, ["student,n,k,x,y,answer", ...rows].join("\n"));
  await expect(page.locator("td.mark")).toHaveText([
    /right/,
    /wrong.*not equally likely/s,
    /too coarse/,
    /blank/,
  ]);
  await expect(page.locator(".open-list .name")).toHaveText(["@Ana", "<i>Bo</i>", "Cy", "Di"]);
  await expect(page.locator("#marks")).toContainText("1 of 4 right");
  await expect(result(page)).not.toContainText("ignored");
  await expectAccessible(page);
  expect(readFileSync(await save(page, "Save as CSV"), "utf8")).toContain(`"'@Ana",3,2`);
  await page.getByRole("link", { name: "Equally likely outcomes" }).click();
  await expect(page.locator(".lesson h2")).toContainText("Equally likely outcomes");
});
