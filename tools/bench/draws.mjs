// The worked problems of dice and bags, each answered from its link by the module that is shipped.

import { readFileSync } from "node:fs";
import { inRoot } from "../shell.mjs";
import { blankPage } from "./page.mjs";
import { heading, milliseconds, percentile, row } from "./table.mjs";

/**
 * Runs in the page. Each call starts with empty caches, and the median of five is taken.
 * @param {{source: string, links: string[]}} work
 */
async function timesOf({ source, links }) {
  const { answer } = await import(
    URL.createObjectURL(new Blob([source], { type: "text/javascript" }))
  );
  const medians = [];
  for (const link of links) {
    const times = [];
    for (let start = performance.now(); times.length < 5; start = performance.now()) {
      await answer(link);
      times.push(performance.now() - start);
    }
    medians.push(times.sort((a, b) => a - b)[2]);
  }
  return medians;
}

/** @param {import("@playwright/test").Browser} browser */
export async function draws(browser) {
  const links =
    readFileSync(inRoot("tests", "known", "draws.txt"), "utf8").match(/^#\/\S+/gm) ?? [];
  const source = readFileSync(inRoot("dist", "solve.mjs"), "utf8");
  const page = await blankPage(browser);
  const times = await page.evaluate(timesOf, { source, links });
  await page.close();
  heading("Dice and bags", "Problem", "Time");
  for (const [at, link] of links.entries()) row(link.slice(8, 80), milliseconds(times[at]));
  row("The median", milliseconds(percentile(times, 0.5)));
  row("The slowest", milliseconds(Math.max(...times)));
}
