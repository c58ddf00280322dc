import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { writeLink } from "../../www/app/link.ts";
import { screens } from "../../www/app/puzzles.ts";
import { splitLink } from "../../www/core/link.ts";
import { LESSON_LIMITS, packSheets, unpackSheets } from "../../www/tools/lessons/lesson.ts";
import { worksheet } from "../../www/tools/lessons/worksheet.ts";
import { htmlOf, textOf } from "./markup.mjs";
import { SPARE_SEED, stateOf } from "./screen.mjs";
import { solver } from "./solver.mjs";

globalThis.window = globalThis.parent = globalThis;

function printed(link) {
  const state = stateOf(link);
  assert.equal(state.shell.notice, undefined);
  const page = { state, solver, screens: screens(SPARE_SEED), link: () => link };
  const sheets = worksheet(page, state.lessons.lesson);
  const answers = Array.from(htmlOf(sheets).matchAll(/<strong>(.*?)</g), (it) => it[1]);
  return { answers, questions: textOf(sheets).split("Answer key")[0], link: writeLink(state) };
}

for (const [lesson, practised] of Object.entries({
  outcomes: /How many outcomes does the tree have/,
  conditional: /Given that it has not fallen/,
  linearity: /How many robots do you expect on/,
  strategy: /how likely is B to win/,
  proof: /The shortcut says/,
  binomial: /strip of \d\b/,
  waiting: /By which move/,
  ruin: /reaches a flag in the end/,
  comingHome: /states.*until it is/s,
}))
  test(`the variants of “${lesson}” practise it, and neighbours differ`, () => {
    const { answers, questions } = printed(
      `#/lesson?lesson=${lesson}&sheet=1&variants=5&paper=7&varied=1`,
    );
    assert.equal(answers.filter((it) => /\d|wins/.test(it)).length, 15);
    for (let at = 3; at < answers.length; at++) assert.notEqual(answers[at], answers[at - 3]);
    assert.match(questions, practised);
  });

test("a link with only a seed is given its questions, which then decide alone", () => {
  for (const older of ["", "&varied=1"]) {
    const { link, answers } = printed(`#/lesson?lesson=parity&sheet=1&variants=3&paper=5${older}`);
    assert.ok(splitLink(link).params.questions && !link.includes("varied"));
    assert.deepEqual(printed(link.replace("paper=5", "paper=6")).answers, answers);
  }
});

test("a worksheet's bad question is refused with its link", () => {
  const sheet = "#/knight?lesson=parity&sheet=1&variants=1&questions=";
  const questions = packSheets([[{ link: "#/knight?n=999", asks: "answer" }]]);
  assert.match(stateOf(sheet + questions).shell.notice, /at most 512/);
  assert.match(stateOf(sheet + questions.slice(0, 30)).shell.notice, /cut short/);
});

test("packed sheets are plain deflate, whoever packed them, and a huge one is refused", () => {
  const sheets = [[{ link: "#/draws?bag=đỏ:2", asks: "answer" }]];
  const written = String(inflateRawSync(Buffer.from(packSheets(sheets).slice(1), "base64url")));
  assert.deepEqual(JSON.parse(written).sheets, sheets);
  const packed = (file) => `~${deflateRawSync(file).toString("base64url")}`;
  assert.equal(unpackSheets(packed(written))[0][0].link, sheets[0][0].link);
  const padded = written + " ".repeat(LESSON_LIMITS.bytes);
  assert.throws(() => unpackSheets(packed(padded)), /cut short or damaged/);
});
