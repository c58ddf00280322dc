// Other rules on the page: their sentences, menus, sliders, undo and exports.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { asCsv } from "../../www/text/csv.ts";
import { examplesOf } from "../../www/tools/examples/list.ts";
import { languages } from "../languages.mjs";
import { picker } from "../seeded.mjs";
import { viewOf } from "./screen.mjs";
import { open } from "./tab.mjs";
import { WALKS } from "./walk-examples.mjs";

const WORKED = readFileSync(new URL("../known/walks.txt", import.meta.url), "utf8").match(
  /^#\/\S+/gm,
);
const EXAMPLES = Object.values(examplesOf("a,b,c")).flatMap(Object.values);

const plain = (marked) => marked.replace(/\[\[\w+\||\]\]|\*\*/g, "").replaceAll("\u00a0", " ");
const sentenceOf = (link) => plain(Object.values(viewOf(link).question).join(" "));

test("the sentence says what the rules are, and nothing that they are not", () => {
  for (const [link, sentence] of [
    [
      "#/knight?map=O.....F&moves=1,0,2;-1,0,3&k=1&x=3&ask=flag",
      "A counter starts on 3 of a strip of 7 and goes 1 square right with chance 2/5, and otherwise goes 1 square left. Landing in a hole is a fall. A flag ends the walk. What is the chance that it reaches a flag within 1 move?",
    ],
    [
      "#/knight?map=..X-...&piece=rook&edge=wrap&rest=10%25&ask=at&to=0,1",
      "A rook starts on (1, 1) of the 3 × 2 board and slides to any square along its lines, with equal chance. With chance 0.10, a move is a rest instead. Walls block the way. What is the chance that it is on (0, 1) after 3 moves?",
    ],
    [
      "#/robots?n=4&piece=king&edge=fall&robots=0,0,1&k=2",
      "1 robot starts on the 4 × 4 board. Each moves like a random king, independently, and robots may share a square. A move off the board is a fall, for good. How many squares do you expect to be empty after 2 steps?",
    ],
  ])
    assert.equal(sentenceOf(link), sentence);
});

