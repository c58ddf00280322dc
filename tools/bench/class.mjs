// A live class: how soon its answers are counted on the teacher's page, and what they cost the server.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { startClass, studentAt } from "./class-client.mjs";
import { heading, megabytes, milliseconds, percentile, row } from "./table.mjs";

/** Runs in the page. It notes when each count of answers was first drawn. */
function watchCount() {
  /** @type {number[]} */
  const times = [];
  const bar = /** @type {HTMLElement} */ (document.getElementById("class"));
  new MutationObserver(() => {
    while (times.length < Number(bar.dataset.answers)) times.push(Date.now());
  }).observe(bar, { attributes: true });
  Object.assign(globalThis, { times });
}

/** Runs in the page. The time between frames, while k goes to and fro. */
async function dragFrames() {
  const slider = /** @type {HTMLInputElement} */ (document.getElementById("k"));
  const frames = [];
  for (let at = 0, last = performance.now(); at < 120; at++, last += frames[at - 1]) {
    slider.value = String(Math.abs((at % 40) - 20));
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    frames.push(performance.now() - last);
  }
  return frames;
}

/** @param {import("@playwright/test").Browser} browser @param {number} count @param {boolean} isFlooded */
async function measure(browser, count, isFlooded) {
  const home = mkdtempSync(join(tmpdir(), "boardwalk-"));
  const [{ teacher, origin, pid, kill }, page] = [await startClass(home), await browser.newPage()];
  try {
    await page.goto(`${teacher}#/knight`);
    await page.waitForSelector("main[aria-busy=false]");
    /** @type {Awaited<ReturnType<typeof studentAt>>[]} */
    const students = [];
    while (students.length < count + 1)
      students.push(
        ...(await Promise.all(
          Array.from({ length: Math.min(50, count + 1 - students.length) }, () =>
            studentAt(origin),
          ),
        )),
      );
    const rooms = await Promise.all(students.map((it) => it.listen()));
    await pause(1000);
    const numbers = rooms.map((room) =>
      [...room.keys()].find((it) => it.startsWith("student "))?.slice(8),
    );
    const { question } = rooms[0].get("screen");
    await page.evaluate(watchCount);
    let isOver = !isFlooded;
    const flood = async () => {
      while (!isOver) await students[count].send(`name ${numbers[count]}`, "x").catch(() => {});
    };
    const floods = Array.from({ length: 4 }, flood);
    /** @type {number[]} */
    const sent = [];
    const answer = async (
      /** @type {(typeof students)[0]} */ student,
      /** @type {number} */ at,
    ) => {
      await pause((1000 * at) / count);
      sent.push(Date.now());
      await student.send(`entry ${numbers[at]} ${question} guess 1`, { guess: `${at % 100}%` });
    };
    await Promise.all(students.slice(0, count).map(answer));
    await page.waitForSelector(`#class[data-answers="${count}"]`);
    isOver = true;
    await Promise.all(floods);
    const drawn = /** @type {number[]} */ (await page.evaluate("times"));
    const memory =
      1024 * Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" }));
    const delay = percentile(
      drawn.map((time, at) => time - sent[at]),
      0.95,
    );
    row(
      `${count}${isFlooded ? ", and one who floods" : ""}`,
      milliseconds(delay),
      megabytes(memory),
      milliseconds(percentile(await page.evaluate(dragFrames), 0.95)),
    );
  } finally {
    await page.close();
    await kill();
    rmSync(home, { recursive: true });
  }
}

/** @param {import("@playwright/test").Browser} browser */
export async function live(browser) {
  heading(
    "A class that answers within one second",
    "Students",
    "Sent to counted, 95th percentile",
    "Server's memory",
    "Frame of a drag, 95th percentile",
  );
  for (const count of [20, 200, 2000]) await measure(browser, count, false);
  await measure(browser, 200, true);
}
