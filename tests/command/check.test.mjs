import assert from "node:assert/strict";
import { test } from "node:test";
import { boardwalk } from "./boardwalk.mjs";

const SHEET = `name,n,k,x,y,answer
=1+1,3,2,0,0,1/16
Bo,3,2,0,0,4/22
Cy,8,3,0,0,1/64
Di,8,2,0,0,6.25%
Ed,8,3,0,0,
`;

test("check names each slip and the commonest, and has a status of its own", () => {
  const { status, stdout, stderr } = boardwalk(["check", "knight"], SHEET);
  assert.deepEqual([status, stderr], [2, ""]);
  assert.match(stdout, /^Line 3, Bo: wrong \(4\/22, not 0\.0625\)\. As if outcomes/m);
  assert.match(stdout, /^1 of 5 right\. Wrong: 3\. Blank: 1\.$/m);
  assert.match(stdout, /in 2 answers: As if every move had .*lesson=firstMove/);
});

test("a program's right output passes, and a file with no answers is bad input", () => {
  assert.equal(
    boardwalk(["check", "robots"], "Input:\n10\n2,1\nOutput:\n23.120740\n1.000000").status,
    0,
  );
  const { status, stdout, stderr } = boardwalk(["check", "robots"], "10");
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /no answers to mark/);
});

test("the marked sheet keeps names as text, and can be marked again", () => {
  const { stdout } = boardwalk(["check", "knight", "--csv"], SHEET);
  assert.match(stdout, /^"'=1\+1",3,2,0,0,"1\/16",0\.0625,"right",""\r$/m);
  assert.match(boardwalk(["check", "knight"], stdout).stdout, /^1 of 5 right/m);
  assert.equal(
    boardwalk(["solve", "knight"], SHEET).stdout,
    "0.0625\n0.0625\n0.125\n0.1875\n0.125\n",
  );
});
