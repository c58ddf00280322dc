import assert from "node:assert/strict";
import { test } from "node:test";
import { drawn, textOf } from "./markup.mjs";
import { stateOf, viewOf } from "./screen.mjs";
import { open } from "./tab.mjs";

const card = (view) =>
  textOf(
    view.panel
      .cards()
      .find((it) => it?.id === "compare")
      .body(),
  );

test("one tap keeps the problem, and k then drives both", () => {
  const tab = open("#/knight?n=8&k=1&x=0&y=0");
  tab.view().panel.show(["compare"]);
  assert.match(card(tab.view()), /Difference ?0% .*change anything/);
  tab.choose("piece", "King");
  assert.match(
    card(tab.view()),
    /Before ?25.00% +Now ?37.50% +Difference ?\+12.50% +The piece: Knight → King/,
  );
  tab.slide("k", 2);
  assert.equal(viewOf(tab.link()).facts.before().written, "18.75%");
  const rows = tab
    .view()
    .tables()
    .find(({ id }) => id === "compare")
    .rows();
  assert.deepEqual(rows.slice(0, 3), [
    ["k", "before", "now"],
    [0, "1", "1"],
    [1, "0.25", "0.375"],
  ]);
});

test("both pictures have one legend", () => {
  const legends = (link) =>
    drawn(viewOf(link))
      .match(/<g class="legend">.*?<\/g>/gs)
      .map((it) => it.replace(/<.*?>|\s+/gs, ""));
  const [before, now] = legends("#/knight?n=8&k=9&piece=king&vs=n=8");
  assert.equal(before, now);
  assert.notEqual(before, legends("#/knight?n=8&k=9")[0]);
});

test("a hidden comparison gives no answer away", () => {
  const html = drawn({
    ...viewOf("#/knight?n=8&k=1&x=0&y=0&piece=king&vs=x%3D0%26y%3D0&open=compare&hide=1"),
    answer: undefined,
  });
  assert.match(html, /Knight → King/);
  assert.doesNotMatch(html, /25\.00|37\.50|12\.50|Both answers/);
});

test("a comparison outlasts the way back to the tab's puzzle, and Undo brings back one that was stopped", () => {
  const tab = open("#/knight?n=8&k=3&piece=king&vs=piece=rook");
  tab.screen().update({ vs: undefined });
  tab.undo();
  assert.match(tab.link(), /vs=piece=rook/);
  const back = tab
    .view()
    .actions.at(-1)
    .values.find((it) => typeof it === "function");
  back({ detail: 1 });
  assert.match(card(tab.view()), /Rook → Knight/);
});

test("two chase boards, and answers of different kinds, have no difference", () => {
  assert.match(
    card(viewOf("#/chase?board=A..B&vs=board=A.B")),
    /B wins +Now ?A wins +Board size: 3 × 1 → 4 × 1/,
  );
  assert.equal(viewOf("#/knight?ask=time&vs=n=8").facts.difference(), undefined);
});

test("a kept problem that is bad, or cannot follow k, says why", () => {
  assert.match(stateOf("#/knight?vs=n=999").shell.notice, /“vs”.*at most 512/);
  assert.match(card(viewOf("#/robots?k=5000&vs=rest=1/2")), /at most 1,000 steps/);
});
