import assert from "node:assert/strict";
import { test } from "node:test";
import { screens } from "../../www/app/puzzles.ts";
import { toNumber } from "../../www/text/format.ts";
import { builtIn, lessonIds } from "../../www/tools/lessons/built-in.ts";
import { unpackSheets } from "../../www/tools/lessons/lesson.ts";
import { StepViews } from "../../www/tools/lessons/numbers.ts";
import { deal } from "../../www/tools/lessons/variants.ts";
import { textOf } from "./markup.mjs";
import { stateOf, viewOf } from "./screen.mjs";
import { solver } from "./solver.mjs";

const views = new StepViews({ screens: screens(1), solver }, true);
const sheetsOf = (lesson, seed) => unpackSheets(deal(screens(1), builtIn(lesson).steps, 30, seed));
const SEEDS = [584446, 25094, 915911, 182946, 7, 4294967295];

/** The slip that a lesson is about. */
const MISTAKES = {
  sampleSpaces: "equalTotals",
  outcomes: "unequalOutcomes",
  andOrNot: "overlap",
  replacement: "putBack",
  twoWay: "reversed",
  firstMove: "power",
  conditional: "noCondition",
  bayes: "reversed",
  linearity: "byE",
  binomial: "equalTotals",
  waiting: "overlap",
  longRun: "equalShares",
  comingHome: "equalShares",
};

for (const lesson of lessonIds.filter((it) => it !== "proof"))
  test(`every variant of “${lesson}” is well posed, catches its mistake, and has a key that is no circle`, () => {
    for (const seed of SEEDS) {
      const sheets = sheetsOf(lesson, seed);
      for (const [number, steps] of sheets.entries()) {
        const where = `${seed} ${number + 1} ${steps.map((it) => it.link)}`;
        assert.equal(new Set(steps.map((it) => it.link + it.asks)).size, 3, where);
        const caught = steps.flatMap((step, at) => {
          const view = views.of(step);
          const { number: truth, choice, slips, written } = view.facts[step.asks]();
          if (choice) return assert.match(choice.value, /^[AB]$/, where) ?? [];
          const value = toNumber(truth.value);
          assert.ok(value !== 0 && value < (truth.whole ?? Infinity) && !view.isStuck?.(), where);
          if (number > 0)
            assert.notEqual(
              views.of(sheets[number - 1][at]).facts[step.asks]().written,
              written,
              where,
            );
          const terms = textOf(view.working())
            .match(/\(([^()]*\+[^()]*)\) ÷/)?.[1]
            .split("+");
          const used = terms
            ?.map((it) => it.split("×").at(-1).trim())
            .filter((it) => Number.parseFloat(it) > 0);
          assert.ok(
            !used?.length ||
              used.some((it) => Number.parseFloat(it) !== Number.parseFloat(written)),
            where,
          );
          return (slips?.()?.answers ?? []).flatMap(([slip, it]) =>
            Math.abs(toNumber(it) / value - 1) > 0.02 ? [slip] : [],
          );
        });
        if (lesson in MISTAKES) assert.ok(caught.includes(MISTAKES[lesson]), where);
      }
    }
  });

test("the shortcut is wrong on every sheet, and nothing follows a pattern", () => {
  for (const seed of SEEDS.slice(2)) {
    const sheets = sheetsOf("proof", seed).map((steps) =>
      steps
        .map((step) => views.of(step).facts)
        .flatMap(({ shortcut, winner }) =>
          shortcut ? [[shortcut().written, winner().written]] : [],
        ),
    );
    const fooled = sheets.map((it) => it.map(([says, truth]) => Number(says !== truth)).join(""));
    assert.ok(fooled.every((it) => it.includes("1")) && new Set(fooled).size > 1, fooled.join());
    const verdicts = sheets.map(([[, truth]]) => truth[0]).join("");
    assert.ok(
      [1, 2, 3].every((period) => verdicts.slice(period) !== verdicts.slice(0, -period)),
      verdicts,
    );
  }
});

test("a stored worksheet loses only its questions about a piece that cannot move", () => {
  for (const [lesson, paper] of [
    ["conditional", 584446],
    ["comingHome", 25094],
    ["outcomes", 915911],
  ]) {
    const { questions } = stateOf(
      `#/lesson?lesson=${lesson}&sheet=1&variants=30&paper=${paper}&varied=1`,
    ).lessons;
    const steps = unpackSheets(questions).flat();
    assert.equal(steps.length, 90);
    assert.deepEqual(
      steps.filter((it) => views.of(it).isStuck?.()),
      [],
    );
  }
});

test("nothing is given a chance on a condition that cannot happen", () => {
  const { facts, isStuck } = viewOf("#/knight?n=3&k=2&x=1&y=1&view=survivors&pin=0,0");
  assert.ok(isStuck());
  const chain = viewOf("#/chain?matrix=0,1;0,1&lost=1&k=2&ask=at&to=0&view=survivors&pin=0").facts;
  for (const name of ["square", "firstMove"])
    for (const each of [facts, chain]) assert.equal(each[name]().number, undefined);
});

test("a link to a step on the strip opens that step on its own tab, with its guesses", () => {
  const old =
    "#/knight?n=11&h=1&k=10&x=0&y=0&moves=0,0,1;1,0,1&edge=stay&ask=at&to=5,0&view=position";
  const { tabs, predict } = stateOf(`${old}&hide=4&guesses=1/4&step=3&lesson=binomial`);
  assert.deepEqual(
    [tabs.current, tabs.draws.k, predict.hide, predict.guesses],
    ["draws", 10, 4, ["1/4"]],
  );
  assert.equal(stateOf("#/knight?n=5&step=3&lesson=binomial").tabs.current, "knight");
});

test("a working in the end writes its own number as the unknown", () => {
  const working = textOf(
    viewOf("#/knight?map=.F&x=0&y=0&moves=0,0,5;1,0,1&k=inf&ask=time").working(),
  );
  assert.match(working.replace(/\s/g, " "), /x = 1 \+ \(5 × x \+ 0\) ÷ 6 ⇒ x = 6\.00/);
});
