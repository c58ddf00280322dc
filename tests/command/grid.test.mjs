import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import { grid, InputError, replay, steps } from "boardwalk";
import { boardwalk, COMMAND } from "./boardwalk.mjs";

const COINS = "#/knight?n=3&h=1&k=2&x=0&y=0&moves=0,0,1;1,0,1&view=position";
const lines = (...args) => boardwalk(args).stdout.trim().split(/\r?\n/);

test("every step is printed in long form, or as JSON", () => {
  const rows = [
    "0,0,0,1",
    "0,1,0,0",
    "0,2,0,0",
    "1,0,0,0.5",
    "1,1,0,0.5",
    "1,2,0,0",
    "2,0,0,0.25",
    "2,1,0,0.5",
    "2,2,0,0.25",
  ];
  assert.deepEqual(lines("grid", "--steps", COINS), ["k,x,y,value", ...rows]);
  const values = lines("grid", "--steps", "--json", COINS).map((it) => JSON.parse(it).values);
  assert.deepEqual(values, [
    [1, 0, 0],
    [0.5, 0.5, 0],
    [0.25, 0.5, 0.25],
  ]);
  assert.deepEqual(lines("grid", "--steps", "#/chase?board=A.B"), [
    "turn,player,steps,x,y",
    "1,A,r,1,0",
    "2,B,ll,0,0",
  ]);
});

test("JSON passes off neither infinity nor a tiny chance as another number", () => {
  const links = "#/knight?n=3&ask=return\n#/knight?k=10000\n#/chase\n#/knight?n=1&x=0&y=0";
  const answers = boardwalk(["answer", "--json"], links).stdout.trim().split("\n");
  assert.deepEqual(
    answers.map((it) => JSON.parse(it).value),
    [null, null, null, 0],
  );
  assert.deepEqual(JSON.parse(lines("grid", "--json", "#/knight?n=1&x=0&y=0&ask=return")).values, [
    "inf",
  ]);
});

test("steps are streamed, so a reader that has had enough ends endless work", () => {
  const command = `"${process.execPath}" "${COMMAND}" grid --steps "#/knight?n=200&k=100000" | head -2`;
  assert.equal(
    execSync(command, { encoding: "utf8", timeout: 50_000 }),
    "k,x,y,value\r\n0,0,0,1\r\n",
  );
});

test("bad links and flags get a message and no numbers", () => {
  for (const [args, message] of [
    [["grid"], /one link/],
    [["grid", "#/knight?n=0"], /n\b/],
    [["grid", "#/robots?view=position"], /occupied/],
    [["grid", "#/chase?mode=x"], /replay/],
    [["grid", "--steps", "#/knight?k=inf"], /no last step/],
    [["solve", "knight", "--json"], /--json goes with/],
  ]) {
    const { status, stdout, stderr } = boardwalk(args);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
});

test("progress goes to a terminal, and never into a pipe", () => {
  const args = ["answer", "#/knight?n=200&k=300&piece=king&rest=1/3&ask=time"];
  // Stands in for a terminal, and for a clock on which all work is long.
  const terminal = "data:text/javascript,let t=0;performance.now=()=>t+=1e3;process.stderr.isTTY=";
  const stderr = (isTTY) =>
    spawnSync(process.execPath, ["--import", terminal + isTTY, COMMAND, ...args], {
      encoding: "utf8",
    }).stderr;
  assert.match(stderr(true), /Working… \d+%/);
  assert.equal(stderr(false), "");
});

test("the module's options take the place of the link's, and its refusals are InputErrors", async () => {
  const { values, k } = await grid("#/robots", { k: 1, view: "crowd" });
  assert.deepEqual([k, values.length, values instanceof Float64Array], [1, 64, true]);
  assert.ok(Math.abs(values[0] - 2 / 3) < 1e-12);
  assert.equal((await grid(COINS, { k: Infinity })).k, Infinity);
  assert.equal((await replay("#/chase?board=AXB")).winner, undefined);
  await assert.rejects(grid("#/knight", { k: -1 }), InputError);
  await assert.rejects(replay("#/knight"), InputError);
  assert.throws(() => [...steps("#/chase")], InputError);
});
