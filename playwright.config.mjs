import { defineConfig } from "@playwright/test";
import { findTestChromium, launchOptions } from "./tools/setup/browsers.mjs";

const launch = launchOptions(findTestChromium());

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.mjs",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // Many tests spend their time waiting for animation frames.
  workers: "150%",
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 1366, height: 768 },
    // One process serves all of a test's pages, which saves starting one for each.
    launchOptions: { ...launch, args: [...launch.args, "--disable-site-isolation-trials"] },
  },
});
