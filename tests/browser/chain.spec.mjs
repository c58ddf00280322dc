// A chain, as a teacher uses it.

import { expect, test } from "./fixture.mjs";
import { expectAnswer, openTab, press, type } from "./page.mjs";

const paste = (place, text) =>
  place.evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const state = (page, number) => page.locator(`[data-state="${number}"]`);
const label = (page, arrow) => page.locator(`.chance[data-arrow="${arrow}"]`);

test("the diagram is edited by mouse, and each edit is undone after a reload", async ({
  page,
  open,
  drag,
}) => {
  const pull = async (from, { x, y }) => {
    await state(page, from).hover();
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 4 });
    await page.mouse.up();
  };
  await open("#/chain?k=1");
  await label(page, "0,1").click();
  await drag("#n", 40);
  await expectAnswer(page, "0.4");
  await expect(label(page, "0,2")).toHaveText("0.2");
  await press(page, "Add a state");
  await type(page, "#state-name", "Fog");
  await pull(0, await middle(state(page, 3)));
  await expect(page.locator("#n-label")).toHaveText("Rain → Fog");
  await expectAnswer(page, "0.32");
  const before = await middle(state(page, 1));
  await pull(1, { x: before.x + 150, y: before.y });
  await expect.poll(async () => (await middle(state(page, 1))).x).toBeGreaterThan(before.x + 140);
  await page.reload();
  await expect(state(page, 3)).toHaveAccessibleName(/^Fog, 20\.00%/);
  for (let step = 0; step < 5; step++) await press(page, "Undo");
  await expectAnswer(page, "0.25");
});

test("the keyboard joins, moves and removes states", async ({ page, open }) => {
  await open("#/chain?start=0,1,0&k=1");
  await state(page, 1).press("Enter");
  await page.getByLabel("Arrow to…").selectOption("1");
  await type(page, "#n-field", "1/3");
  await expectAnswer(page, "0.333333333333");
  await state(page, 2).press("Shift+ArrowLeft");
  await expect(page).toHaveURL(/places=0,100;50,0;95,100/);
  await state(page, 2).press("Delete");
  await expectAnswer(page, "0.5");
  await page.keyboard.press("Control+z");
  await expect(page.locator(".diagram .state")).toHaveCount(3);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("a thumb draws an arrow, and taps a state to edit it in view", async ({
    page,
    open,
    context,
  }) => {
    await open("#/chain?matrix=1,0;0,1&k=1");
    const touch = await context.newCDPSession(page);
    const [from, to] = [await middle(state(page, 0)), await middle(state(page, 1))];
    for (const [type, at] of [
      ["touchStart", from],
      ["touchMove", { ...from, x: from.x + 40 }],
      ["touchMove", to],
      ["touchEnd"],
    ]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: at ? [at] : [] });
      // Any faster would be a flick, and the next tap would only stop that.
      await page.waitForTimeout(120);
    }
    await expectAnswer(page, "0.2");
    await state(page, 1).tap();
    for (const part of ["#state-name", "#n", ".diagram"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  });
});

test("a pasted table opens from any tab, says how it was read, and turns round", async ({
  page,
  open,
}) => {
  await open();
  await paste(page.locator("body"), "\tBus\tBike\nBus\t12\t6\nBike\t3\t9");
  await expect(page.locator("#reading")).toContainText("Read by rows. The numbers were counts.");
  await expectAnswer(page, "0.472222222222");
  await page.reload();
  await press(page, "Read by columns");
  await expectAnswer(page, "0.28");
  await expect(page.locator("#reading")).toBeInViewport();
});

test("a row that is off is pointed out and kept, and one pasted row mends it", async ({
  page,
  open,
}) => {
  await open("#/chain");
  await paste(page.locator("body"), "0.6 0.3 0.2\n0.2 0.5 0.3\n0.4 0.4 0.2");
  await expect(page.locator("#board .refusal")).toContainText("Row 1 adds up to 1.1");
  await page.reload();
  await expect(page.locator(".faulty td input").last()).toHaveValue("0.2");
  await paste(page.getByLabel("From 0 to 1"), "0.6\t0.3");
  await expect(page.getByRole("alert")).toContainText("has 2 entries");
  await paste(page.getByLabel("From 0 to 1"), "0.6\t0.3\t0.1\r\n");
  await expectAnswer(page, "0.37");
});

test("Open… takes a chain from a file or its box, and names what is wrong with one", async ({
  page,
  open,
}) => {
  await open();
  await press(page, "Open…");
  await page.locator("#open-file").setInputFiles({
    name: "p.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("rbind(c(0.6, 0.4), c(0.2, 0.8))"),
  });
  await expectAnswer(page, "0.56");
  await press(page, "Open…");
  await page.locator("#open-text").fill("0.5,0.5,0\n1,0\n0,0,1");
  await expect(page.locator("#open-result")).toContainText("Row 2 has 2.");
  await page.locator("#open-text").fill("Sun Sun Rain Sun Rain Rain Rain");
  await page.locator("#open-chain").click();
  await expect(page.locator("#reading")).toContainText("7 observed states");
});

test("an absorbing chain has its fundamental matrix, its crowd and its runs by hand", async ({
  page,
  open,
}) => {
  await open(
    "#/chain?matrix=1,0,0,0;1/2,0,1/2,0;0,1/2,0,1/2;0,0,0,1&start=0,1,0,0&ask=time&k=inf&open=chain&seed=1",
  );
  await expect(page.locator("#absorption td")).toHaveText(
    "4/3 2/3 2/3 4/3 2/3 1/3 1/3 2/3".split(" "),
  );
  await press(page, "Watch 100");
  await expect(page.locator(".walker")).toHaveCount(100);
  await openTab(page, "experiment");
  await press(page, "Use a real die");
  for (const face of ["2: 2", "1: 1", "1: 0"]) await press(page, face);
  await expect(page.locator("#by-hand")).toContainText("3.00");
  await press(page, "Roll one");
  await expect(page.locator(".caption")).toContainText("This run is over");
  await expect(page.locator("#estimate")).toHaveAttribute("data-of", "2");
});
