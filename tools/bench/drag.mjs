// How closely the screen follows a slider that moves by one value every animation frame.

import { range } from "d3-array";
import { MANY_JUMPS } from "./boards.mjs";
import { open } from "./page.mjs";
import { heading, milliseconds, percentile, row } from "./table.mjs";

/**
 * Runs in the page. Gives, for each move of the slider, the milliseconds until a frame has been painted
 * that shows its value or a later one. What the screen shows is read from its words.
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
    // No word has a chain's chance, but the page is busy until its picture has it.
    const own = document.querySelector("main[aria-busy=true]") ? "" : `slider ${input.value}`;
    const words = `${question} ${caption} ${label} ${own}`.replace(/,(?=\d{3})/g, "");
    return Number(new RegExp(pattern).exec(words)?.[1]);
  };
  /** @type {[number[], number[]]} */
  const [moved, waits] = [[], []];
  await afterPaint();
  for (let index = 0; waits.length < values.length && index < values.length + 600; index++) {
    if (index < values.length) {
      moved.push(performance.now());
      input.value = String(values[index]);
      input.dispatchEvent(new Event("input"));
    }
    await afterPaint();
    const [now, reached] = [performance.now(), values.lastIndexOf(shown(), index)];
    while (waits.length <= reached) waits.push(now - moved[waits.length]);
  }
  if (waits.length < values.length)
    throw new Error("The screen never showed the slider's last value.");
  return waits;
}

/** @type {(first: number, last: number) => number[]} */
export const thereAndBack = (first, last) => [...range(first, last), ...range(last, first - 1, -1)];

export const STEPS = {
  slider: "#k",
  values: thereAndBack(0, 100),
  pattern: "(?:after|at most) (\\d+)",
};
export const SIZES = {
  slider: "#n",
  values: [0, 1].flatMap(() => thereAndBack(1, 32)),
  pattern: "(\\d+)\\s×",
};
const CHASE_SIZES = { ...SIZES, values: SIZES.values.filter((n) => n > 1) };
const TURNS = { slider: "#k", values: thereAndBack(1, 60), pattern: "[Tt]urn (\\d+)" };
const EVERY_CARD = "open=moves,why,chart,lasts,chain,tree,experiment,display&runs=100&seed=1";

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
  ["Knight, compared with a king", "knight?open=compare&vs=n%3D32%26piece%3Dking"],
  ["Robots, every card open", `robots?${EVERY_CARD}`],
];

const DIE = "moves=1,0,1;2,0,1;3,0,1;4,0,1;5,0,1;6,0,1";
const OTHER_RULES = [
  ["King, wrapping, resting", "knight?piece=king&edge=wrap&rest=1/3&ask=at&to=0,0"],
  ["Queen", "knight?piece=queen&ask=at&to=0,0"],
  ["48 jumps", `knight?${MANY_JUMPS}&ask=time`],
  ["Lazy robots", "robots?rest=1/2"],
  ["Robots that slide", "robots?piece=queen"],
];

/** @type {(states: number, each: number) => string} */
const ring = (states, each) =>
  `matrix=${range(states)
    .map((from) => range(each).map((by) => `${(from + by) % states}:1/${each}`))
    .join(";")}`;
const CHAINS = [
  ["12 states", ring(12, 3)],
  ["12 states, compared", `${ring(12, 3)}&open=compare&vs=${encodeURIComponent(ring(12, 2))}`],
  ["200 states, 8 arrows each", ring(200, 8)],
  ["200 states, every arrow", `matrix=${Array(200).fill(Array(200).fill("0.005")).join(";")}`],
];

const DRAGS = [
  { name: "Strip of 32", link: `knight?n=32&h=1&${DIE}&edge=wrap&view=position&k=0`, ...STEPS },
  ...[...WALKS, ...OTHER_RULES].flatMap(([name, link]) => [
    { name, link: `${link}&n=32&k=0`, ...STEPS },
    { name, link: `${link}&n=1&k=20`, ...SIZES },
  ]),
  ...[
    ["A coin", "bag=H,T&ask=count(H)>=14"],
    ["Dice", "ask=sum>=10&given=count(6)>=1"],
    ["Dice, compared", "ask=sum>=10&open=compare&vs=bag%3D1..8%26ask%3Dsum>%3D10"],
    ["Birthdays", "bag=1..365&ask=alike>=2"],
  ].map(([name, link]) => ({
    name: `Draws: ${name}`,
    link: `draws?${link}&k=2`,
    slider: "#k",
    values: thereAndBack(2, 30),
    pattern: "(\\d+)\\stimes",
  })),
  {
    name: "Draws: Dice",
    link: "draws?bag=1..7&k=2&ask=sum=7",
    slider: "#n",
    values: thereAndBack(7, 20),
    pattern: "(\\d+) sides",
  },
  ...CHAINS.flatMap(([name, link]) => [
    { name: `Chain: ${name}`, link: `chain?${link}&k=0`, ...STEPS },
    {
      name: `Chain: ${name}, far`,
      link: `chain?${link}&k=100000`,
      ...STEPS,
      values: thereAndBack(99_900, 100_000),
    },
    {
      name: `Chain: ${name}`,
      link: `chain?${link}&k=20&arrow=0,1`,
      slider: "#n",
      values: thereAndBack(10, 60),
      pattern: "slider (\\d+)",
    },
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
    "From a move to its picture",
    "4× slower",
  );
  // DRAGS=robots runs only the drags whose names match, and SLOW=0 leaves out the slower CPU.
  const wanted = DRAGS.filter(({ name }) => new RegExp(process.env.DRAGS ?? "", "i").test(name));
  for (const { name, link, ...path } of wanted) {
    /** @type {(slowdown: number, rounds: number) => Promise<string>} */
    const medianOf = async (slowdown, rounds) => {
      const times = [];
      while (times.length < rounds) {
        const page = await open(browser, link, slowdown);
        times.push(percentile(await page.evaluate(dragThrough, path), 0.95));
        await page.close();
      }
      return milliseconds(percentile(times, 0.5));
    };
    const cells = [await medianOf(1, 3), process.env.SLOW === "0" ? "" : await medianOf(4, 1)];
    row(name, path.slider.slice(1), ...cells);
  }
}
