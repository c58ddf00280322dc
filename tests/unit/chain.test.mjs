// The chain's tab: its words, its diagram's layout, its way back, and the links that released pages made.

import assert from "node:assert/strict";
import { test } from "node:test";
import { range } from "d3-array";
import { screens } from "../../www/app/puzzles.ts";
import { addState, join, move, removeState, rename } from "../../www/puzzles/chain/change.ts";
import { settingOf } from "../../www/puzzles/chain/setting.ts";
import { everyExample } from "../../www/tools/examples/list.ts";
import { unpackSheets } from "../../www/tools/lessons/lesson.ts";
import { firstPlaces, layOut } from "../../www/widgets/diagram/layout.ts";
import { picker } from "../seeded.mjs";
import { drawn, textOf } from "./markup.mjs";
import { stateOf, viewOf } from "./screen.mjs";
import { solver } from "./solver.mjs";
import { open } from "./tab.mjs";

const TYPED = "#/knight?matrix=0.3,0.3,0.4,0;1/2,0,1/4,1/4;0.1,0.2,0.3,0.4;0,0,1/3,2/3";

test("a link that gives the knight a matrix opens on the chain's tab, with its numbers and its sample", () => {
  for (const [more, ...known] of [
    ["k=4&x=0&ask=at&to=1,0", "12.56%", "11.40%", "12.56%", "0%"],
    ["k=inf&x=0&ask=at&to=1,0", "9.96%", "9.10%", "9.96%", "0%"],
    ["x=2&ask=return&rest=1/3", "3.10", "3.06", "3.10", "0%"],
    ["map=O..F&x=1&k=inf&ask=flag", "42.31%", "40.40%", "42.31%", "57.69%"],
    ["map=O..F&x=1&k=5&ask=time&rest=0.25", "1.86", "1.91", "1.86", "56.14%"],
    ["map=..XO&x=0&k=6&edge=avoid", "50.58%", "49.00%", "50.58%", "49.42%"],
    ["map=..XO&x=0&k=6&view=survivors&pin=1,0", "67.11%", "67.60%", "30.84%", "32.89%"],
    [
      "map=...O&x=0&k=3&ladders=1,0,2,0&view=position&pin=2,0",
      "49.60%",
      "49.00%",
      "39.20%",
      "50.40%",
    ],
    ["map=...F&x=0&k=2&ask=flag&pin=1,0", "23.50%", "22.10%", "35.00%", "0%"],
  ]) {
    const { puzzle, facts } = viewOf(`${TYPED}&${more}&runs=1000&seed=7`);
    const written = ["answer", "estimate", "square", "fallen"].map((it) => facts[it]().written);
    assert.deepEqual([puzzle, ...written], ["chain", ...known], more);
  }
});

test("a printed worksheet of the weather keeps its key", () => {
  const { questions } = stateOf(
    "#/lesson?lesson=comingHome&sheet=1&variants=3&paper=7&varied=1",
  ).lessons;
  const answers = unpackSheets(questions)
    .flat()
    .map(({ link }) => viewOf(link).facts.answer().written);
  assert.equal(answers.join(" "), "29.63% 3.50 60.00 22.22% 3.77 53.33 38.89% 2.53 8.00");
});

test("a lesson may mix the knight with any other tab", () => {
  const steps = ["#/knight?k=2", "#/draws?ask=sum=7", "#/chain", `${TYPED}&x=0`].map((link) => ({
    link,
    asks: "answer",
  }));
  const asked = { now: steps[0], earlier: [], later: steps.slice(1) };
  const view = screens(0).viewOf(
    steps[0].link,
    { previous: true, sum: true, answer: true, asked },
    solver,
  );
  assert.equal(view.answer.printed, "0.375");
});

test("no card speaks of squares, falls or flags", () => {
  const links = everyExample().filter(([, link]) => link.startsWith("#/chain"));
  assert.equal(links.length, 6);
  for (const [, link] of links)
    for (const more of ["", "&k=2&power=1", "&picture=steps&view=survival"]) {
      const html = drawn(
        viewOf(
          `${link}&open=moves,why,chart,lasts,chain,tree,experiment,display&runs=50&seed=1${more}`,
        ),
      );
      const words = [
        html.replace(/<[^>]*>/g, " "),
        ...Array.from(html.matchAll(/aria-\w+="([^"]*)"/g), (it) => it[1]),
      ];
      assert.equal(
        /.{0,30}\b(squares?|falls?|fallen|flags?|board|piece)\b/i.exec(words.join(" "))?.[0],
        undefined,
      );
    }
});

