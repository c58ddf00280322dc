import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { rowsOf, workbook } from "../workbook.mjs";
import { boardwalk, COMMAND } from "./boardwalk.mjs";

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
  assert.match(stdout, /^"'=1\+1",3,2,0,0," 1\/16",0\.0625,"right",""\r$/m);
  assert.match(boardwalk(["check", "knight"], stdout).stdout, /^1 of 5 right/m);
  assert.equal(
    boardwalk(["solve", "knight"], SHEET).stdout,
    "0.0625\n0.0625\n0.125\n0.1875\n0.125\n",
  );
});

const LINK = "#/knight?n=3&k=2&x=0&y=0";
const marked = (link, sheet, ...flags) => boardwalk(["check", link, ...flags], sheet);

test("names and answers are enough beside a link of any tab, rules or lesson step", () => {
  for (const [link, right, wrong] of [
    [`https://school.example/${LINK}`, "1/16", "1/4"],
    ["#/knight?n=32&piece=step&edge=avoid&x=0&y=0&ask=return", "1,984.00", "∞"],
    ["#/robots?n=8&k=10", "23.12", "41"],
    ["#/chase?board=A.B", "B wins", "A"],
    ["#/lesson?lesson=outcomes&step=3", "1/16", "4/22"],
    ["#/lesson?lesson=outcomes&step=4", "64", "22"],
  ]) {
    assert.equal(marked(link, `Ana: ${right}`).status, 0, link);
    const { status, stdout } = marked(link, `Ana: ${right}\nBo: ${wrong}\nCy: ${wrong}`);
    assert.equal(status, 2);
    assert.match(
      stdout,
      /^1 of 3 right\. Wrong: 2\..*\nThe commonest wrong answers: .* ×2\./m,
      link,
    );
  }
  assert.equal(marked("#/knight?n=0", "Ana: 1").status, 1);
});

test("each student is marked against their own variant of a worksheet", () => {
  const link = "#/knight?lesson=outcomes&sheet=1&variants=3&paper=5&varied=1";
  const rows = (answers) =>
    ["name,sheet,q1,q2,q3", ...answers.map((it, at) => `S,${at + 1},${it}`)].join("\n");
  const { stdout } = marked(link, rows(Array(3).fill("0.777,0.777,0.777")));
  const keys = [2, 3, 4].map((line) =>
    [
      ...stdout.matchAll(
        new RegExp(`^Line ${line}, S, Question \\d: wrong \\(0.777, not (.*?)\\)`, "gm"),
      ),
    ].map((it) => it[1]),
  );
  assert.match(marked(link, rows(keys)).stdout, /^9 of 9 right/m);
  assert.match(marked(link, rows([keys[1], keys[0]])).stdout, /^0 of 6 right/m);
});

test("doubt names --answers, and rows that are set aside are counted and listed", () => {
  const sheet = "Quiz\nname,first guess,second guess\nAna,1/2,1/16\nClass average,0.5,0.06";
  const { status, stdout, stderr } = marked(LINK, sheet);
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /--answers "first guess" or --answers "second guess"/);
  const chosen = marked(LINK, sheet, "--answers", "second guess");
  assert.equal(chosen.status, 0);
  assert.match(
    chosen.stdout,
    /^Line 4: set aside \(Class average.*A total.*\n\nRows read: 3\. Marked: 1\. Set aside: 2\./m,
  );
});

test("what Excel saves in each language keeps its names", () => {
  for (const [bytes, name] of [
    ["Nome;Resposta\r\nJo\xe3o Gon\xe7alves;0,0625", "João Gonçalves"],
    ["Nume;R\xe3spuns\r\n\xaatefan Ni\xfe\xe3;0,0625", "Ştefan Niţă"],
    ["Ho\xf2 v\xe0 t\xean;\xd0\xe1p \xe1n\r\nNguy\xea\xden H\xfd\xf5ng;0,0625", "Nguyễn Hương"],
  ]) {
    const { stdout } = marked(LINK, Buffer.from(bytes, "latin1"));
    assert.equal(stdout.normalize().split("\n")[0], `Line 2, ${name}: right.`);
  }
});

test("a workbook is read, and the marked one keeps its columns, with text as text", async () => {
  const file = await workbook([
    ["Name", "Age", "Answer"],
    ["=1+1", 15, "1/16"],
    ['Bo "B", Jr', 15, 0.0625],
    ["Cy", 16, new Date("2026-01-16")],
  ]);
  assert.match(marked(LINK, file).stdout, /^Line 4, Cy: unread\. “2026-01-16” is a date/m);
  const { stdout } = spawnSync(process.execPath, [COMMAND, "check", LINK, "--xlsx"], {
    input: file,
  });
  assert.deepEqual((await rowsOf(stdout)).slice(0, 3), [
    ["Name", "Age", "Answer", "Right answer", "Mark", "Remark"],
    ["=1+1", 15, "1/16", 0.0625, "right"],
    ['Bo "B", Jr', 15, 0.0625, 0.0625, "right"],
  ]);
  assert.match(marked(LINK, stdout).stdout, /^2 of 3 right/m);
  assert.equal(
    boardwalk(
      ["solve", "robots"],
      await workbook([
        ["n", "k"],
        [8, 10],
      ]),
    ).stdout,
    "23.120740\n",
  );
});

test("a huge, deeply packed or damaged workbook is refused", async () => {
  const parts = unzipSync(await workbook([["Answer"], [1]]));
  const withSheet = (xml) => zipSync({ ...parts, "xl/worksheets/sheet1.xml": xml }, { level: 1 });
  const row = '<row><c r="XFD1"><v>1</v></c></row>';
  const far = `<worksheet><sheetData>${row.repeat(200)}</sheetData></worksheet>`;
  for (const [file, message] of [
    [withSheet(strToU8(far)), /too large/],
    [withSheet(new Uint8Array(70 << 20).fill(32)), /too large/],
    [zipSync(parts).subarray(0, 900), /not a workbook/],
    [zipSync({ "notes.txt": strToU8("1/16") }), /not a workbook/],
  ]) {
    const { status, stderr } = marked(LINK, file);
    assert.equal(status, 1);
    assert.match(stderr, message);
  }
});
