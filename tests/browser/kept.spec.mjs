// What outlasts a reload, Back, or the end of a visit.

import { expectInLink, OPEN_FIELD } from "./chase-board.mjs";
import { expect, FILE_URL, test } from "./fixture.mjs";
import { expectAnswer, middleOf, press, type } from "./page.mjs";

const tab = (page, name) => page.getByRole("tab", { name }).click();
const ONE_WALL = "A...-....-.X..-...B";

test("every tab's state survives a reload on another tab, from a file too", async ({
  page,
  open,
}) => {
  await open(`#/chase?board=${OPEN_FIELD}&mode=edit`, FILE_URL);
  await page.mouse.click(...(await middleOf(page, 4, 1, 1)));
  await tab(page, "Knight");
  await type(page, "#k-field", "1");
  await tab(page, "Robots");
  await page.reload();
  await expectAnswer(page, "23.120740");
  await tab(page, "Knight");
  await expectAnswer(page, "0.5");
  await tab(page, "Chase");
  await expectInLink(page, "board", ONE_WALL);
  await press(page, "Undo");
  await expectInLink(page, "board", OPEN_FIELD);
});

test("a change that the address bar has not caught up with survives Back and a reload", async ({
  page,
  open,
}) => {
  await open("#/robots?n=8&k=10");
  const quickly = (then) =>
    page.evaluate((then) => {
      const slider = document.querySelector("#k");
      for (const by of [1, 1]) {
        slider.valueAsNumber += by;
        slider.dispatchEvent(new Event("input"));
      }
      if (then === "reload") location.reload();
      else document.querySelector("[role=tab]").click();
    }, then);
  await quickly("leave");
  await expect(page).toHaveURL(/knight/);
  await page.goBack();
  await expect(page.locator("#k-field")).toHaveValue("12");
  await Promise.all([page.waitForEvent("load"), quickly("reload")]);
  await expect(page.locator("#k-field")).toHaveValue("14");
});

test("cropped walls survive a reload, and the slider's drags are undone singly", async ({
  page,
  open,
  drag,
  settled,
}) => {
  const board = "A...X-..X..-....X-.....-....B";
  await open(`#/chase?board=${board}&mode=play&side=both&moves=ru`);
  await drag("#n", 4);
  await drag("#n", 3);
  await page.reload();
  await settled();
  await drag("#n", 5);
  await expectInLink(page, "board", board);
  for (const size of ["3", "4", "5"]) {
    await press(page, "Undo");
    await expect(page.locator("#n")).toHaveValue(size);
  }
  await expectInLink(page, "moves", "ru");
});

test("what was typed into Open… survives a reload", async ({ page, open }) => {
  await open();
  await press(page, "Open…");
  await page.locator("#open-text").fill("8,3,0,0");
  await page.reload();
  await press(page, "Open…");
  await expect(page.locator(".open-list [data-value]")).toHaveAttribute("data-value", "0.125");
});

test("the language and the theme are remembered, and a link still wins", async ({
  page,
  context,
  open,
  address,
}) => {
  await open();
  await press(page, "Settings");
  await press(page, "Dark");
  await press(page, "Română");
  const visit = await context.newPage();
  for (const [link, looks] of [
    ["#/robots", "[lang=ro][data-theme=dark]"],
    ["#/robots?lang=pt&theme=light", "[lang=pt][data-theme=light]"],
    ["#/knight", "[lang=ro][data-theme=dark]"],
  ]) {
    await visit.goto(address + link);
    await visit.reload();
    await expect(visit.locator(`html${looks} #answer`)).toBeVisible();
  }
});

test("damaged storage counts as none", async ({ page, open }) => {
  await page.addInitScript(() => {
    if (location.protocol !== "http:") return;
    sessionStorage.setItem("boardwalk-session-1", '{"tabs":{"knight":{"link":"#/knight?n=0"}}}');
    localStorage.setItem("boardwalk-settings", "#/?ownLang=xx");
  });
  await open();
  await expectAnswer(page, "0.2890625");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
