// Every built-in lesson, run by clicker: its answers, what it gives away, and whether it fits.

import { expect, test } from "./fixture.mjs";
import { press } from "./page.mjs";

/** The answer that each step asks for, in the order of the dialog. */
const ANSWERS = {
  sampleSpaces: ["11.11%", "5.56%", "18.75%", "12.50%"],
  outcomes: ["25.00%", "22", "6.25%", "64", "1.56%", "87.50%"],
  andOrNot: ["22.22%", "77.78%", "25.00%", "42.13%"],
  replacement: ["36.00%", "30.00%", "53.57%", "35.51%"],
  birthdays: ["5.86%", "38.78%", "50.73%", "97.04%"],
  twoWay: ["40.00%", "66.67%", "16.67%", "0%"],
  firstMove: ["25.00%", "12.50%", "50.00%", "12.50%", "37.50%", "15.63%"],
  conditional: ["3.13%", "18.75%", "16.67%", "32.43%", "33.04%", "80.00%"],
  bayes: ["15.52%", "33.33%", "85.71%", "62.31%"],
  fairGames: ["−0.17", "−0.50", "−2.00", "0.30"],
  linearity: ["23.12", "44.44%", "2.73", "1.103", "67.55%", "56.18%", "23.557"],
  largeNumbers: ["26.37%", "26.37%", "26.37%", "26.37%", "97", "26.37%"],
  binomial: ["50.00%", "37.50%", "24.61%", "7.96%", "29.61%", "31.25%"],
  waiting: ["30.56%", "66.51%", "66.51%", "6.00", "51.77%"],
  longRun: ["84.00%", "75.00%", "75.00%", "66.67%"],
  comingHome: ["18.75%", "20.00%", "5.00", "0.595%", "168.00"],
  ruin: ["25.00%", "100.00", "25.85%", "0.513%", "47.37%", "62.50%"],
  parity: ["0%", "5.41%", "5.41%", "75.13%", "13.17%", "19.75%", "37.50%"],
  strategy: ["A wins", "B wins", "B wins", "31.25%", "A wins", "25.00%", "15.63%"],
  proof: ["B wins", "B wins", "B wins", "A wins", "B wins", "8.25%", "77.03%"],
};

/** Runs in the page: the words of all that is drawn, but for scales and for the sliders' own values. */
function wordsShown() {
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const found = [...document.querySelectorAll("main [placeholder]")].map((it) => it.placeholder);
  while (texts.nextNode())
    if (!texts.currentNode.parentElement.closest(".axis, .legend, .modes"))
      found.push(texts.currentNode.data);
  return found.join(" ");
}

const amountOf = (answer) =>
  Number.parseFloat(answer.replace("−", "")) / (answer.endsWith("%") ? 100 : 1);

/** The numbers that are one of the answers, to their last digit. A small whole number may be anything. */
function telling(words, answers) {
  const numbers = [...words.matchAll(/(\d+)(?:\.(\d+)|\/(\d+))?(%?)/g)].filter(
    ([written, whole, decimals = "", below, percent]) => {
      const unit = percent ? 0.01 : 1;
      const value = below ? whole / below : Number(`${whole}.${decimals}`) * unit;
      const slack = below ? 1e-4 : 0.501 * 10 ** -decimals.length * unit;
      const isCount = (it) =>
        it > 20 && [whole, below].includes(String(it)) && !decimals && !percent;
      const isNear = (it) => it > 0 && /[/%]|\.\d\d/.test(written) && Math.abs(it - value) <= slack;
      return answers.map(amountOf).some((it) => isCount(it) || isNear(it));
    },
  );
  return [...new Set(numbers.map(([written]) => written))];
}

/** Other quantities that happen to equal an answer, by lesson and step. */
const BY_CHANCE = {
  // One of the many numbers in a working or a key.
  "sampleSpaces 3": ["2/16"],
  "outcomes 4": ["1/64"],
  "firstMove 1": ["38%", "50%"],
  "firstMove 3": ["50%"],
  "strategy 6": ["1/4"],
  // The chance of heads or of red, which is the rule.
  "binomial 1": ["1/2"],
  "ruin 5": ["9/19"],
  "ruin 3": ["9/19"],
  "ruin 4": ["9/19"],
};

for (const [index, [lesson, answers]] of Object.entries(ANSWERS).entries()) {
  test(`a clicker walks “${lesson}” to its end, and no stage gives an answer away`, async ({
    page,
    open,
  }) => {
    await open();
    await press(page, "Lessons");
    await page.getByRole("button", { name: "Start" }).nth(index).click();
    let isHandsOn = false;
    for (const [step, answer] of answers.entries()) {
      const keepsBack = async (first) => {
        await atRest(page);
        const toCome = answers.slice(first).filter((it) => !answers.slice(0, first).includes(it));
        const told = telling(await page.evaluate(wordsShown), toCome);
        const spoilers = told.filter((it) => !BY_CHANCE[`${lesson} ${step + 1}`]?.includes(it));
        const stage = await page.locator("main").getAttribute("data-hide");
        expect.soft(spoilers, `${lesson} ${step + 1}, stage ${stage}`).toEqual([]);
      };
      await expect(page.locator(".lesson")).toContainText(`Step ${step + 1} of ${answers.length}`);
      await expect(page.locator("#answer")).toHaveText("?");
      await expect(page.locator("#prompt")).toHaveText(/^[^{}…]+$/);
      await expect(page.getByRole("button", { name: /^(Add guess|A wins)$/ })).toBeEnabled();
      const hasHints = (await page.locator("#reveal").textContent()).includes("hint");
      for (let stage = 0; stage < (hasHints ? 3 : 1); stage++) {
        await keepsBack(step);
        isHandsOn ||= await page.locator(".cell input, #experiment button").first().isVisible();
        await page.keyboard.press("PageDown");
      }
      await expect(page.locator("#answer")).toHaveText(answer);
      await expect(page.locator("#takeaway")).toHaveText(/^[^{}…]+$/);
      await expect(page.locator("#predict h2")).toHaveText(`Answer: ${answer}`);
      await keepsBack(step + 1);
      await page.keyboard.press("PageDown");
    }
    expect(isHandsOn).toBe(true);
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
  [...document.querySelectorAll("html, .ask, .cards, #prompt, .desk")]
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