test("the working is what a student would write", () => {
  const working = (link) => textOf(viewOf(link).working()).replace(/\s+/g, "");
  assert.match(working("#/chain?start=0,1,0"), /Nice→Rain→Nice.*1\/2×1\/4\+1\/2×1\/4=1\/4$/);
  assert.match(working("#/chain?k=inf"), /π\(Nice\)=1\/4π\(Rain\)\+1\/4π\(Snow\).*π\(Nice\)=1\/5$/);
  assert.match(
    working("#/chain?matrix=5/6,1/6;0,1&ask=time&k=inf"),
    /t\(0\)=1\+5\/6t\(0\)\+1\/6t\(1\)t\(1\)=0.*t\(0\)=6$/,
  );
});

test("a mix of customers is answered in customers too", () => {
  const { answer } = viewOf("#/chain?matrix=0.8,0.2;0.3,0.7&start=1000,500&ask=at&to=0&k=3");
  assert.match(textOf(answer.note), /73\/120.*912\.5 of the 1,500/s);
});

test("up to a dozen states, no label is over a state or another, and on a projector few are left out", () => {
  let [all, placed] = [0, 0];
  for (let seed = 1; seed <= 120; seed++) {
    const [pick, count] = [picker(seed * 7919), 1 + (seed % 12)];
    const arrows = range(count).flatMap((from) =>
      [...new Set(range(3).map(() => pick(range(count))))].map((to) => ({
        from,
        to,
        label: pick(["1", "1/2", "0.25", "3/11"]),
      })),
    );
    for (const [width, height] of [
      [640, 520],
      [370, 330],
    ]) {
      const { curves, centres, radius, type } = layOut(firstPlaces(count, arrows), arrows, 0, {
        width,
        height,
        em: 16,
        least: 11.5,
      });
      const labels = curves.flatMap(({ label }) => label ?? []);
      for (const [at, { x, y, width: wide }] of labels.entries()) {
        assert.ok(
          labels
            .slice(0, at)
            .every(
              (it) => Math.abs(it.x - x) >= (it.width + wide) / 2 || Math.abs(it.y - y) >= type,
            ),
        );
        assert.ok(centres.every(([cx, cy]) => Math.hypot(cx - x, cy - y) > radius));
        assert.ok(x > 0 && x < width && y > 0 && y < height);
      }
      if (width > 600) [all, placed] = [all + arrows.length, placed + labels.length];
    }
  }
  assert.equal(placed, all);
});

test("a drag of a chance through 100% loses no other arrow, and is one undo", () => {
  const tab = open("#/chain");
  const before = tab.link();
  tab.slide("n", 60, 100, 40);
  assert.match(tab.link(), /matrix=0\.4,0\.4,0\.2;/);
  tab.undo();
  assert.equal(tab.link(), before);
});

test("any edit of the diagram can be undone and redone", () => {
  const [tab, pick] = [open("#/chain"), picker(1906)];
  const screen = () => ({ ...tab.screen(), setting: settingOf(tab.screen().state.problem) });
  const state = () => pick(screen().setting.states);
  const edits = [
    () => addState(screen()),
    () => removeState(screen(), state()),
    () => rename(screen(), state(), pick(["a,b", "", "<i>"])),
    () => move(screen(), state(), [pick([0, 40]), pick([10, 100])]),
    () => join(screen(), state(), state()),
    () => tab.slide("n", pick([0, 35, 100])),
    () => pick(tab.items(pick(["start", "ask"]))).choose(),
  ];
  const made = () => tab.link().replace(/&(arrow|open)=[^&]*/g, "");
  for (let turn = 0; turn < 300; turn++) {
    const before = made();
    pick(edits)();
    const after = made();
    if (after === before) continue;
    tab.undo();
    assert.equal(made(), before);
    tab.redo();
    assert.equal(made(), after);
  }
  assert.deepEqual(tab.notices, []);
});

test("a small board opens as a chain with the same answer, and a large one says why not", () => {
  const tab = open("#/knight?n=3&k=2&x=0&y=0");
  tab.choose("piece", "Open as a chain");
  assert.deepEqual([tab.view().puzzle, tab.view().answer.printed], ["chain", "0.0625"]);
  const large = open("#/knight?n=15");
  large.choose("piece", "Open as a chain");
  assert.match(large.notices[0], /at most 200 states/);
});
