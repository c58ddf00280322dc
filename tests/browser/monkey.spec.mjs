// A seeded monkey clicks, drags and types. Whenever it rests, the screen must agree with the link.

import { answer } from "../../dist/solve.mjs";
import { picker } from "../seeded.mjs";
import { expect, test } from "./fixture.mjs";

const RESTS = 6;
const ACTS_BETWEEN_RESTS = 15;
const TYPED = [
  "",
  "0",
  "1",
  "2",
  "5",
  "12",
  "33",
  "-1",
  "2.5",
  "1e9",
  "abc",
  "<b>",
  "A.B",
  "8,3,0,0",
];
const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "PageDown", " ", "Escape", "End"];
const SHARES = [0.02, 0.2, 0.35, 0.5, 0.65, 0.8, 0.98];

/** The box of one of the matches that a hand could reach, scrolled into view. */
function aim(page, selector, pick) {
  const draw = pick([...Array(997).keys()]);
  return page.evaluate(
    ([selector, draw]) => {
      const scope = document.querySelector("dialog[open]") ?? document;
      const all = [...scope.querySelectorAll(selector)].filter((it) => it.checkVisibility());
      const chosen = all[draw % all.length];
      chosen?.scrollIntoView({ block: "nearest" });
      return chosen?.getBoundingClientRect().toJSON();
    },
    [selector, draw],
  );
}

function acts(page, pick) {
  const within = (box) => [box.x + box.width * pick(SHARES), box.y + box.height * pick(SHARES)];
  const on = (selector, act) => async () => {
    const box = await aim(page, selector, pick);
    if (box) await act(box);
  };
  const click = (box) => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
  async function drag(box) {
    await page.mouse.move(...within(box));
    await page.mouse.down();
    await page.mouse.move(...within(box), { steps: 3 });
    await page.mouse.up();
  }
  async function type(box) {
    await click(box);
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.insertText(pick(TYPED));
    await page.keyboard.press("Enter");
  }
  return [
    on("button", click),
    on("main button", click),
    on("main button", click),
    on(".word, [role=menu] button", click),
    on(".word, [role=menu] button", click),
    on("[type=range]", drag),
    on("#board", drag),
    on(":is(textarea, input):not([type=range], [type=checkbox], [readonly])", type),
    () => page.keyboard.press(pick(KEYS)),
  ];
}

/** What the link's problem comes to, worked out apart from the page under test. */
async function answerTo(link, context) {
  if (!link.includes("#/lesson")) return (await answer(link)).trim();
  const fresh = await context.newPage();
  await fresh.goto(link);
  const shown = await fresh.locator("[aria-busy=false] #answer").getAttribute("data-value");
  await fresh.close();
  return shown;
}

for (const [puzzle, seed] of Object.entries({
  knight: 688,
  robots: 1726,
  chase: 2008,
  draws: 1654,
  chain: 1906,
})) {
  test(`a monkey cannot break the page, starting at the ${puzzle}`, async ({
    page,
    context,
    open,
    settled,
  }) => {
    test.slow();
    const pick = picker(seed);
    const all = acts(page, pick);
    let checked = 0;
    await open(`#/${puzzle}`);
    for (let rest = 0; rest < RESTS; rest++) {
      for (let act = 0; act < ACTS_BETWEEN_RESTS; act++) {
        await pick(all)();
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
      // Choosing the open tab again stops any playing.
      await page.evaluate(() => document.querySelector("[role=tab][aria-selected=true]")?.click());
      await settled();
      expect(await page.locator("#app").innerHTML(), page.url()).not.toMatch(/NaN|undefined/);

      const shown = await page.evaluate(() => document.querySelector("#answer")?.dataset.value);
      if (shown === undefined) {
        // The monkey hid the answer, or went off to a worksheet.
        await open(`#/${puzzle}`);
        continue;
      }
      await expect.poll(() => answerTo(page.url(), context), page.url()).toBe(shown);
      checked += 1;
    }
    expect(checked).toBeGreaterThan(0);
  });
}
