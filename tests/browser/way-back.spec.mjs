// The browser's own Back and reload bring back a whole screen.

import { picker } from "../seeded.mjs";
import { expect, test } from "./fixture.mjs";
import { expectAnswer, press, type } from "./page.mjs";

async function example(page, id) {
  await press(page, "Examples");
  await page.locator(`[data-example=${id}]`).click();
}

/** The pause that makes the next change a new entry of the history. */
const pause = (page) => page.clock.runFor(1100);

test("what a resize cropped comes back after Back", async ({ page, open }) => {
  await page.clock.install();
  await open();
  await example(page, "maze");
  await expect(page).toHaveURL(/map=/);
  const maze = page.url();
  for (const width of ["6", "4"]) {
    await pause(page);
    await type(page, "#n-field", width);
  }
  await pause(page);
  await page.goBack();
  await expect(page.locator("#n-field")).toHaveValue("6");
  await type(page, "#n-field", "9");
  await expect(page).toHaveURL(maze);
});

test("a reload keeps a half-typed table, though the address moves on while it loads", async ({
  page,
  open,
  address,
}) => {
  await open("#/knight?k=1&matrix=1,0;0,1&x=0&ask=at&to=0,0&open=moves");
  // The new page is held back until the old one has written its last change to the address bar.
  const { promise, resolve } = deferred();
  await page.exposeFunction("wrote", resolve);
  await page.route(address, (route) => promise.then(() => route.continue()));
  const loaded = page.waitForEvent("load");
  await page.evaluate(() => {
    const typeIn = (label, value) => {
      const field = document.querySelector(`[aria-label="${label}"]`);
      field.value = value;
      field.dispatchEvent(new Event("input"));
    };
    typeIn("Name of state 0", "A");
    typeIn("Name of state 1", "B");
    typeIn("From 0 to 0", "0.4");
    location.reload();
    setInterval(() => location.hash.includes("A,B") && window.wrote(), 10);
  });
  await loaded;
  await expect(page.getByLabel("From A to A")).toHaveValue("0.4");
  await expect(page.getByLabel("Name of state 1")).toHaveValue("B");
  await expectAnswer(page, "1");
});

function deferred() {
  let resolve;
  const promise = new Promise((it) => {
    resolve = it;
  });
  return { promise, resolve };
}

for (const seed of [1, 2, 3]) {
  test(`after any edits, Undo, Back and a reload show a screen that was seen: seed ${seed}`, async ({
    page,
    open,
    settled,
  }) => {
    const pick = picker(seed * 7919);
    await page.clock.install();
    await open();
    const screen = async () => {
      await pause(page);
      await settled();
      return page.evaluate(() => {
        const fields = [...document.querySelectorAll("main input")].map((it) => it.id + it.value);
        return [location.hash, document.querySelector("#answer").dataset.value, fields].join(" ");
      });
    };
    const ifThere = async (locator, act) => (await locator.count()) > 0 && act(locator.first());
    const edits = [
      () => example(page, pick(["ruin", "roulette", "maze"])),
      () => example(page, "weather"),
      () => type(page, "#k-field", pick(["1", "4"])),
      () =>
        ifThere(page.locator("#n-field:enabled"), () =>
          type(page, "#n-field", pick(["3", "6", "9"])),
        ),
      () => ifThere(page.locator(".chain-table td input"), (it) => it.fill(pick(["0.7", "1/2"]))),
      async () => {
        await page.locator("#word-board").click();
        await page
          .getByRole("menu")
          .getByText(pick(["Rectangle", "Strip", "Add a hole"]))
          .click();
      },
    ];
    const ways = [
      () => ifThere(page.getByRole("button", { name: "Undo" }), (it) => it.click({ force: true })),
      () => page.evaluate(() => navigation.canGoBack && navigation.back().finished.then(() => {})),
      () => page.reload(),
    ];
    const seen = [await screen()];
    for (let turn = 0; turn < 24; turn++) {
      const isEdit = turn < 3 || pick([true, false]);
      await pick(isEdit ? edits : ways)();
      if (isEdit) seen.push(await screen());
      else expect(seen, `turn ${turn}`).toContain(await screen());
    }
  });
}
