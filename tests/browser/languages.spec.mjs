import { readFileSync } from "node:fs";
import { languageNames } from "../../www/text/index.ts";
import { languages } from "../languages.mjs";
import { expect, test } from "./fixture.mjs";
import { expectAnswer, press } from "./page.mjs";

/** What a reader of each language should see, written out here apart from the catalogues. */
const EXPECTED = {
  pt: {
    locale: "pt-BR",
    tab: "Cavalo",
    prompt: "Um aluno diz: “4 das 22 histórias sobrevivem",
    takeaway: "Vale 1/16.",
  },
  vi: {
    locale: "vi-VN",
    tab: "Mã",
    prompt: "Một bạn nói: “4 trong 22 diễn biến",
    takeaway: "Là 1/16.",
  },
  ro: {
    locale: "ro-MD",
    tab: "Calul",
    prompt: "Un elev spune: „Calul rămâne în 4 povești din 22",
    takeaway: "Este 1/16.",
  },
};

const SCREENS = [
  "knight?open=why,chart,tree,experiment&runs=100",
  "knight?view=survivors&present=1",
  "knight?hide=1",
  "robots?open=why,chart,experiment&runs=100",
  "robots?present=1",
  ...["replay", "play", "edit", "chance", "shortcut"].map((mode) => `chase?mode=${mode}`),
  "lesson?lesson=conditional&step=4",
];

const expectLanguage = (page, id) => expect(page.locator("html")).toHaveAttribute("lang", id);

async function gridAsCsv(page, { share }) {
  await press(page, share.title);
  const download = page.waitForEvent("download");
  await press(page, share.tables.grid);
  return readFileSync(await (await download).path(), "utf8");
}

for (const [id, expected] of Object.entries(EXPECTED)) {
  const words = languages[id];

  test.describe(`a browser set to ${expected.locale}`, () => {
    test.use({ locale: expected.locale });

    test("gets its language, unless the link names another", async ({ page, open }) => {
      await open();
      await expectLanguage(page, id);
      await expect(page.getByRole("tab", { name: expected.tab })).toBeVisible();
      await open("#/knight?lang=en");
      await expectLanguage(page, "en");
      await expect(page.locator("#answer")).toHaveText("28.91%");
    });
  });

  test(`Settings switches to ${id}, and the link keeps it`, async ({ page, open }) => {
    await open("#/knight?k=3");
    await press(page, "Settings");
    await page.getByText(languageNames[id], { exact: true }).click();
    await expectLanguage(page, id);
    await expect(page).toHaveURL(new RegExp(`lang=${id}`));
    await expect(page.locator("#answer")).toHaveText("28,91%");
    await expect(page.locator("#board .values")).toContainText("62%");
    await page.reload();
    await expect(page.getByRole("tab", { name: expected.tab })).toBeVisible();
  });

  test(`a bad link in ${id} is refused in that language`, async ({ page, open }) => {
    await open(`#/knight?n=abc&lang=${id}`);
    await expect(page.getByRole("alert")).toContainText(words.shell.badLink(""));
  });

  test(`a lesson step in ${id} quotes its facts, and takes a decimal comma`, async ({
    page,
    open,
  }) => {
    await open(`#/lesson?lesson=outcomes&step=3&lang=${id}`);
    await expect(page.locator("#prompt")).toContainText(expected.prompt);
    await page.getByRole("textbox", { name: words.predict.guess }).fill("0,0625");
    await press(page, words.predict.check);
    await expect(page.locator("#predict")).toContainText("✓ 0,0625");
    await press(page, words.predict.show);
    await expect(page.locator("#takeaway")).toContainText(expected.takeaway);
  });

  test(`${id} leaves the hook as it is, and writes CSV for its own spreadsheets`, async ({
    page,
    open,
  }) => {
    await open("#/knight?n=8&k=3&x=0&y=0");
    const inEnglish = await gridAsCsv(page, languages.en);
    await open(`#/knight?n=8&k=3&x=0&y=0&lang=${id}`);
    await expectAnswer(page, "0.125");
    expect(inEnglish).toContain("\r\n0,0,0.125\r\n");
    expect(await gridAsCsv(page, words)).toBe(inEnglish.replaceAll(",", ";").replaceAll(".", ","));
  });
}

test.describe("a browser set to a language that the page lacks", () => {
  test.use({ locale: "de-DE" });

  test("gets English, with English numbers", async ({ page, open }) => {
    await open();
    await expectLanguage(page, "en");
    await expect(page.locator("#answer")).toHaveText("28.91%");
  });
});

for (const id of Object.keys(languages)) {
  test(`in ${id}, a phone does not scroll sideways`, async ({ page, go }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    for (const screen of SCREENS) {
      await go(`#/${screen}&lang=${id}`);
      await expectLanguage(page, id);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), screen).toBe(360);
    }
  });

  test(`in ${id}, a projector shows the board, the sliders and the answer`, async ({
    page,
    go,
  }) => {
    await page.setViewportSize({ width: 1024, height: 768 });
    for (const screen of SCREENS) {
      await go(`#/${screen}&lang=${id}`);
      await expectLanguage(page, id);
      const sliders = await page.getByRole("slider").all();
      for (const part of [page.locator("#board"), page.locator("#answer"), ...sliders])
        await expect(part, screen).toBeInViewport({ ratio: 0.99 });
    }
  });
}
