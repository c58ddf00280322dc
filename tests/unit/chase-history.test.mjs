// Undo and redo in the chase, across strokes, resizes, presets, games, links, Back and reloads.

import assert from "node:assert/strict";
import { test } from "node:test";
import { editInput, openBoard } from "../../www/puzzles/chase/edit.ts";
import { withMoves } from "../../www/puzzles/chase/history.ts";
import { boardOf } from "../../www/puzzles/chase/state.ts";
import { picker } from "../seeded.mjs";
import { open as openTab } from "./tab.mjs";

const WALLED = "A...X-..X..-....X-.....-....B";

/** The chase's tab, with what a person can do to it. */
function open(link) {
  const tab = openTab(link);
  const state = () => tab.screen().state;
  return {
    ...{ ...tab, state },
    shown: () => `${state().seed ?? ""}${state().board} ${state().moves}`,
    play: (moves) => tab.screen().update(withMoves(moves)),
    stroke(...squares) {
      for (const [index, square] of squares.entries())
        editInput(tab.screen()).pick(square, { dragging: index > 0 });
    },
    drag: (...sizes) => tab.slide("n", ...sizes),
  };
}

test("a touch of the size slider keeps the game, and undo brings one back", () => {
  const tab = open(`#/chase?board=${WALLED}&mode=play&moves=rur`);
  tab.drag(6, 5);
  assert.deepEqual([tab.shown(), tab.screen().history.past], [`${WALLED} rur`, []]);
  tab.drag(4);
  assert.equal(tab.state().moves, "");
  tab.undo();
  assert.equal(tab.shown(), `${WALLED} rur`);
});

test("two drags are undone one at a time", () => {
  const tab = open(`#/chase?board=${WALLED}`);
  tab.drag(6, 7);
  tab.drag(8, 9);
  tab.undo();
  assert.equal(tab.slider("n").value, 7);
});

test("cropped walls come back after a reload, and after Back", () => {
  const tab = open(`#/chase?board=${WALLED}`);
  tab.drag(3);
  const small = tab.entry();
  tab.drag(2);
  tab.go("#/robots");
  tab.reload();
  tab.back(small);
  tab.drag(5);
  assert.equal(tab.state().board, WALLED);
});

test("undo brings back a board with its own mode", () => {
  const tab = open("#/chase?n=40&seed=1");
  tab.go("#/chase?board=A.B&mode=play");
  tab.undo();
  assert.deepEqual([tab.slider("n").value, tab.state().mode], [40, "replay"]);
});

test("whatever is done, undo and redo go through all that was on screen, in order", () => {
  for (let seed = 1; seed <= 60; seed++) {
    const pick = picker(seed * 7919);
    const tab = open(`#/chase?board=${WALLED}&mode=edit`);
    const entries = [tab.entry()];
    const square = () => {
      const { width, height } = boardOf(tab.state().board);
      return { x: pick([...Array(width).keys()]), y: pick([...Array(height).keys()]) };
    };
    const size = () => pick([2, 3, 4, 5, 6, 8]);
    const acts = [
      () => tab.stroke(square(), square(), square()),
      () => tab.stroke(square()),
      () => tab.drag(size(), size(), size()),
      () => openBoard(tab.screen(), pick(["A.-.B", "A..-.X.-..B", WALLED])),
      () => tab.play(pick(["", "r", "ru", "d"])),
      () =>
        tab.go(
          pick(["#/chase?board=AXB", "#/chase?n=6&seed=2&moves=r", "#/chase?board=A.-.B&n=4"]),
        ),
      () => tab.back(pick(entries)),
      () => tab.reload(),
    ];
    // What undo and redo should show: a game that only goes on is not a step of its own.
    let [past, future] = [[], []];
    for (let turn = 0; turn < 50; turn++) {
      const before = tab.shown();
      const act = pick([...acts, tab.undo, tab.undo, tab.redo]);
      act();
      if (act === tab.undo || act === tab.redo) {
        const [from, to] = act === tab.undo ? [past, future] : [future, past];
        if (from.length > 0) to.push(before);
        assert.equal(tab.shown(), from.pop() ?? before, `seed ${seed}, turn ${turn}`);
      } else if (!tab.shown().startsWith(before)) [past, future] = [[...past, before], []];
      entries.push(tab.entry());
    }
    for (const expected of past.reverse()) {
      tab.undo();
      assert.equal(tab.shown(), expected, `seed ${seed}`);
    }
  }
});
