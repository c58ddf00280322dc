// Whatever a link says, its screen can be drawn, and shows no broken number.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { answer } from "../../dist/solve.mjs";
import { picker } from "../seeded.mjs";
import { drawn } from "./markup.mjs";
import { stateOf, viewOf } from "./screen.mjs";

const BROKEN = /NaN|undefined|Infinity/;
const EVERY_CARD = "open=moves,why,chart,lasts,chain,tree,experiment,display&runs=50&seed=1";
const WORKED = ["walks", "chains"].flatMap((name) =>
  readFileSync(new URL(`../known/${name}.txt`, import.meta.url), "utf8").match(/^#\/\S+/gm),
);

for (const more of ["", "&k=2&view=VIEW", "&hide=3"])
  test(`every worked link draws all its cards${more}`, async () => {
    for (const worked of WORKED) {
      const view = worked.includes("#/robots") ? "follow" : "position";
      const link = `${worked}&${EVERY_CARD}${more.replace("VIEW", view)}`;
      assert.equal(stateOf(link).shell.notice, undefined, link);
      const shown = viewOf(link);
      assert.equal(shown.failure, undefined, link);
      assert.equal(shown.answer.printed, (await answer(link)).trim(), link);
      const html = drawn(shown);
      assert.match(html, /id="estimate"/, link);
      assert.match(html, /class="(chain-)?why">.*?<p/s, link);
      if (!link.includes("#/robots")) assert.match(html, /class="matrix(-picture)?"/, link);
      assert.doesNotMatch(html, BROKEN, link);
    }
  });

const NAMES = {
  knight:
    "n k x y pin view chart unfold branch scale log numbers open runs seed hide theme h map piece moves edge rest ladders fold matrix names ask to power",
  robots:
    "n k x y pin view scale log numbers open runs seed hide lang h map piece moves edge rest robots fold",
  chain:
    "matrix names start ask to k rest lost pin arrow places picture view open herd runs seed hide",
  chase: "board n seed mode turn side moves hints paths mended zoom centre follow hide",
};

const VALUES = [
  "0 1 2 3 4 7 9 1,1 7,7,7,7 40,0 4294967295 -1 2.5 NaN % %00 __proto__ constructor",
  "position survivors count percent fixed log tree,experiment,display why,chart",
  "..F-.X. O..F king rook wrap stay 1/2 1,0,2;-1,0,1 0,0,1,0 0,1;1,0 a,b flag time at return inf lasts,chain",
  "play edit chance shortcut B both rrdd ulx AB A.B AXB A.-.B A-.-.-B 2_2_0_0_1_1_A",
].flatMap((values) => values.split(" "));

test("no link breaks the page", () => {
  const pick = picker(688);
  // Each link adds a parameter to the last that opened, so that odd ones meet in one link.
  let opened = 0;
  for (const [puzzle, names] of Object.entries(NAMES)) {
    let params = {};
    for (let round = 0; round < 100; round++) {
      const next = { ...params, [pick(names.split(" "))]: pick(VALUES) };
      const query = Object.entries(next).map((pair) => pair.join("="));
      const link = `#/${puzzle}?${query.join("&")}`;
      if (stateOf(link).shell.notice) continue;
      const view = viewOf(link);
      assert.doesNotMatch(drawn(view), BROKEN, link);
      if (!view.failure) [params, opened] = [next, opened + 1];
    }
  }
  assert.ok(opened > 20);
});
