// A teacher and several students, each in a browser of their own, on a server that the test starts.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startClass } from "../../tools/bench/class-client.mjs";
import { openTab, press, save, type } from "./page.mjs";

// A line that is cut makes the browser complain, so here only the page's own errors fail a test.
const test = base.extend({
  room: async ({ browser, page }, use) => {
    const [home, errors, phones] = [mkdtempSync(join(tmpdir(), "boardwalk-")), [], []];
    page.on("pageerror", (error) => errors.push(error.stack));
    let server = await startClass(home);
    await use({
      key: server.teacher.searchParams.get("key"),
      async teach(link = "") {
        await page.goto(server.teacher + link);
        await expect(page.locator("#join")).toBeVisible();
      },
      async student(locale = "en-GB") {
        const phone = await browser.newContext({
          viewport: { width: 390, height: 664 },
          hasTouch: true,
          locale,
        });
        phones.push(phone.on("weberror", (event) => errors.push(event.error().stack)));
        phone.setDefaultTimeout(30_000);
        const own = await phone.newPage();
        await own.goto(await page.locator("a#join").getAttribute("href"));
        return own;
      },
      kill: () => server.kill(),
      async restart() {
        server = await startClass(home, `--port=${server.teacher.port}`);
      },
    });
    for (const phone of phones) await phone.close();
    await server.kill();
    rmSync(home, { recursive: true });
    expect(errors).toEqual([]);
  },
});
test.describe.configure({ timeout: 180_000 });

const expectAnswers = (page, count) =>
  expect(page.locator("#class")).toHaveAttribute("data-answers", String(count));

