// The page at its limits, at its start, and over a long lesson.

import { statSync } from "node:fs";
import { MANY_JUMPS } from "./boards.mjs";
import { thereAndBack } from "./drag.mjs";
import { open, PAGE, SETTLED, settled, wasmBytes } from "./page.mjs";
import { heading, megabytes, milliseconds, percentile, row } from "./table.mjs";

/** @typedef {import("@playwright/test").Browser} Browser */

const FAR = "moves=1,12,1;12,1,2;-12,0,3;0,-12,4;1,0,5;0,1,6";

const LIMITS = [
  ["Knight, survival", "knight?n=512&k=100000"],
  ["Knight, position", "knight?n=512&k=100000&x=200&y=200&view=position"],
  ["Knight, with 10,000 runs", "knight?n=512&k=100000&x=256&y=256&runs=10000&seed=1"],
  ["Knight on 8 × 8", "knight?n=8&k=100000"],
  ["Robots", "robots?n=64&k=10000&view=crowd"],
  ["Knight, time", "knight?n=512&k=100000&x=256&y=256&ask=time"],
  ["King on 256 × 256", "knight?n=256&k=100000&piece=king&x=9&y=9"],
  ["48 jumps on 256 × 256", `knight?n=256&k=100000&x=99&y=99&${MANY_JUMPS}`],
  ["Queen on 32 × 32", "knight?n=32&k=100000&piece=queen&ask=at&to=0,0"],
  ["Queen, with 10,000 runs", "knight?n=31&k=100&piece=queen&ask=at&to=0,0&runs=10000&seed=1"],
  ["Lazy robots", "robots?n=32&k=1000&rest=1/2"],
  ["In the end, knight on 512 × 512", "knight?n=512&k=inf&ask=time"],
  ["In the end, king on 256 × 256", "knight?n=256&k=inf&piece=king&ask=time"],
  ["In the end, knight that avoids the edge of 256 × 256", "knight?n=256&edge=avoid&ask=return"],
  ["In the end, 48 jumps on 256 × 256", `knight?n=256&k=inf&x=99&y=99&ask=time&${MANY_JUMPS}`],
  ["In the end, 48 jumps that wrap", `knight?n=256&edge=wrap&ask=return&${MANY_JUMPS}`],
  ["In the end, queen on 32 × 32", "knight?n=32&piece=queen&ask=return"],
  ["In the end, 64 × 64 that wraps, with jumps of 12", `knight?n=64&edge=wrap&ask=return&${FAR}`],
  ["Chase, replay", "chase?n=1024&seed=1&turn=1000"],
  ["Chase, chance", "chase?board=1024_1024_0_1023_1023_0_.174763.A&mode=chance&turn=1000"],
  ["Chase, shortcut", "chase?n=1024&seed=2&mode=shortcut&turn=1000"],
];

/** @param {number} time A browser reports only tasks of 50 ms or more, so this may be 0. */
const taskTime = (time) => (time ? milliseconds(time) : "under 50 ms");

/**
 * Runs in the page. Follows a link or moves a slider, and gives the time until `selector` matches.
 * @param {{link?: string, slider?: string, by?: number, selector: string}} action
 */
async function timeUntil({ link, slider, by = 0, selector }) {
  const start = performance.now();
  if (link) location.hash = `#/${link}`;
  const input = slider && document.querySelector(slider);
  if (input instanceof HTMLInputElement) {
    input.valueAsNumber += by;
    input.dispatchEvent(new Event("input"));
  }
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(selector));
  return performance.now() - start;
}

/** Runs in the page. A progress bar takes a moment to appear, so the last one must stay away for a while. */
async function timeUntilQuiet() {
  const start = performance.now();
  let lastBusy = start;
  while (performance.now() - lastBusy < 500) {
    await new Promise(requestAnimationFrame);
    if (document.querySelector("progress")) lastBusy = performance.now();
  }
  return lastBusy - start;
}

/**
 * One page visits every limit in turn, so the memory is that of all their caches together.
 * @param {Browser} browser
 */
