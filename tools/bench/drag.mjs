// How closely the screen follows a slider that moves by one value every animation frame.

import { range } from "d3-array";
import { open } from "./page.mjs";
import { heading, milliseconds, percentile, row } from "./table.mjs";

/**
 * Runs in the page. Gives, for each frame, how many values the screen is behind, and how long the
 * frame took. What the screen shows is read from its words.
 * @param {{slider: string, values: number[], pattern: string}} drag
 */
export async function dragThrough({ slider, values, pattern }) {
  const input = /** @type {HTMLInputElement} */ (document.querySelector(slider));
  const afterPaint = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      requestAnimationFrame(() => port2.postMessage(0));
    });
  const shown = () => {
    const [question, caption] = ["#question", ".caption"].map(
      (part) => document.querySelector(part)?.textContent,
    );
    const label = document.querySelector("#board svg")?.getAttribute("aria-label");
    return Number(new RegExp(pattern).exec(`${question} ${caption} ${label}`)?.[1]);
  };
  /** @type {[number[], number[]]} */
  const [lags, times] = [[], []];
  await afterPaint();
  for (const [index, value] of values.entries()) {
    const start = performance.now();
    input.value = String(value);
    input.dispatchEvent(new Event("input"));
    await afterPaint();
    times.push(performance.now() - start);
    lags.push(index - values.lastIndexOf(shown(), index));
  }
  return { lags, times };
}

/** @type {(first: number, last: number) => number[]} */
export const thereAndBack = (first, last) => [...range(first, last), ...range(last, first - 1, -1)];

const STEPS = { slider: "#k", values: thereAndBack(0, 100), pattern: "(?:after|at most) (\\d+)" };
const SIZES = {
  slider: "#n",
  values: [0, 1].flatMap(() => thereAndBack(1, 32)),
  pattern: "(\\d+)\\s×",
};
const CHASE_SIZES = { ...SIZES, values: SIZES.values.filter((n) => n > 1) };
const TURNS = { slider: "#k", values: thereAndBack(1, 60), pattern: "[Tt]urn (\\d+)" };
const EVERY_CARD = "open=why,chart,tree,experiment,display&runs=100&seed=1";

const WALKS = [
  ...["survival", "position", "survivors"].map((view) => [
    `Knight, ${view}`,
    `knight?view=${view}`,
  ]),
  ["Knight, every card open", `knight?${EVERY_CARD}`],
  ["Knight, a crowd", "knight?herd=1&seed=1"],
  ["Robots, a crowd", "robots?herd=1&seed=1"],
  ...["empty", "occupied", "crowd", "follow"].map((view) => [
    `Robots, ${view}`,
    `robots?view=${view}`,
  ]),
  ["Robots, every card open", `robots?${EVERY_CARD}`],
];

const DIE = "moves=1,0,1;2,0,1;3,0,1;4,0,1;5,0,1;6,0,1";
const OTHER_RULES = [
  ["King, wrapping, resting", "knight?piece=king&edge=wrap&rest=1/3&ask=at&to=0,0"],
  ["Queen", "knight?piece=queen&ask=at&to=0,0"],
  [
    "48 jumps",
    `knight?moves=${range(48)
      .map((at) => [(at % 7) - 3, Math.floor(at / 7) - 3, at + 1])
      .join(";")}&ask=time`,
  ],
  ["Lazy robots", "robots?rest=1/2"],
  ["Robots that slide", "robots?piece=queen"],
];

const DRAGS = [
  { name: "Strip of 32", link: `knight?n=32&h=1&${DIE}&edge=wrap&view=position&k=0`, ...STEPS },
  ...[...WALKS, ...OTHER_RULES].flatMap(([name, link]) => [
    { name, link: `${link}&n=32&k=0`, ...STEPS },
    { name, link: `${link}&n=1&k=20`, ...SIZES },
  ]),
  ...["replay", "chance", "shortcut"].map((mode) => ({
    name: `Chase, ${mode}`,
    link: `chase?mode=${mode}&n=32&seed=1&turn=1`,
    ...TURNS,
  })),
  ...["replay", "play", "edit", "chance", "shortcut"].map((mode) => ({
    name: `Chase, ${mode}`,
    link: `chase?mode=${mode}&n=2&seed=1`,
    ...CHASE_SIZES,
  })),
];

/** @param {import("@playwright/test").Browser} browser */
export async function drag(browser) {
  heading(
    "Drags, at the 95th percentile",
    "Screen",
    "Slider",
    "Frames behind",
    "Frame time",
    "Behind, 4× slower",
    "Frame time, 4× slower",
  );
  // DRAGS=robots runs only the drags whose names match.
  const wanted = DRAGS.filter(({ name }) => new RegExp(process.env.DRAGS ?? "", "i").test(name));
  for (const { name, link, ...path } of wanted) {
    const cells = [];
    for (const slowdown of [1, 4]) {
      const page = await open(browser, link, slowdown);
      const { lags, times } = await page.evaluate(dragThrough, path);
      cells.push(String(percentile(lags, 0.95)), milliseconds(percentile(times, 0.95)));
      await page.close();
    }
    row(name, path.slider.slice(1), ...cells);
  }
}