for (const lang of Object.keys(languages)) {
  test(`in ${lang}, every worked link and example has whole sentences, and menus that exist`, () => {
    for (const link of [...WORKED, ...EXAMPLES, ...Object.values(WALKS)]) {
      const { question, menus, title, failure } = viewOf(`${link}&lang=${lang}`);
      assert.equal(failure, undefined);
      assert.match(plain(question.rule), /^[\p{Lu}\d][^?[\]*|]+\.$/u, link);
      assert.match(plain(question.ask), /^\p{Lu}[^?[\]*|]+\?$/u, link);
      assert.doesNotMatch(`${question.rule} ${question.ask} ${title}`, /undefined|NaN| {2}/, link);
      for (const [, menu] of `${question.rule}${question.ask}`.matchAll(/\[\[(\w+)\|/g))
        assert.ok(menus[menu]().groups.flat().length > 1, menu);
    }
  });
}

test("any run of choices gives rules that have an answer, and undo leads back to the first", () => {
  for (let seed = 1; seed <= 40; seed++) {
    const pick = picker(seed * 7919);
    const first = pick(Object.values(WALKS));
    const tab = open(first);
    const { rule } = tab.view().question;
    for (let turn = 0; turn < 12; turn++) {
      const menus = [
        ...Object.values(tab.view().question)
          .join()
          .matchAll(/\[\[(\w+)\|/g),
      ];
      pick(tab.changes(pick(menus)[1])).choose();
      if (turn % 5 === 4) tab.reload();
      assert.deepEqual(tab.notices, [], tab.link());
      assert.equal(tab.view().answer.printed, viewOf(tab.link()).answer.printed);
    }
    for (let turn = 0; turn < 12; turn++) tab.undo();
    assert.equal(tab.view().question.rule, rule, first);
  }
});

test("a hole or a wall that is added changes the answer", () => {
  for (const label of ["Add a hole", "Add a wall"]) {
    const tab = open("#/knight");
    tab.choose("board", label);
    assert.notEqual(tab.view().answer.printed, "0.2890625");
  }
});

test("a change past a limit is refused, and the rules stay", () => {
  const tab = open("#/knight?n=40&k=3&x=1&y=1");
  tab.choose("piece", "Queen");
  assert.match(tab.notices[0], /^With sliding pieces.* at most 1,024 squares/);
  tab.go("#/robots?n=4&k=1001");
  tab.choose("piece", "King");
  assert.match(tab.notices[1], /at most 1,000 steps/);
  assert.equal(tab.link(), "#/robots?n=4&k=1001");
});

test("the sides change apart, and what they crop comes back even after a reload", () => {
  const link = "#/knight?map=...F-.X..-O...&k=3&x=3&y=1&ladders=1,0,2,2&ask=at&to=2,2";
  const tab = open(link);
  tab.slide("n", 3, 2);
  tab.slide("h", 2);
  assert.equal(tab.link(), "#/knight?map=.X-O.&k=3&x=1&y=0&ask=at&to=1,0");
  tab.reload();
  tab.slide("h", 3);
  tab.slide("n", 3, 4);
  assert.equal(tab.link(), link);
});

test("the chance of going right is one slider, and one drag is one undo", () => {
  const tab = open("#/knight?map=O.F&k=1&x=1&y=0&moves=-1,0,1;1,0,1&ask=flag");
  tab.slide("right", 60, 0, 100, 35);
  assert.equal(tab.view().answer.printed, "0.35");
  tab.undo();
  assert.equal(tab.view().answer.printed, "0.5");
});

test("the field for that chance takes a fraction, a decimal or a percentage, exactly", () => {
  const tab = open("#/knight?map=O.F&k=1&x=1&y=0&moves=-1,0,1;1,0,1&ask=flag");
  for (const [typed, written, printed] of [
    ["2/3", "2/3", "0.666666666667"],
    ["18/38", "9/19", "0.473684210526"],
    ["47.37", "47.37%", "0.4737"],
    ["0,4", "40%", "0.4"],
    ["0.4 %", "0.4%", "0.004"],
  ]) {
    tab.slider("right").accept(typed);
    assert.deepEqual([tab.slider("right").written, tab.view().answer.printed], [written, printed]);
  }
  for (const [typed, message] of [
    ["3/2", /more than 1/],
    ["0.123456789", /too many digits/],
    ["", /missing/],
  ])
    assert.throws(() => tab.slider("right").accept(typed), { message });
});

test("rules that a link replaces are one undo away", () => {
  const tab = open("#/knight?map=.X-..&k=3&x=0&y=0");
  tab.go("#/knight?n=5&k=3");
  tab.undo();
  assert.equal(tab.link(), "#/knight?map=.X-..&k=3&x=0&y=0");
});

test("the knight's own facts and its file are absent from other rules", () => {
  const { facts, problem } = viewOf("#/knight?piece=king&ask=time&k=2&x=0&y=0");
  assert.deepEqual([problem, facts.kept, facts.lasts], [undefined, undefined, undefined]);
  assert.deepEqual([facts.answer().written, facts.fraction().written], ["1.38", "11/8"]);
  assert.equal(viewOf("#/robots?rest=1/2").facts.longRun, undefined);
});

test("a lesson can quote what happens in the end", () => {
  const { facts } = viewOf("#/knight?map=O...F&moves=1,0,1;-1,0,1&k=2&x=2&ask=flag&pin=2,0");
  assert.deepEqual(
    ["limit", "mean", "median", "period", "classes", "share"].map((name) => facts[name]().written),
    ["50.00%", "4.00", "2", "2", "3", "0%"],
  );
  const slope = "#/knight?n=1000&h=1&moves=1,0,1;-1,0,10&edge=stay&x=999&ask=return";
  assert.equal(viewOf(slope).answer.headline.replaceAll("\u00a0", " "), "1.111 × 10⁹⁹⁹");
});

test("in CSV a state's name stays text, and a value too small to carry is a bound", () => {
  const grid = (link) => asCsv(viewOf(link).tables()[0]);
  const names = encodeURIComponent('=1+1,St. "Ana"; ș');
  assert.equal(
    grid(`#/knight?matrix=0.5,0.5;0,1&names=${names}&k=1&x=0&view=position&lang=pt`),
    '\ufeffx;y;value;state\r\n0;0;0,5;"\'=1+1"\r\n1;0;0,5;"St. ""Ana""; ș"\r\n',
  );
  assert.match(
    grid("#/knight?map=.F&moves=0,0,1;1,0,1&k=2000&x=0&view=position"),
    /\n0,0,<1e-280\r/,
  );
});
