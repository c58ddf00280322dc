// The page away from its own screen: printed, drawn by another program, framed, or in forced colours.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { hasRsvg } from "../../tools/setup/browsers.mjs";
import { expect, test } from "./fixture.mjs";
import { openTool, press, save } from "./page.mjs";

/** Runs in the page: how many patches of two pictures differ, and how many on the first's right rim are not blank. */
async function compare(addresses) {
  const [width, height] = [96, 96];
  const [a, b] = await Promise.all(
    addresses.map(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const large = new OffscreenCanvas(8 * width, 8 * height);
      large.getContext("2d").drawImage(image, 0, 0, large.width, large.height);
      const options = { resizeWidth: width, resizeHeight: height, resizeQuality: "high" };
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(await createImageBitmap(large, options), 0, 0);
      return context.getImageData(0, 0, width, height).data;
    }),
  );
  const pixels = [...Array(width * height).keys()];
  const apart = (one, at, other, there) =>
    Math.max(...[0, 1, 2].map((c) => Math.abs(one[4 * at + c] - other[4 * there + c])));
  return {
    differing: pixels.filter((at) => apart(a, at, b, at) > 60).length,
    onRim: pixels.filter((at) => at % width === width - 1 && apart(a, at, a, 0) > 10).length,
  };
}

for (const link of [
  "knight?n=5&k=100000&view=position&lang=ro",
  "robots?n=4&view=follow&theme=dark",
  "chase?turn=6&paths=1",
  "chase?mode=chance&lang=pt",
]) {
  test(`the SVG of ${link} looks the same outside a browser`, async ({ page, open }) => {
    test.skip(!hasRsvg(), "rsvg-convert is not installed");
    await page.setViewportSize({ width: 420, height: 740 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(`#/${link}`);
    await openTool(page, "share");
    const source = readFileSync(await save(page, /SVG/), "utf8");
    const drawnByBoth = (input) =>
      page.evaluate(compare, [
        `data:image/png;base64,${execFileSync("rsvg-convert", ["--zoom=3"], { input }).toString("base64")}`,
        `data:image/svg+xml,${encodeURIComponent(input)}`,
      ]);
    // The other program has another font, so the shapes are compared without their words.
    const shapes = await drawnByBoth(source.replace(/<text[ >].*?<\/text>/gs, ""));
    expect(shapes.differing).toBe(0);
    expect((await drawnByBoth(source)).onRim, "the title stays inside the picture").toBe(0);
    expect(source).not.toMatch(/ style=| href=|rgb\(\d+ |dominant-baseline/);
  });
}

test("a printed screen is light, has no controls, and fits its figures to the paper", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const link of [
    "knight?open=why,chart,tree,experiment,display&runs=100&seed=1",
    "robots?hide=1&present=1",
    "chase?mode=play&moves=r",
  ]) {
    await open(`#/${link}&theme=dark`);
    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        const shown = (selector) =>
          [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
        window.onPaper = {
          theme: document.documentElement.dataset.theme,
          controls: shown("input, .segmented, button:not(.branches *, .move-list *)").length,
          boards: shown("#board .squares").length,
          tooWide: shown(".figure > svg").filter((it) => it.getBoundingClientRect().right > 690)
            .length,
          colours: getComputedStyle(document.querySelector(".squares")).printColorAdjust,
        };
      }),
    );
    await page.pdf();
    expect(await page.evaluate("onPaper"), link).toEqual({
      theme: "light",
      controls: 0,
      boards: 1,
      tooWide: 0,
      colours: "exact",
    });
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(page.locator("#k")).toBeVisible();
  }
});

test("in a frame, saving and printing come with a way to the full page", async ({
  page,
  open,
  address,
}) => {
  const body = `<iframe sandbox="allow-scripts" width="1300" height="740" src="${address}#/robots?n=5&k=2"></iframe>`;
  await page.route(`${address}course`, (route) =>
    route.fulfill({ contentType: "text/html", body }),
  );
  await page.goto(`${address}course`);
  const frame = page.frameLocator("iframe");
  await press(frame, "Share");
  await expect(frame.locator(".framed")).toContainText("may block saving and printing");
  await expect(frame.locator("#full-page")).toHaveValue(`${address}#/robots?n=5&k=2`);
  await press(frame, "Close");
  await press(frame, "Lessons");
  await frame.getByRole("button", { name: "Worksheet" }).first().click();
  await expect(frame.locator(".framed a")).toHaveAttribute("href", /sheet=1/);

  await open();
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("An iPad or an iPhone");
  await expect(page.locator(".framed")).toHaveCount(0);
});

test("under forced colours the sliders have tracks, and what is pressed stands out", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open("#/knight?chart=log&open=chart");
  await expect(page.locator("#k")).toHaveCSS("background-image", /gradient/);
  const ground = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((it) => getComputedStyle(it).backgroundColor);
  const plain = await ground("#tool-share");
  for (const pressed of [
    ".segmented [aria-pressed=true]",
    "#chart [aria-pressed=true]",
    "[aria-selected=true]",
  ]) {
    expect(await ground(pressed), pressed).not.toBe(plain);
  }
});
