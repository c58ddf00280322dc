// Undo, Back, a reload, an example and "Back to the knight's puzzle" each put a whole state on screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTable } from "../../www/puzzles/chain/table.ts";
import { ownPuzzle } from "../../www/puzzles/walk/rules/actions.ts";
import { drawn } from "../../www/puzzles/walk/rules/editor.ts";
import { settingOf } from "../../www/puzzles/walk/setting.ts";
import { examplesOf } from "../../www/tools/examples/list.ts";
import { picker } from "../seeded.mjs";
import { open } from "./tab.mjs";
import { WALKS as EXAMPLES } from "./walk-examples.mjs";

/** Every field of the state, so that one which a snapshot forgets shows up. */
function whole(tab) {
  const { gesture, cursor, drag, foot, slid, ...state } = tab.screen().state;
  return JSON.stringify([
    tab.link(),
    Object.entries(state)
      .filter(([, it]) => it !== undefined)
      .sort(),
  ]);
}

function backToOwn(tab) {
  const screen = tab.screen();
  screen.open(
    ownPuzzle({ ...screen, setting: settingOf(screen.state.problem) }, tab.view().puzzle),
  );
}

const spoilTable = (tab) =>
  setTable(tab.screen(), ({ names, rows }) => ({
    names,
    rows: rows.with(0, rows[0].with(0, "7")),
  }));

test("what a resize cropped comes back after Back", () => {
  const tab = open(EXAMPLES.maze);
  const first = tab.link();
  tab.slide("n", 6);
  const six = tab.entry();
  tab.slide("n", 4);
  tab.back(six);
  tab.slide("n", 9);
  assert.equal(tab.link(), first);
});

test("undo brings back an example with its own k and its own sliders", () => {
  const tab = open(EXAMPLES.coins);
  const coins = whole(tab);
  tab.go(EXAMPLES.twoDice);
  tab.slide("k", 3);
  tab.undo();
  assert.equal(whole(tab), coins);
  tab.go(EXAMPLES.roulette);
  tab.choose("board", "Rectangle");
  tab.undo();
  assert.equal(tab.slider("h"), undefined);
});

test("the knight's own puzzle comes back as it was seen, or else afresh, and never in the end", () => {
  const tab = open("#/knight?n=5&k=2&x=0&y=0&view=position");
  const seen = whole(tab);
  tab.go(EXAMPLES.roulette);
  backToOwn(tab);
  assert.equal(whole(tab), seen);
  for (const [link, own] of [
    [EXAMPLES.roulette, "#/knight?n=8&k=3&x=1&y=1"],
    ["#/knight?n=5&k=inf&x=0&y=2&piece=king", "#/knight?n=5&k=3&x=0&y=2"],
    ["#/robots?n=5&k=7&piece=king", "#/robots?n=5&k=7"],
  ]) {
    const fresh = open(link);
    backToOwn(fresh);
    assert.equal(fresh.link(), own);
  }
});

test("an example opens afresh, and the table that it replaces is one undo away", () => {
  const tab = open(examplesOf().chains.weather);
  const fresh = whole(tab);
  spoilTable(tab);
  const spoilt = whole(tab);
  tab.go(examplesOf().chains.weather);
  assert.equal(whole(tab), fresh);
  tab.undo();
  assert.equal(whole(tab), spoilt);
});

test("a reload keeps a half-typed table, however far the address had got", () => {
  const tab = open("#/chain?k=1");
  const address = tab.link();
  tab.slide("n", 30);
  spoilTable(tab);
  const before = whole(tab);
  tab.reload(address);
  assert.equal(whole(tab), before);
});

test("after any edits, each way back leads to a screen that was seen before, whole", () => {
  for (let seed = 1; seed <= 60; seed++) {
    const pick = picker(seed * 7919);
    const tab = open(pick(["#/knight", ...Object.values(EXAMPLES)]));
    const [seen, entries] = [new Set([whole(tab)]), [[tab.entry(), whole(tab)]]];
    const setting = () => settingOf(tab.screen().state.problem);
    const edits = [
      () => tab.go(pick(Object.values(EXAMPLES))),
      () => tab.slide("k", pick([0, 1, 5])),
      () => tab.slider("k").end?.set(true),
      () => tab.slider("n").disabled || tab.slide("n", pick([3, 9]), pick([2, 4, 6])),
      () => tab.slider("h") && tab.slide("h", pick([2, 5])),
      () => tab.slider("right")?.accept(pick(["2/3", "47.37"])),
      () =>
        tab.screen().update({ numbers: pick(["decimal", "count"]), open: pick([[], ["tree"]]) }),
      () => tab.screen().update({ seed: 1, runs: 10, open: ["why", "chart"] }),
      () =>
        tab
          .screen()
          .update((now) => drawn(now, "erase", { from: setting().start, to: { x: 1, y: 0 } })),
      () => backToOwn(tab),
      ...Array(3).fill(() => {
        const words = Object.values(tab.view().question).join();
        pick(tab.changes(pick([...words.matchAll(/\[\[(\w+)\|/g)])[1])).choose();
      }),
    ];
    for (let turn = 0; turn < 40; turn++) {
      const [before, where] = [whole(tab), `seed ${seed}, turn ${turn}`];
      const way = pick(["edit", "edit", "edit", "undo", "undo", "redo", "back", "reload"]);
      if (way === "edit") {
        pick(edits)();
        seen.add(whole(tab));
        entries.push([tab.entry(), whole(tab)]);
      } else if (way === "back") {
        const [entry, then] = pick(entries);
        tab.back(entry);
        assert.equal(whole(tab), then, where);
      } else if (way === "reload") {
        tab.reload(pick(entries)[0].link);
        assert.equal(whole(tab), before, where);
      } else {
        tab[way]();
        assert.ok(seen.has(whole(tab)), `${where}: ${whole(tab)}`);
      }
    }
  }
});