test("students guess at once, are asked again, and see the answer only when it is revealed", async ({
  page,
  room,
}) => {
  await room.teach();
  await expect(page.locator("#join-qr")).toBeVisible();
  await expect(page.locator("#no-students")).toContainText("firewall");
  const [ana, bo] = [await room.student(), await room.student("pt-BR")];
  await expect(ana.locator("#guess")).toBeInViewport();
  await ana.locator("#own-name summary").click();
  await type(ana, "#name", "=<b>Ana</b>");
  await type(ana, "#guess", "71.1%");
  await type(bo, "#guess", "0,5");
  await expect(bo.locator("#sent")).toHaveText("Recebido: 0,5.");
  await expectAnswers(page, 2);
  await expect(page.locator("main")).not.toContainText(/71\.1|Ana/);
  await press(page, "Guesses");
  await expect(page.locator("#class-guesses .marker")).toHaveCount(2);
  await expect(page.locator("#class-guesses .truth")).toHaveCount(0);
  await press(page, "Ask again");
  await expectAnswers(page, 0);
  await expect(ana.locator("#sent")).toContainText("asked again");
  await type(ana, "#guess", "0.29");
  await expectAnswers(page, 1);
  await ana.keyboard.press("Tab");
  await ana.keyboard.press("h");
  await ana.evaluate(() => location.assign("#/knight?n=8&k=3&x=1&y=1&hide=4"));
  await expect(ana).toHaveURL(/hide=1/);
  await expect(ana.locator("#answer")).toHaveText("?");
  await press(page, "Show answer");
  await press(page, "Guesses");
  await expect(page.locator("#class-guesses h2")).toHaveText(["Before", "After"]);
  await expect(ana.locator("#answer")).toHaveText("28.91%");
  await expect(ana.locator("#sent")).toContainText("✓ Right.");
  for (const each of [page, ana])
    expect((await new AxeBuilder({ page: each }).analyze()).violations).toEqual([]);

  await press(page, "Class");
  await expect(page.locator("#students")).not.toContainText("Ana");
  const results = readFileSync(await save(page, "Save as CSV"), "utf8").split("\r\n");
  expect(
    results
      .filter((it) => it.includes(`"'=<b>Ana</b>"`))
      .map((it) => it.replace(/.*moves\?",/, "")),
  ).toEqual([
    '"Guess","71.1%","28.91%","wrong","As if the opposite event were asked for."',
    '"Second guess","0.29","28.91%","right",""',
  ]);
  await press(page, "Close");
  await press(page, "Share");
  const copy = readFileSync(await save(page, "Save offline copy"), "utf8");
  expect(copy + page.url() + (await page.content())).not.toContain(room.key);
  expect(copy.split("</head>")[0]).not.toMatch(/connect-src|boardwalk-class/);
  await expect(page.locator("#share-link")).toHaveValue(/\/board#\/knight/);
});

test("they follow a lesson in their own language, explore, and are called back", async ({
  page,
  room,
}) => {
  await room.teach("#/lesson?lesson=strategy");
  const ana = await room.student("ro");
  await expect(ana.locator("#prompt")).toContainText("Numără");
  await ana.locator("#predict .row button").first().click();
  await expectAnswers(page, 1);
  await press(page, "Guesses");
  await expect(page.locator(".votes b")).toHaveText(["1", "0"]);
  await press(page, "Skip to the next step");
  await expect(ana).toHaveURL(/step=2/);
  await expectAnswers(page, 0);
  await press(page, "Class");
  await page.getByLabel("Let students explore").check();
  await press(page, "Close");
  await ana.getByRole("tab").first().click();
  await expect(ana.locator("main")).toHaveAttribute("data-puzzle", "knight");
  await press(page, "Call them back");
  await expect(ana.locator("main")).toHaveAttribute("data-puzzle", "chase");
  await room.teach();
  await expect(page.locator(".lesson")).toContainText("Step 2");
});

test("rolls and runs are pooled, and a class's wrong cells are counted", async ({ page, room }) => {
  await room.teach("#/draws?bag=H,T&k=1&ask=last=H");
  const [ana, bo] = [await room.student(), await room.student()];
  await press(page, "Rolls and runs");
  for (const tap of ["It happened", "It happened", "It did not"]) await press(ana, tap);
  await expect(page.locator("#pooled")).toHaveAttribute("data-value", String(2 / 3));
  await bo.locator("#own-runs").getByRole("button", { name: "+100" }).click();
  await expect(page.locator("#pooled")).toHaveAttribute("data-runs", "103");
  expect((await page.locator("#board .whiskers").getAttribute("d")).match(/M/g)).toHaveLength(2);
  await expect(page.locator("#board .truth")).toHaveCount(0);
  await openTab(bo, "experiment");
  await press(bo, "Use real ones");
  await bo.locator("#faces button").first().click();
  await expect(page.locator("#pooled")).toHaveAttribute("data-runs", "104");

  await page.evaluate(() =>
    location.assign("#/draws?bag=r:3,b:2&back=0&k=2&ask=count(r)=2&fill=tree"),
  );
  for (const student of [ana, bo]) await type(student, "[data-cell='1']", "3/5");
  await type(ana, "[data-cell='0']", "3/5");
  await press(page, "Mistakes");
  await expect(page.locator(".tally b")).toContainText(["✓", "✗ 2"]);
  await expect(page.locator("#class-slips")).toContainText("2× As if each one were put back.");
  const again = await ana.context().newPage();
  await again.goto(ana.url());
  await expect(again.locator("[data-cell='1']")).toHaveValue("3/5");
  await press(page, "Class");
  expect(readFileSync(await save(page, "Save as CSV"), "utf8")).toMatch(
    /"0.66666667".*Runs: 3.*Right so far: 1 of 11/s,
  );
});

test("nothing is lost to a dropped line, a reload or a restart, and the teacher decides who stays", async ({
  page,
  room,
}) => {
  await room.teach("#/robots?n=3&k=1");
  const [ana, bo] = [await room.student(), await room.student()];
  await type(ana, "#guess", "3");
  await expect(ana.locator("#sent")).toHaveText("Received: 3.");
  await expect(bo.locator("#guess")).toBeVisible();
  await bo.context().setOffline(true);
  await type(bo, "#guess", "2");
  await expect(bo.locator("#sent")).toHaveText("Sending 2…");
  await room.kill();
  await expect(page.locator("#class")).toContainText("Start it again");
  await bo.context().setOffline(false);
  await room.restart();
  await expectAnswers(page, 2);
  await expect(bo.locator("#sent")).toHaveText("Received: 2.");
  await ana.reload();
  await expect(ana.locator("#sent")).toHaveText("Received: 3.");
  await press(page, "Class");
  await page.getByRole("button", { name: "Remove: Guess" }).first().click();
  await expectAnswers(page, 1);
  await page.getByRole("button", { name: "Bring back: Guess" }).click();
  await expectAnswers(page, 2);
  await page.getByLabel("Close the room").check();
  await page.getByRole("button", { name: "Remove", exact: true }).first().click();
  await expectAnswers(page, 1);
  await expect((await room.student()).locator("#predict")).toContainText("closed to newcomers");
});
