import { expect, test } from "./fixture.mjs";
import { press } from "./page.mjs";

const estimate = (page) => page.locator("#estimate");

for (const [puzzle, total] of [
  ["knight", "of 10,101 knights"],
  ["robots", "10,101 runs"],
]) {
  test(`the link reproduces the ${puzzle} experiment, however the runs were added`, async ({
    page,
    open,
  }) => {
    await open(`#/${puzzle}?open=experiment`);
    for (const batch of ["+100", "+1", "+10,000"]) await press(page, batch);
    await expect(estimate(page)).toContainText(total);
    await expect(page.locator("#experiment canvas")).toHaveCount(2);
    await expect(page).toHaveURL(/runs=10101&seed=\d+/);
    const seen = await estimate(page).textContent();
    await page.reload();
    await expect(estimate(page)).toHaveText(seen);
  });

  test(`watching one ${puzzle} run counts that very run`, async ({ page, open }) => {
    await open(`#/${puzzle}?k=2&seed=4&open=experiment`);
    await press(page, puzzle === "knight" ? "Roll one" : "Watch one");
    await expect(page.locator("#board .moving").first()).toBeVisible();
    await expect(page.locator(".caption")).toContainText(/survived|fell off|this run left/);
    const watched = await estimate(page).textContent();
    await open(`#/${puzzle}?k=2&seed=4&runs=1`);
    await expect(estimate(page)).toHaveText(watched);
  });
}

test("a link without a seed, and the new-seed button, give samples of their own", async ({
  page,
  open,
}) => {
  const seeds = new Set();
  for (let student = 0; student < 3; student++) {
    await open("#/robots?runs=100");
    seeds.add(await page.getByText(/^Seed \d+/).textContent());
  }
  expect(seeds.size).toBeGreaterThan(1);
  await open("#/robots?runs=100&seed=1000001");
  await press(page, "New seed");
  await expect(page).toHaveURL(/seed=\d{1,6}$/);
});

test("the interval is honest when no knight survives", async ({ page, open }) => {
  await open("#/knight?n=8&k=100&runs=100&seed=1");
  await expect(estimate(page)).toContainText("0 of 100 knights survived");
  await expect(estimate(page)).toContainText("from 0% to 3.70%");
});

