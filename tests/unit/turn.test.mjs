import assert from "node:assert/strict";
import { test } from "node:test";
import { toNumber } from "../../www/text/format.ts";
import { viewOf } from "./screen.mjs";
import { solver } from "./solver.mjs";

function exercise(link, form, typed = []) {
  const { question, showing } = viewOf(link).naming;
  return solver.need("chainExercise", { question, wanted: { form, showing, typed } }).answer;
}

const PROBLEMS = {
  "knight?n=5&k=3&x=1&y=0&view=position": "step",
  "knight?n=3&k=2&x=0&y=0&view=position": "step tree",
  "knight?map=O..F.&k=3&x=2&y=0&moves=-1,0,1;1,0,2&view=position": "step tree sketch",
  "robots?n=4&k=1": "step",
  "robots?map=.X.-..O-F..&k=1&rest=1/3": "step",
  "chain?matrix=0.8,0.2;0.3,0.7&start=2,1&ask=at&to=0&k=2": "step tree sketch",
  "draws?bag=r:3,b:2&back=0&k=2&ask=draw(1)=r&given=draw(2)=r": "table tree sketch",
  "draws?bag=1..6&k=2&ask=draw(1)=6+or+sum>=10": "table sketch",
  "draws?bag=H,T&k=3&ask=draw(1)=H+and+count(H)=2": "table tree sketch",
  "draws?bag=p:9,n:1;p:1,n:9&pick=2,98&k=2&ask=bag=1&given=count(p)=2": "table tree sketch",
  "draws?bag=-1:3,2:1&k=3&ask=sum": "tree step sketch",
  "draws?bag=1..6&k=3&ask=sum>=11": "step sketch",
};

for (const [problem, forms] of Object.entries(PROBLEMS))
  test(`each exercise of ${problem} ends in its answer, and its own key is marked right`, () => {
    const link = `#/${problem}`;
    const truth = toNumber(viewOf(link).facts.answer().number.value);
    assert.equal(exercise(link, "step").forms.join(" "), forms);
    for (const form of forms.split(" ").filter((it) => it !== "sketch")) {
      const key = exercise(link, form).cells.map((it) => it.written);
      const { cells } = exercise(link, form, key);
      assert.deepEqual(
        new Set(cells.filter((it) => !it.isGiven).map((it) => it.mark)),
        new Set(["right"]),
      );
      const last =
        cells.at(-1).part === "answer" ? cells.at(-1) : cells.find((it) => it.part === "now");
      assert.ok(Math.abs(last.value - truth) < 1e-9, `${form}: ${last.value}`);
    }
  });

test("the cells of a step are the squares of the heatmap, before and after", () => {
  for (const problem of [
    "knight?n=6&piece=king&rest=1/4",
    "knight?map=..X-.O.-F..&piece=step&x=2&y=0&ask=time",
    "robots?n=4&view=crowd",
  ])
    for (const { part, state, value } of exercise(`#/${problem}&k=4`, "step").cells.filter(
      (it) => it.part !== "total",
    )) {
      const { values, exponent } = viewOf(`#/${problem}&k=${part === "now" ? 4 : 3}`).heatmap;
      assert.ok(
        Math.abs(values[state] * 10 ** exponent - value) < 1e-12,
        `${problem} ${part} ${state}`,
      );
    }
});

test("known mistakes are named in the cell where they are made", () => {
  const slip = (problem, form, at, typed) =>
    exercise(`#/${problem}`, form, [...new Array(at).fill(""), typed]).cells[at].slip;
  assert.equal(slip("knight?n=4&k=2", "step", 17, "10/8"), "unweighted");
  assert.equal(slip("knight?n=4&k=2", "step", 17, "10/24"), "onlySafe");
  assert.equal(slip("draws?bag=r:3,b:2&back=0&k=2&ask=count(r)=2", "tree", 1, "3/5"), "putBack");
  assert.equal(slip("chain?matrix=0.9,0.1;0.3,0.7&k=2", "step", 2, "0.82"), "transposed");
  assert.equal(
    slip("draws?bag=1..6&k=2&ask=draw(1)=6&given=sum>=9", "table", 9, "2/3"),
    "reversed",
  );
});

test("what is too large for a hand has no exercise", () => {
  for (const problem of [
    "knight?n=512&k=3",
    "knight?n=4&k=0",
    "knight?n=4&k=inf",
    "robots?n=64&k=1",
    "draws?bag=1..1000&k=2&ask=sum",
  ])
    assert.deepEqual(exercise(`#/${problem}`, "step").forms, [], problem);
});
