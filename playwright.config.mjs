import { defineConfig } from "@playwright/test";
import { findChromium } from "./tools/setup/browsers.mjs";

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.mjs",
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "en-GB",
    viewport: { width: 1366, height: 768 },
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
      ],
      // Keeps the limit on history updates that every user's Chromium has.
      ignoreDefaultArgs: ["--disable-ipc-flooding-protection"],
    },
  },
});
