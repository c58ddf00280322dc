import { expectAccessibleInBothThemes } from "./axe.mjs";
import { expect, test } from "./fixture.mjs";
import { boardValues, expectAnswer, middleOf, press } from "./page.mjs";

const EVERY_CARD = "open=why,chart,tree,experiment,display&runs=100&seed=1&repeat=1";
/** A link, and the buttons to press on it. */
const SCREENS = [
  ...["survival", "position", "survivors"].map((view) => [
    `knight?view=${view}&branch=0&${EVERY_CARD}`,
  ]),
  ...["empty", "occupied", "crowd", "follow"].map((view) => [`robots?view=${view}&${EVERY_CARD}`]),
  ...["replay", "play", "edit", "chance", "shortcut"].map((mode) => [`chase?mode=${mode}`]),
  [
    `knight?map=..F-.X.-O..&moves=1,0,2;0,1,1&ladders=1,0,2,1&${EVERY_CARD.replace("=", "=moves,")}`,
  ],
  ["knight?matrix=0.9,0.1;0.5,0.5&names=Sun,Rain&view=position&open=moves"],
  ["knight?map=O...F&moves=1,0,1;-1,0,1&k=inf&x=2&ask=time&open=lasts,chain&runs=50&seed=1"],
  ["knight?n=5&edge=avoid&ask=return&open=why,chain&power=1"],
  ["knight?n=8", "is a fall, for good"],
  ["knight?herd=1&seed=1"],
  ["knight?piece=king&vs=n=8&open=compare"],
  ["robots?herd=1&seed=1"],
  ["chain?picture=table&open=why,chain&arrow=0,1"],
  ["draws?ask=sum>=10&given=count(6)>=1&open=why,experiment&runs=100&seed=1"],
  ["draws?bag=red:3,blue:2&back=0&k=2&ask=count(red)&open=tree&herd=1&seed=1"],
  ["knight?hide=3&guesses=1/4"],
  ["knight?hide=4&guesses=1/4;0.29"],
  ["robots?runs=100&seed=1&repeat=1&enlarge=1"],
  ["lesson?lesson=strategy"],
  ["lesson?lesson=outcomes&sheet=1"],
  ["robots?present=1"],
  ["robots?embed=1"],
  ["knight?n=999"],
  ...["Examples", "Lessons", "Open…", "Share", "Settings"].map((tool) => ["knight?n=8", tool]),
  ["knight?n=8", "Lessons", "Make it mine"],
];

async function show(page, open, [link, ...buttons]) {
  await open(`#/${link}`);
  for (const name of buttons) {
    if (name.startsWith("is ") || name === "Make it mine")
      await page.getByRole("button", { name }).first().click();
    else await press(page, name);
  }
  // A menu is a dialog too, and stays until the next frame.
  await page.evaluate(() => new Promise(requestAnimationFrame));
  if (buttons.length > 0) await expect(page.getByRole("dialog")).toBeVisible();
  if (link.includes("repeat")) await expect(page.locator("#coverage")).toBeVisible();
}

for (const screen of SCREENS)
  test(`axe finds nothing on ${screen.join(", ").slice(0, 50)}`, async ({ page, open }) => {
    await show(page, open, screen);
    await expectAccessibleInBothThemes(page);
  });

test("the numbers in the squares have enough contrast on every colour", async ({ page, open }) => {
  for (const link of [
    "#/knight?n=11&k=7",
    "#/knight?n=10&k=12",
    "#/robots?n=11&k=30&view=follow&x=3&y=4",
  ]) {
    await open(link);
    const ratios = await boardValues(page).evaluateAll((labels) => {
      const canvas = document.querySelector("#board canvas");
      const n = canvas.width;
      const copy = new OffscreenCanvas(n, n).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const { data } = copy.getImageData(0, 0, n, n);
      const linear = (c) => (c <= 10 ? c / 3294.6 : ((c / 255 + 0.055) / 1.055) ** 2.4);
      const light = ([r, g, b]) =>
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
      return labels.map((label, index) => {
        const at = 4 * ((n - 1 - Math.floor(index / n)) * n + (index % n));
        const ground = light(data[at + 3] ? data.subarray(at) : [255, 255, 255]);
        const ink = light(getComputedStyle(label).fill.match(/\d+/g).map(Number));
        return Math.max(ground / ink, ink / ground);
      });
    });
    expect(ratios.length).toBeGreaterThanOrEqual(100);
    expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
  }
});

