import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { InputError, maxInputBytes, solve } from "boardwalk";
import { inRoot } from "../../tools/shell.mjs";
import { boardwalk, COMMAND, scratchFolder } from "./boardwalk.mjs";

const printed = (stdout) => ({ status: 0, stdout, stderr: "" });

test("the command and the module print the same answers", async () => {
  const cases = [
    ["knight", "8,3,0,0\n3,2,0,0\n", "0.125\n0.0625\n"],
    ["robots", "10\n2,1\n", "23.120740\n1.000000\n"],
    ["chase", "2\n2\nA.\n.B\n2\nA#\n#B\n", "B\nnone\n"],
  ];
  for (const [puzzle, input, answers] of cases) {
    assert.deepEqual(boardwalk(["solve", puzzle], input), printed(answers));
    assert.equal(await solve(puzzle, input), answers);
  }
});

test("a chance too small for a float keeps its exponent", async () => {
  assert.match(await solve("knight", "8,10000,0,0"), /^6\.367\d*e-1243\n$/);
});

test("--exact gives fractions", async () => {
  assert.deepEqual(boardwalk(["solve", "knight", "--exact"], "5,5,1,2"), printed("51/1024\n"));
  assert.equal(await solve("knight", "5,5,1,2", { exact: true }), "51/1024\n");
});

test("a file is read as bytes", (t) => {
  const file = join(scratchFolder(t), "lição 3.txt");
  writeFileSync(file, "\ufeff8,3,0,0\r\n", "utf16le");
  assert.deepEqual(boardwalk(["solve", "knight", file]), printed("0.125\n"));
});

test("bad input or usage gives a message, no answers and status 1", () => {
  const cases = [
    [["solve", "knight"], "8,3,0,0\n8,1,8,8", /^Line 2: .*squares run from 0 to 7/],
    [["solve", "robots"], "", /empty/],
    [["solve", "robots"], Buffer.alloc(maxInputBytes + 1, " "), /at most 16 MB/],
    [["solve", "robots", "--exact"], "", /Only the knight/],
    [["solve", "queen"], "", /no puzzle called “queen”/],
    [["solve", "chase", "missing.txt"], "", /Cannot read missing.txt: no such file/],
    [["solve"], "", /which puzzle/],
    [["play"], "", /no command called “play”/],
    [["--colour"], "", /Unknown option '--colour'/],
    [["--port", "70000"], "", /0 to 65535/],
  ];
  for (const [args, input, message] of cases) {
    const { status, stdout, stderr } = boardwalk(args, input);
    assert.deepEqual({ status, stdout }, { status: 1, stdout: "" }, args.join(" "));
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /\n\s+at /);
  }
});

test("a failed write is reported, and a closed pipe is not", {
  skip: process.platform !== "linux",
}, (t) => {
  const run = (script) => {
    const options = { cwd: scratchFolder(t), input: "10\n".repeat(100_000), encoding: "utf8" };
    const { status, stderr } = spawnSync(
      "bash",
      ["-o", "pipefail", "-c", script, process.execPath, COMMAND],
      options,
    );
    return { status, stderr };
  };
  const failed = (why) => ({ status: 1, stderr: `Cannot write the output: ${why}.\n` });
  assert.deepEqual(run('"$0" "$1" solve robots > /dev/full'), failed("no space left on device"));
  assert.deepEqual(
    run('cat > /dev/null; "$0" "$1" --help > /dev/full'),
    failed("no space left on device"),
  );
  // A limit on the size of files cuts a write short, as a disk that fills up does.
  assert.deepEqual(run('ulimit -f 8; "$0" "$1" solve robots > answers'), failed("file too large"));
  assert.deepEqual(run('"$0" "$1" solve robots | head -1'), { status: 0, stderr: "" });
  assert.deepEqual(run('"$0" "$1" solve robots > answers && test $(wc -l < answers) = 100000'), {
    status: 0,
    stderr: "",
  });
});

test("the module rejects with the line and the cause, and goes on working", async () => {
  const refusal = await solve("robots", "10\n10,000").catch((error) => error);
  assert.ok(refusal instanceof InputError);
  assert.deepEqual([refusal.line, refusal.code], [2, "groupedDigits"]);
  await assert.rejects(solve("robots", 10), TypeError);
  assert.equal(await solve("robots", Buffer.from("10")), "23.120740\n");
});

test("--help and --version", () => {
  assert.match(boardwalk(["--help"]).stdout, /boardwalk solve PUZZLE \[FILE\]/);
  const { version } = JSON.parse(readFileSync(inRoot("package.json"), "utf8"));
  assert.deepEqual(boardwalk(["--version"]), printed(`${version}\n`));
});
