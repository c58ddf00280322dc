import assert from "node:assert/strict";
import { test } from "node:test";
import { answer } from "boardwalk";
import { boardwalk } from "./boardwalk.mjs";

const RUIN = "#/knight?map=O.....F&moves=1,0,2;-1,0,3&k=6&x=3&y=0&ask=flag";
const printed = (stdout) => ({ status: 0, stdout, stderr: "" });

test("a link is answered whole or from its #, as a decimal or a fraction", async () => {
  assert.deepEqual(boardwalk(["answer", RUIN]), printed("0.11008\n"));
  assert.deepEqual(
    boardwalk(["answer", "--exact", `file:///a/index.html${RUIN}`]),
    printed("344/3125\n"),
  );
  assert.equal(await answer(RUIN, { exact: true }), "344/3125\n");
});

test("standard input has a link a line, of any tab", () => {
  const links = `${RUIN}\r\n\r\n#/robots?n=5&k=20&rest=1/2\r\n#/chase?board=A.B&mode=play\r\n`;
  const answers = printed("0.11008\n9.205977\nB\n");
  assert.deepEqual(boardwalk(["answer"], links), answers);
  assert.deepEqual(boardwalk(["answer"], Buffer.from(`\ufeff${links}`, "utf16le")), answers);
});

test("one bad link gives its line and its cause, and no answers", async () => {
  for (const [args, input, message] of [
    [[], `${RUIN}\n#/knight?piece=pawn`, /^Line 2: Check its “piece”: “pawn” is not one of/],
    [["n=8"], "", /“n=8” is not a link/],
    [["#/lesson?lesson=outcomes"], "", /no puzzle called “lesson”/],
    [["--exact", "#/robots"], "", /exact fraction/],
    [["--exact", "#/knight?piece=king&k=101"], "", /at most 100 moves/],
    [[RUIN, RUIN], "", /Give one link/],
    [[], "\n", /empty/],
  ]) {
    const { status, stdout, stderr } = boardwalk(["answer", ...args], input);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, message);
  }
  await assert.rejects(answer("#/knight?map=.X&x=1"), {
    name: "InputError",
    code: "onWall",
    line: 1,
  });
});
