import { picker } from "../seeded.mjs";
import { expect, test } from "./fixture.mjs";

const MARKUP = "<img src=x onerror=alert(1)>";

const BAD_LINKS = [
  ["#/knight?n=8&k=", "missing"],
  ["#/kni", "“kni”"],
  ["#/knight?n=513", "at most 512"],
  ["#/knight?n=8&k=1&x=8&y=8", "from 0 to 7"],
  ["#/knight?map=..-.", "is 2 wide"],
  ["#/knight?matrix=1,1;0,1", "adds up to 2"],
  ["#/robots?k=-1", "negative"],
  ["#/robots?k=1e99", "at most 10,000"],
  ["#/chase?board=A...-....-..", "2 squares"],
  ["#/chase?board=40_40_0_39_39_0_.26", "cut short"],
  [`#/knight?k=${encodeURIComponent(MARKUP)}`, MARKUP],
  [`#/${encodeURIComponent("<b>")}`, "not one of"],
];

test("a bad link gets a message, as text, and a usable page", async ({ page, open, drag }) => {
  for (const [link, words] of BAD_LINKS) {
    await open(link);
    await expect(page.getByRole("alert"), link).toContainText(words);
    await expect(page.getByRole("alert").locator("*")).toHaveCount(0);
    await drag("#k", 2);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(page.locator("#answer")).toHaveAttribute("data-value", /./);
  }
});

const NAMES = {
  knight:
    "n k x y pin view chart unfold branch scale log numbers open runs seed hide theme h map piece moves edge rest ladders fold matrix names ask to power",
  robots:
    "n k x y pin view scale log numbers open runs seed hide lang h map piece moves edge rest robots fold",
  chase: "board n seed mode turn side moves hints paths mended zoom centre follow hide",
};

const VALUES = [
  "0 1 2 3 4 7 9 1,1 7,7,7,7 40,0 4294967295 -1 2.5 NaN % %00 __proto__ constructor",
  "position survivors count percent fixed log tree,experiment,display why,chart",
  "..F-.X. O..F king rook wrap stay 1/2 1,0,2;-1,0,1 0,0,1,0 0,1;1,0 a,b flag time at return inf lasts,chain",
  "play edit chance shortcut B both rrdd ulx AB A.B AXB A.-.B A-.-.-B 2_2_0_0_1_1_A",
].flatMap((values) => values.split(" "));

test("no link breaks the page", async ({ page, open, settled, complaints }) => {
  test.slow();
  const pick = picker(688);
  await open();
  const go = async (link) => {
    await page.evaluate((hash) => {
      const arrived = new Promise((done) => addEventListener("hashchange", done, { once: true }));
      history.replaceState(null, "", "#");
      location.replace(hash);
      return arrived.then(() => {});
    }, link);
    await settled();
    expect(complaints, link).toEqual([]);
    const [refusal] = await page.getByRole("alert").allInnerTexts();
    expect(await page.locator("main").innerHTML(), link).not.toMatch(/NaN|undefined|Infinity/);
    expect(refusal ?? "", link).not.toContain("solver failed");
    return refusal === undefined;
  };

  // Each link adds a parameter to the last that opened, so that odd ones meet in one link.
  let opened = 0;
  for (const [puzzle, names] of Object.entries(NAMES)) {
    let params = {};
    for (let round = 0; round < 100; round++) {
      const next = { ...params, [pick(names.split(" "))]: pick(VALUES) };
      const query = Object.entries(next).map((pair) => pair.join("="));
      if (await go(`#/${puzzle}?${query.join("&")}`)) [params, opened] = [next, opened + 1];
      // A fresh page keeps within the browser's limit on quick navigations.
      if (round % 25 === 24) await open();
    }
  }
  expect(opened).toBeGreaterThan(20);
});