test("a screen reader can explore the board, and hears a drag only once it ends", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&k=3&x=1&y=1");
  const board = page.locator("#board .surface");
  await board.press("ArrowUp");
  await expect(board.locator("[aria-live]")).toHaveText(/\(1,\s2\), 39\.45%/);
  await expect(page.locator("#announcer")).toHaveText("Moves k 3: 28.91%");
  const heard = await page.evaluate(async () => {
    const said = [];
    const announcer = document.querySelector("#announcer");
    new MutationObserver(() => said.push(announcer.textContent)).observe(announcer, {
      childList: true,
    });
    const slider = document.querySelector("#k");
    for (let k = 40; k > 0; k--) {
      slider.value = k;
      slider.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
    }
    while (said.length === 0) await new Promise(requestAnimationFrame);
    return said;
  });
  expect(heard).toEqual(["Moves k 1: 50.00%"]);
});

test("the keyboard presents, steps, lists its keys, and gets the focus back from a dialog", async ({
  page,
  open,
}) => {
  await open("#/robots?n=8&k=1");
  await page.keyboard.press("f");
  await expect(page.locator("html")).toHaveAttribute("data-layout", "present");
  await page.keyboard.press("PageDown");
  await expectAnswer(page, "21.280980");
  await page.keyboard.press(" ");
  await expect(page.locator("#play")).toHaveText("Pause");
  await page.keyboard.press("f");
  await page.locator("#tool-share").focus();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("PageDown");
  await page.keyboard.press("Escape");
  await expect(page.locator("#tool-share")).toBeFocused();
});

test("reduced motion turns the gliding off", async ({ page, open }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open("#/robots?seed=1&open=experiment");
  await press(page, "Watch one");
  await expect(page.locator(".moving").first()).toHaveCSS("transition-property", "none");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("nothing scrolls sideways", async ({ page, go }) => {
    for (const screen of [...SCREENS, ["knight?k=10000"], ["knight?k=1000"]]) {
      await show(page, go, screen);
      const overflow = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll("dialog")].map(
          (box) => box.scrollWidth - box.clientWidth,
        ),
      );
      expect(Math.max(...overflow), screen.join()).toBe(0);
      await page.keyboard.press("Escape");
    }
  });

  async function swipe(page, [x, y], [dx, dy]) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, share) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: share === undefined ? [] : [{ x: x + dx * share, y: y + dy * share }],
      });
    await touch("touchStart", 0);
    for (let step = 1; step <= 10; step++) await touch("touchMove", step / 10);
    await touch("touchEnd");
  }

  test("a finger drags a slider, taps a square, and scrolls over the board", async ({
    page,
    open,
  }) => {
    await open("#/knight?n=8&k=3&x=1&y=1");
    await page.touchscreen.tap(...(await middleOf(page, 8, 0, 7)));
    await expectAnswer(page, "0.125");
    await swipe(page, await middleOf(page, 8, 4, 5), [0, -200]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await expectAnswer(page, "0.125");

    await open("#/knight?n=8&k=0");
    await page.locator("#k").scrollIntoViewIfNeeded();
    const box = await page.locator("#k").boundingBox();
    await swipe(page, [box.x + 11, box.y + box.height / 2], [box.width, 0]);
    await expect(page.locator("#end")).toHaveAttribute("aria-pressed", "true");
    await page.getByRole("button", { name: "Step back" }).tap();
    await expect(page.locator("#k-field")).toHaveValue("100");
  });
});
