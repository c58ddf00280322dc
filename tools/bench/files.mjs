// Time and memory against the length of a file: a large class's, ten times that, and the limit.

import { results } from "./solvers.mjs";
import { heading, megabytes, milliseconds, row } from "./table.mjs";

/** @param {import("@playwright/test").Browser} browser */
export async function files(browser) {
  heading("Files", "File", "Problems", "Solve", "Wasm memory", "Open…", "Turn a page");
  for await (const { name, count, solving, bytes, opening, turning } of results(browser, "file")) {
    row(
      name,
      count.toLocaleString("en"),
      milliseconds(solving),
      megabytes(bytes),
      milliseconds(opening),
      milliseconds(turning),
    );
  }
  heading("Marking", "Rows", "Time", "Wasm memory");
  for await (const { count, time, bytes } of results(browser, "marking"))
    row(count.toLocaleString("en"), milliseconds(time), megabytes(bytes));
}
