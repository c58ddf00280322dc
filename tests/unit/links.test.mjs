import assert from "node:assert/strict";
import { test } from "node:test";
import { readLink, writeLink } from "../../www/app/link.ts";
import { changed, initialState, isNewPage } from "../../www/app/state.ts";
import { splitLink } from "../../www/core/link.ts";
import { language, speak } from "../../www/text/index.ts";
import { picker } from "../seeded.mjs";
import { SPARE_SEED, stateOf } from "./screen.mjs";

/** Values other than the defaults, which the link leaves out. */
const WALK = {
  n: ["5", "12", "33"],
  k: ["0", "2", "150"],
  x: ["2", "4"],
  y: ["3", "4"],
  pin: ["0,0", "4,1"],
  scale: ["fixed"],
  log: ["1"],
  numbers: ["decimal", "count"],
  open: ["", "tree", "why,experiment,display"],
  runs: ["1", "30"],
  seed: ["0", "4294967295"],
  repeat: ["1"],
  enlarge: ["1"],
};
const PUZZLES = {
  knight: {
    ...WALK,
    view: ["position", "survivors"],
    chart: ["log"],
    unfold: ["1"],
    branch: ["0", "7,3"],
  },
  robots: { ...WALK, view: ["occupied", "crowd", "follow"] },
  chase: {
    board: ["A..-.X.-..B", "A....-.XXX.-....B"],
    mode: ["play", "edit", "chance", "shortcut"],
    turn: ["0"],
    side: ["both"],
    moves: ["r", "d"],
    ...{ hints: ["1"], paths: ["1"], halfway: ["0"], marks: ["0"], mended: ["1"], survey: ["3"] },
    ...{ zoom: ["2"], centre: ["1,0"], follow: ["B"] },
  },
};
const SETTINGS = {
  hide: ["1", "2", "3", "4"],
  guesses: ["1/4", "0,5;30%;a&b=c #+ ț"],
  lang: ["en"],
  theme: ["dark"],
  lesson: ["outcomes", "proof"],
  step: ["2", "5"],
};
/** Written always, or needed for the others to be read as they are given. */
const ALWAYS = ["n", "k", "x", "y", "open", "seed", "board"];

test("a state that is written as a link reads back the same", () => {
  const pick = picker(8);
  let state = stateOf("");
  for (let round = 0; round < 900; round++) {
    const path = pick(Object.keys(PUZZLES));
    const given = Object.entries({ ...PUZZLES[path], ...SETTINGS })
      .filter(([name]) => ALWAYS.includes(name) || pick([true, false]))
      .map(([name, values]) => [name, pick(values)]);
    state = stateOf(`#/${path}?${new URLSearchParams(given)}`, state);
    assert.deepEqual(splitLink(writeLink(state)), { path, params: Object.fromEntries(given) });
  }
});

test("the parameters keep their released order", () => {
  const link =
    "#/knight?n=3&k=2&x=0&y=0&pin=1,2&open=tree&runs=5&seed=1&view=position&unfold=1" +
    "&hide=1&present=1&lang=pt&theme=dark&sheet=1&step=2&lesson=outcomes";
  const reversed = link.split("?")[1].split("&").reverse().join("&");
  assert.equal(writeLink(stateOf(`#/knight?${reversed}`)), link);
});

test("a tab ignores another tab's parameters", () => {
  assert.equal(writeLink(stateOf("#/robots?chart=pie&branch=9&mode=x")), "#/robots?n=8&k=10");
});

test("a bad link leaves the last screen as it was, with a notice", () => {
  const last = stateOf("#/knight?n=5&k=2&x=1&y=2&hide=1");
  for (const [link, notice] of [
    ["#/knight?n=513", "Check its “n”: The knight’s board can be at most 512 × 512."],
    [
      "#/knight?view=crowd",
      "Check its “view”: “crowd” is not one of: survival, position, survivors.",
    ],
    ["#/knight?n=3&pin=3,0", "(3, 0) is off the 3 × 3 board: squares run from 0 to 2."],
    ["#/knight?lesson=outcomes&step=7", "There is no step 7: the lesson has 6 steps."],
    ["#/lesson?lesson=~AAAA", "This lesson is cut short or damaged."],
    ["#/queen", "“queen” is not one of: knight, robots, chase, draws, chain."],
  ]) {
    const state = stateOf(link, last);
    assert.equal(state.shell.notice, `This link could not be opened. ${notice}`);
    assert.equal(writeLink(state), writeLink(last));
  }
});

test("reading a link changes nothing, and draws no seed of its own", (t) => {
  const last = initialState();
  const before = structuredClone(last);
  const random = t.mock.method(Math, "random");
  speak("ro");
  for (const link of ["#/robots?runs=10&lang=pt", "#/lesson?lesson=largeNumbers&step=4"]) {
    const { tabs } = readLink(last, link, SPARE_SEED);
    assert.equal(tabs[tabs.current].seed, SPARE_SEED);
  }
  assert.deepEqual([last, language, random.mock.callCount()], [before, "ro", 0]);
});

test("a new tab or step is a new page of the history, and a new setting is not", () => {
  const state = stateOf("#/lesson?lesson=outcomes");
  const changes = [
    { tabs: { current: "chase" } },
    { lessons: { step: 2 } },
    { predict: { hide: 2 } },
  ];
  assert.deepEqual(
    changes.map((change) => isNewPage(state, changed(state, change, 0))),
    [true, true, false],
  );
});