test("a rare survival is told in one notation, over level boards and a legible legend", async ({
  page,
  open,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await open("#/knight?n=8&k=32&runs=10000&seed=1&open=experiment");
  await expect(estimate(page)).toContainText(/0\.0200%.*0\.00242%.*0\.0729%.*0\.00723%/s);
  const boxes = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  await expect(page.locator("#experiment canvas")).toHaveCount(2);
  const [seen, exact] = await boxes("#experiment canvas");
  expect(seen.top).toBeCloseTo(exact.top, 0);
  const ticks = await boxes("#experiment .legend text:text-matches('^[0-9.]+$')");
  expect(ticks.length).toBeGreaterThan(1);
  for (const [below, above] of ticks.slice(1).entries())
    expect(above.bottom).toBeLessThanOrEqual(ticks[below].top + 1);
});

test("a hundred repeats mostly cover the truth, and narrow with more runs", async ({
  page,
  open,
}) => {
  await open("#/knight?runs=100&seed=1");
  await press(page, "Repeat it 100 times");
  await expect(page.locator("#coverage")).toContainText(/9\d of 100 intervals.*±8\.\d\d%/s);
  await press(page, "+10,000");
  await expect(page.locator("#coverage")).toContainText(/9\d of 100 intervals.*±0\.88\d%/s);
});

test("a long batch shows progress and can be stopped, and one past the limit is off", async ({
  page,
  open,
}) => {
  await open("#/robots?n=3&k=100&runs=10&seed=1");
  await expect(estimate(page)).toContainText("10 runs");
  await press(page, "+1,000,000");
  await expect(page.locator("#experiment progress")).toBeVisible();
  await press(page, "Stop");
  await expect(page).toHaveURL(/runs=10&/);
  await open("#/robots?n=8&k=100&runs=10&seed=1");
  await expect(page.getByRole("button", { name: "+1,000,000" })).toBeDisabled();
  await expect(page.locator("#experiment")).toContainText("limit of 1,000,000,000 simulated moves");
});

test("the chart can take the board's place, and keeps a hidden answer hidden", async ({
  page,
  open,
}) => {
  await open("#/knight?runs=100&seed=1&hide=1");
  await press(page, "Enlarge the chart");
  await expect(page.locator("#board .band")).toBeVisible();
  await press(page, "Repeat it 100 times");
  await expect(page.locator("#board .whiskers")).toBeVisible();
  await expect(page.locator("#board .truth")).toHaveCount(0);
  await expect(page.locator(".caption")).not.toContainText("of 100");
  await press(page, "Show answer");
  await expect(page.locator("#board .truth")).toHaveCount(1);
  await expect(page.locator(".caption")).toContainText("96 of 100");
  await press(page, "From each square");
  await expect(page.locator("#board canvas")).toBeVisible();
});

/** The estimate's data, once its runs are done. */
async function dataOf(page) {
  await expect(estimate(page)).toHaveAttribute("data-value", /./);
  return estimate(page).evaluate(({ dataset }) =>
    Object.fromEntries(Object.entries(dataset).map(([name, it]) => [name, Number(it)])),
  );
}

const SLOPE = "n=20&h=1&moves=1,0,9;-1,0,1&edge=stay&rest=999/1000&x=0&y=0&ask=at&to=1,0";

for (const [problem, runs, of, words] of [
  [`map=O${".".repeat(199)}F&moves=1,0,1;-1,0,1&x=100&ask=flag`, 400, 0.5, "chance of a flag"],
  ["n=32&piece=step&edge=avoid&x=0&y=0&ask=return", 2000, 1984, "number of moves"],
  [SLOPE, 1000, 0.248747, "a random one of its first 1,000 moves"],
  ["n=8&x=0&y=0&ask=return", 1000, 0.035702, "whether it ever comes back"],
  ["map=..F&matrix=0,1/2,1/2;0,1,0;0,0,1&x=0&ask=time", 100, 0.5, "Trapped, and so never to end"],
]) {
  test(`in the end, runs estimate the number beside them: ${words}`, async ({ page, open }) => {
    await open(`#/knight?${problem}&k=inf&runs=${runs}&seed=7`);
    const data = await dataOf(page);
    expect(data.of).toBeCloseTo(of, 5);
    expect([data.low, data.of, data.high]).toEqual(
      [data.low, data.of, data.high].sort((a, b) => a - b),
    );
    await expect(estimate(page)).toContainText(words);
  });
}

test("too few runs show no interval, and a hidden answer is not in the data", async ({
  page,
  open,
}) => {
  await open("#/knight?n=8&edge=avoid&x=0&y=0&ask=return&runs=10&seed=1&repeat=1");
  expect(Object.keys(await dataOf(page))).toEqual(["value", "of"]);
  await expect(page.locator("#coverage")).toContainText(/needs at least \d+ runs/);
  await expect(page.locator("#experiment .band")).toHaveCount(0);
  await open("#/knight?n=8&x=0&y=0&ask=return&runs=100&seed=1&hide=1");
  expect(Object.keys(await dataOf(page))).toEqual(["value", "low", "high"]);
  await expect(estimate(page)).not.toContainText("infinite");
});

test("Stop keeps none of the short runs that came before a long one", async ({ page, open }) => {
  // Some runs end at once. The others take 10¹⁴ moves or more on average.
  const matrix = "0,1/5,4/5;0,0.99999999999999,0.00000000000001;0,0,1";
  const uphill = `knight?map=F${".".repeat(16)}&moves=1,0,9;-1,0,1&edge=stay&x=1`;
  for (const problem of [`chain?matrix=${matrix}`, uphill]) {
    await open(`#/${problem}&k=inf&ask=time&seed=1&open=experiment`);
    await press(page, "+100");
    await expect(page.locator("#experiment progress")).toBeVisible();
    await press(page, "Stop");
    await expect(page.locator("#experiment progress, #estimate")).toHaveCount(0);
  }
  await press(page, "Watch 100");
  await expect(page.locator("#herd progress")).toBeVisible();
  await expect(page.locator("main")).toHaveAttribute("aria-busy", "false");
  await press(page, "Stop");
  await expect(page.locator("#herd")).toHaveCount(0);
});

test("a run by hand ends where it is trapped", async ({ page, open }) => {
  await open("#/knight?map=..F&matrix=0,1/2,1/2;0,1,0;0,0,1&x=0&k=inf&ask=flag&open=experiment");
  await press(page, "Use a real die");
  await page.locator("#faces button").first().click();
  await expect(page.locator("#by-hand")).toContainText("it happened in 0 of 1 run");
});
