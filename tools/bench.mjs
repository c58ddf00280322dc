// npm run bench [-- PART...]

import { cpus } from "node:os";
import { buildAll } from "./build/all.mjs";
import { launchOptions, setUpChromium } from "./setup/browsers.mjs";
import { Failure, main } from "./shell.mjs";

await main(async () => {
  await buildAll();
  setUpChromium();
  // Imported late, because they need the packages that the build installs.
  const { chromium } = await import("@playwright/test");
  const { solvers, far, growth } = await import("./bench/solvers.mjs");
  const { files } = await import("./bench/files.mjs");
  const { draws } = await import("./bench/draws.mjs");
  const { live } = await import("./bench/class.mjs");
  const { peers } = await import("./bench/peers.mjs");
  const { drag } = await import("./bench/drag.mjs");
  const { limits, start, soak } = await import("./bench/limits.mjs");

  const usual = { solvers, peers, far, growth, draws, files, drag, class: live, limits, start };
  const parts = new Map(Object.entries({ ...usual, soak }));
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(usual);
  const unknown = names.find((name) => !parts.has(name));
  if (unknown) throw new Failure(`“${unknown}” is not one of: ${[...parts.keys()].join(", ")}.`);

  const browser = await chromium.launch(launchOptions());
  console.log(`Chromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}`);
  try {
    for (const name of names) await parts.get(name)?.(browser);
  } finally {
    await browser.close();
  }
});
