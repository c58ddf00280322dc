// A link may hold only a seed and a size, so the board that they make must never change.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { chaseRandom } from "#solver";
import "./solver.mjs";

const fingerprint = (link) => createHash("sha256").update(link).digest("hex").slice(0, 16);

test("a seed keeps its chase board", () => {
  assert.equal(chaseRandom(2, 0), "AX-.B");
  assert.equal(
    chaseRandom(8, 99999),
    "A..X....-..XX....-...X....-.....XX.-...X...X-.X......-.X...X..-.....X.B",
  );
  for (const [n, seed, expected] of [
    [12, 4294967295, "24206c4fde56e166"],
    [40, 7, "2ddf862752d11eb5"],
    [400, 3, "083569d5385232c2"],
    [1024, 1, "fbe7be68c21ea03a"],
  ]) {
    assert.equal(fingerprint(chaseRandom(n, seed)), expected, `n = ${n}`);
  }
});
