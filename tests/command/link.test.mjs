import assert from "node:assert/strict";
import { test } from "node:test";
import { grid, steps } from "boardwalk";
import { boardwalk } from "./boardwalk.mjs";

const COUNTS = ",Bus,Bike\nBus,12,6\nBike,3,9\n";

test("a chain's table gives its link, and how it was read goes to standard error", () => {
  assert.deepEqual(boardwalk(["link", "chain"], Buffer.from(`\ufeff${COUNTS}`, "utf16le")), {
    status: 0,
    stdout: "#/chain?matrix=2/3,1/3;1/4,3/4&names=Bus,Bike\n",
    stderr: "A chain of 2 states. Read by rows. The numbers were counts.\n",
  });
  assert.match(boardwalk(["link", "chain", "--by", "columns"], COUNTS).stdout, /=4\/5,1\/5;/);
});

test("each problem of another puzzle gives a link", () => {
  const { stdout, stderr } = boardwalk(["link", "knight"], "8,3,0,0\n3,2,0,0");
  assert.equal(boardwalk(["answer"], stdout).stdout, "0.125\n0.0625\n");
  assert.match(stderr, /^2 knight problems\. The numbers are in the order/);
});

test("a bad file prints its cause and no link", () => {
  for (const [args, input, message] of [
    [["chain"], "0.5 0.4\n0 1", /Row 1 adds up to 0\.9/],
    [["chain"], "", /empty/],
    [["knight"], "8,3,9,9", /Line 1: \(9, 9\) is off/],
    [["knight", "--by", "rows"], "", /is for a chain/],
  ]) {
    const { status, stdout, stderr } = boardwalk(["link", ...args], input);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});

test("a chain's grid has a number for each state, and its answers can be marked", async () => {
  const link = "#/chain?matrix=0.75,0.25;0.5,0.5&names=A,B&start=3,1&k=1&ask=at&to=1";
  const { values, names } = await grid(link);
  assert.deepEqual([...values, ...names], [0.6875, 0.3125, "A", "B"]);
  assert.deepEqual(
    Array.from(steps(link), (it) => it.values[0]),
    [0.75, 0.6875],
  );
  const { stdout } = boardwalk(
    ["check", `${link}&start=1,0&k=2`],
    "name,answer\nAna,5/16\nBo,0.625",
  );
  assert.match(stdout, /Ana: right.*Bo: wrong.*read by its columns/s);
});
