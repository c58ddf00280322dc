import { defineConfig } from "@playwright/test";
import { findTestChromium, launchOptions } from "./tools/setup/browsers.mjs";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.mjs",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: "100%",
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 1366, height: 768 },
    launchOptions: launchOptions(findTestChromium()),
  },
});
