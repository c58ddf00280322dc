import { existsSync } from "node:fs";
import { Failure, succeeds, which } from "../shell.mjs";

/** A whole Chromium, as users have it. `undefined` leaves the choice to Playwright's own download. */
export const findChromium = () =>
  process.env.BOARDWALK_CHROMIUM ||
  which("chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

/** The same engine without a browser's own windows, which opens a page in half the time. */
const HEADLESS_SHELL = "chromium-headless-shell";

export const findTestChromium = () =>
  process.env.BOARDWALK_CHROMIUM || which(HEADLESS_SHELL) || findChromium();

/** How the tests and the benchmark start Chromium. */
export const launchOptions = (executablePath = findChromium()) => ({
  executablePath,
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
});

export const findFirefox = () => process.env.BOARDWALK_FIREFOX || which("firefox-esr", "firefox");

export function setUpChromium() {
  checkSetting("BOARDWALK_CHROMIUM");
  if (findChromium() || (aptInstall("chromium") && findChromium())) return;
  console.error("Downloading Playwright's Chromium…");
  if (!succeeds("npx", "playwright", "install", "chromium")) {
    throw new Failure(
      "The browser tests need Chromium or Chrome, and could not install it.\n" +
        "Install one, and put it on PATH or set BOARDWALK_CHROMIUM to its path.",
    );
  }
}

export function setUpTestChromium() {
  const hasShell = () => which(HEADLESS_SHELL) || aptInstall(HEADLESS_SHELL);
  if (process.env.BOARDWALK_CHROMIUM || !hasShell()) setUpChromium();
}

/** Without Firefox its smoke test is skipped, except in CI. */
export function setUpFirefox() {
  checkSetting("BOARDWALK_FIREFOX");
  if (findFirefox() || aptInstall("firefox-esr")) return;
  const advice = "Install Firefox, and put it on PATH or set BOARDWALK_FIREFOX to its path.";
  if (process.env.CI) throw new Failure(`The smoke test needs Firefox. ${advice}`);
  console.error(`The Firefox smoke test will be skipped. ${advice}`);
}

/** WebKit's driver needs a display, which Xvfb stands in for. */
export const hasWebKit = () => Boolean(which("WebKitWebDriver") && which("xvfb-run"));

/** Draws SVG outside a browser, as the tests of the exports need. */
export const hasRsvg = () => Boolean(which("rsvg-convert"));

/** Draws the plot of the docs' example. */
export const hasGnuplot = () => Boolean(which("gnuplot"));

/** Installs what only a few tests need, and gives a warning for each that will be skipped. */
export function setUpExtras() {
  const extras = [
    {
      test: "WebKit smoke test",
      has: hasWebKit,
      packages: ["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11"],
    },
    { test: "test of SVG outside a browser", has: hasRsvg, packages: ["librsvg2-bin"] },
    { test: "test of the docs' plot", has: hasGnuplot, packages: ["gnuplot-nox"] },
  ];
  return extras
    .filter(({ has, packages }) => !has() && !(aptInstall(...packages) && has()))
    .map(
      ({ test, packages }) =>
        `WARNING: THE ${test.toUpperCase()} IS SKIPPED. It needs Debian's ${packages.join(", ")}.`,
    );
}

/** @param {string} name */
function checkSetting(name) {
  const path = process.env[name];
  if (path && !existsSync(path)) throw new Failure(`${name} is ${path}, which does not exist.`);
}

/** @param {...string} names */
function aptInstall(...names) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  console.error(`Installing ${names.join(", ")} with apt…`);
  process.env.DEBIAN_FRONTEND = "noninteractive";
  succeeds("apt-get", "update", "-qq");
  return succeeds("apt-get", "install", "-qq", "--yes", "--no-install-recommends", ...names);
}
