// Every built-in lesson, run by clicker: its answers, what it gives away, and whether it fits.

import { expect, test } from "./fixture.mjs";
import { press } from "./page.mjs";

/** The answer that each step asks for, in the order of the dialog. */
const ANSWERS = {
  outcomes: ["25.00%", "22", "6.25%", "64", "1.56%"],
  firstMove: ["25.00%", "12.50%", "50.00%", "12.50%", "37.50%"],
  conditional: ["3.13%", "18.75%", "16.67%", "32.43%", "33.04%"],
  largeNumbers: ["28.91%", "28.91%", "28.91%", "28.91%", "96", "28.91%"],
  linearity: ["23.12", "44.44%", "2.73", "1.103", "67.55%", "56.18%", "23.557"],
  parity: ["0%", "5.41%", "5.41%", "75.13%", "13.17%", "19.75%"],
  strategy: ["A wins", "B wins", "B wins", "31.25%", "A wins", "25.00%"],
  proof: ["B wins", "B wins", "B wins", "A wins", "B wins", "8.25%"],
  binomial: ["50.00%", "37.50%", "24.61%", "7.96%", "29.61%"],
  waiting: ["30.56%", "66.51%", "66.51%", "6.00", "4"],
  ruin: ["25.00%", "100.00", "25.85%", "0.513%", "47.37%"],
  comingHome: ["18.75%", "20.00%", "5.00", "0.595%", "168.00"],
};

/** Runs in the page: the numbers that can be seen, each with half a unit of its last digit. */
function numbersShown() {
  const parts = [...document.querySelectorAll(".answer, .caption, .card, #board")];
  const words = parts.flatMap((part) => {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    const found = [];
    while (texts.nextNode())
      if (!texts.currentNode.parentElement.closest(".axis, .legend, .branches"))
        found.push(texts.currentNode.data);
    return found;
  });
  return [...words.join(" ").matchAll(/(\d+)(?:\.(\d+)|\/(\d+))?(%?)/g)].map(
    ([written, whole, decimals = "", below, percent]) => {
      const unit = percent ? 0.01 : 1;
      const value = below ? whole / below : Number(`${whole}.${decimals}`) * unit;
      return { written, value, slack: below ? 1e-4 : 0.501 * 10 ** -decimals.length * unit };
    },
  );
}

const amountOf = (answer) => Number.parseFloat(answer) / (answer.endsWith("%") ? 100 : 1);

/** Other quantities that happen to equal a later answer, by lesson and step. */
const BY_CHANCE = {
  // The chances of surviving one move, which are eighths too.
  "firstMove 1": ["38%", "50%"],
  // The chance of red, which is the rule.
  "ruin 3": ["9/19"],
  "ruin 4": ["9/19"],
};

for (const [index, [lesson, answers]] of Object.entries(ANSWERS).entries()) {
  test(`a clicker walks “${lesson}” to its end, and no step gives away a later one`, async ({
    page,
    open,
  }) => {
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

      await atRest(page);
      const told = answers.slice(0, step + 1);
      const toCome = answers.slice(step + 1).filter((it) => !told.includes(it) && /\./.test(it));
      const spoilers = (await page.evaluate(numbersShown)).filter(
        ({ written, value, slack }) =>
          /[./%]/.test(written) &&
          !BY_CHANCE[`${lesson} ${step + 1}`]?.includes(written) &&
          toCome.some((later) => Math.abs(amountOf(later) - value) <= slack),
      );
      expect
        .soft(
          spoilers.map(({ written }) => written),
          `step ${step + 1}`,
        )
        .toEqual([]);
      await page.keyboard.press("PageDown");
    }
    await press(page, "Finish");
    await expect(page.locator(".lesson")).toHaveCount(0);
  });
}

/** Waits until the extras are in too: nothing is pending, and the page has stopped changing. */
const atRest = (page) =>
  page.evaluate(async () => {
    const main = () => document.querySelector("main");
    for (let [still, last] = [0, ""]; still < 4; last = main().innerHTML) {
      await new Promise(requestAnimationFrame);
      const isPending = document.querySelector("main[aria-busy=true], progress, .why:not(:has(p))");
      still = isPending || last !== main().innerHTML ? 0 : still + 1;
    }
  });

/** Runs in the page: the parts that would have to be scrolled, and by how many pixels. */
const cutOff = () =>
  [...document.querySelectorAll("html, .ask, .cards, #prompt")]
    .map((it) => [it.id || it.className || "page", it.scrollHeight - it.clientHeight])
    .filter(([, hidden]) => hidden > 1)
    .join(" ");

/** Runs in the page: the parts of a working that have had to make way. */
const leftOut = () =>
  [...document.querySelectorAll(".formula, .branches, #fault, #chase-sum table, #lasting")]
    .filter((it) => !it.checkVisibility())
    .map((it) => it.id || it.className || it.tagName)
    .join(" ");

for (const lang of ["en", "pt", "vi", "ro"])
  test(`in ${lang}, every stage of every step fits a small projector`, async ({ page, go }) => {
    test.slow();
    await page.setViewportSize({ width: 1024, height: 768 });
    const faults = [];
    for (const [lesson, { length }] of Object.entries(ANSWERS)) {
      await go(`#/lesson?lesson=${lesson}&present=1&lang=${lang}`);
      for (let step = 1, hide = "1"; step <= length; step += hide === "4") {
        await atRest(page);
        const look = `[document.querySelector("main").dataset.hide, (${cutOff})() + (${leftOut})()]`;
        const [stage, cut] = await page.evaluate(look);
        hide = stage;
        if (cut) faults.push(`${lesson} ${step}, stage ${hide}: ${cut}`);
        await page.keyboard.press("PageDown");
      }
    }
    expect(faults).toEqual([]);
  });

test("with a class's guesses on the line, the reveal still fits", async ({ page, open }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const step = "n=8&k=3&x=1&y=1&pin=1,1&open=why&lesson=conditional&step=4";
  await open(`#/knight?${step}&present=1&lang=pt&hide=4&guesses=1/4;30%25;1/2;1/3`);
  await atRest(page);
  await expect(page.locator("#class-mean")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(cutOff)).toBe("");
});