export async function limits(browser) {
  heading(
    "Limits",
    "Screen",
    "Progress or answer",
    "Answer",
    "Every card",
    "Step back",
    "Step forward",
    "Longest task",
    "Wasm memory",
  );
  const page = await open(browser, "knight");
  /** @param {number} by */
  const steps = async (by) => {
    const times = [];
    for (let step = 0; step < 20; step++)
      times.push(await page.evaluate(timeUntil, { slider: "#k", by, selector: SETTLED }));
    return milliseconds(percentile(times, 0.95));
  };
  for (const [name, link] of LIMITS) {
    await page.evaluate("longestTask = 0");
    await page.evaluate(
      (to) =>
        new Promise((resolve) => {
          addEventListener("hashchange", resolve, { once: true });
          location.hash = `#/${to}`;
        }),
      link.startsWith("chase") ? link : `${link}&open=why,chart,experiment`,
    );
    const first = await page.evaluate(timeUntil, { selector: `.answer progress, ${SETTLED}` });
    const answer = first + (await page.evaluate(timeUntil, { selector: SETTLED }));
    const cards = answer + (await page.evaluate(timeUntilQuiet));
    // The end has no step beside it.
    const isEnd = name.startsWith("In the end");
    const [back, forward] = isEnd ? ["", ""] : [await steps(-1), await steps(1)];
    const longest = Number(await page.evaluate("longestTask"));
    row(
      name,
      milliseconds(first),
      milliseconds(answer),
      milliseconds(cards),
      back,
      forward,
      taskTime(longest),
      megabytes(await wasmBytes(page)),
    );
  }
  await page.close();

  heading("A drag during long work", "Screen", "From the drag to its answer");
  for (const [name, link] of [LIMITS[1], LIMITS[4]]) {
    const busy = await open(browser, "knight");
    await busy.evaluate(timeUntil, { link, selector: ".answer progress" });
    row(
      name,
      milliseconds(await busy.evaluate(timeUntil, { slider: "#k", by: -1e6, selector: SETTLED })),
    );
    await busy.close();
  }
}

/** Runs in the page. Its first frame holds the heatmap. */
const firstPaint = () =>
  new Promise((resolve) =>
    new PerformanceObserver((list) =>
      list.getEntriesByName("first-contentful-paint").map((it) => resolve(it.startTime)),
    ).observe({ type: "paint", buffered: true }),
  );

/** @type {[link: string, slowdown: number][]} */
const STARTS = [
  ["knight", 1],
  ["knight", 4],
  ["knight?lang=pt", 1],
];

/** @param {Browser} browser */
export async function start(browser) {
  heading("Start", "Page size", "Link and CPU", "First heatmap", "On the screen", "Longest task");
  // Another release's page takes turns with this one.
  const files = [PAGE, process.env.BEFORE ?? []].flat();
  for (const [link, slowdown] of STARTS) {
    /** @type {{file: string, times: number[], paints: number[], tasks: number[]}[]} */
    const pages = files.map((file) => ({ file, times: [], paints: [], tasks: [] }));
    for (let round = 0; round < 21; round++)
      for (const { file, times, paints, tasks } of pages) {
        const page = await open(browser, link, slowdown, file);
        await page.waitForSelector("#board canvas");
        times.push(Number(await page.evaluate("firstHeatmap")));
        paints.push(await page.evaluate(firstPaint));
        tasks.push(Number(await page.evaluate("longestTask")));
        await page.close();
      }
    for (const { file, times, paints, tasks } of pages)
      row(
        `${Math.round(statSync(file).size / 1000)} KB`,
        slowdown > 1 ? `${link}, ${slowdown}× slower` : link,
        milliseconds(percentile(times, 0.5)),
        milliseconds(percentile(paints, 0.5)),
        taskTime(percentile(tasks, 0.5)),
      );
  }
}

/**
 * Runs in the page. Moves a slider once a frame, whatever the screen makes of it.
 * @param {{slider: string, values: number[]}} drag
 */
async function sweep({ slider, values }) {
  const input = /** @type {HTMLInputElement} */ (document.querySelector(slider));
  for (const value of values) {
    input.valueAsNumber = value;
    input.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
  }
}

/** @param {Browser} browser */
export async function soak(browser) {
  heading("Ten minutes of play and dragging", "Minute", "Wasm memory", "JavaScript heap");
  const links = [
    "knight?view=position&runs=100",
    "robots?view=follow&runs=100",
    "chase?seed=1&n=20",
    "knight?n=200&k=50",
  ];
  const page = await open(browser, "knight");
  const session = await page.context().newCDPSession(page);
  const began = Date.now();
  for (let [minute, round] = [1, 0]; minute <= 10; round++) {
    await page.evaluate(timeUntil, { link: links[round % links.length], selector: SETTLED });
    await page.evaluate(sweep, { slider: "#k", values: thereAndBack(0, 100) });
    await page.click("#play");
    await page.waitForTimeout(3000);
    await page.evaluate(sweep, { slider: "#n", values: thereAndBack(2, 32) });
    await settled(page);
    if (Date.now() - began < minute * 60_000) continue;
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    row(String(minute++), megabytes(await wasmBytes(page)), megabytes(usedSize));
  }
}
