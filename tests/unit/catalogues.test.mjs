import assert from "node:assert/strict";
import { test } from "node:test";
import { languages } from "../languages.mjs";
import { stateOf, viewOf } from "./screen.mjs";

/** What a reader of each language should see, written out here apart from the catalogues. */
const EXPECTED = {
  pt: {
    moves: { 0: "0 lances", 1: "1 lance", 2: "2 lances", 10000: "10.000 lances" },
    error: "“abc” não é um número.",
  },
  vi: { moves: { 1: "1 nước", 10000: "10.000 nước" }, error: "“abc” không phải là số." },
  ro: {
    moves: {
      0: "0 mutări",
      1: "1 mutare",
      19: "19 mutări",
      20: "20 de mutări",
      101: "101 mutări",
      10000: "10.000 de mutări",
    },
    error: "„abc” nu este un număr.",
  },
};

/** Every plain string of a catalogue, as [path, string]. */
const stringsOf = (part, path = "") =>
  typeof part === "string"
    ? [[path, part]]
    : Object.entries(part).flatMap(([key, inner]) => stringsOf(inner, `${path}/${key}`));

/** The facts, bold marks and line breaks of each string. */
const marksOf = (catalogue) =>
  Object.fromEntries(
    stringsOf(catalogue).map(([path, words]) => [path, words.match(/\{.*?\}|\*\*|\n/g)?.sort()]),
  );

for (const [id, expected] of Object.entries(EXPECTED)) {
  test(`${id} counts moves, and words an error`, () => {
    for (const [k, moves] of Object.entries(expected.moves)) {
      const { ask } = viewOf(`#/knight?k=${k}&lang=${id}`).question;
      assert.match(ask.replaceAll("**", ""), new RegExp(`\\s${moves.replaceAll(" ", "\\s")}[ ?]`));
    }
    assert.ok(stateOf(`#/knight?n=abc&lang=${id}`).shell.notice.includes(expected.error));
  });

  test(`${id} has the facts and marks of English, in composed letters`, () => {
    assert.deepEqual(marksOf(languages[id]), marksOf(languages.en));
    const all = stringsOf(languages[id]).join("\n");
    assert.equal(all, all.normalize("NFC"));
    assert.doesNotMatch(all, /[şţ]/i, "s and t take a comma, not a cedilla");
  });
}

for (const id of Object.keys(languages)) {
  test(`in ${id}, a question is a rule that stands alone and one sentence that asks`, () => {
    const walks = ["knight", "robots"].map((tab) => viewOf(`#/${tab}?k=1000&lang=${id}`).question);
    const { chase } = languages[id];
    for (const { rule, ask } of [...walks, chase.question, chase.chance.question]) {
      assert.match(rule, /^[^?]+\.$/);
      // Some languages write a thousand as 1.000, which ends no sentence.
      assert.match(ask.replace("1.000", "1000"), /^\p{Lu}[^.?]+\?$/u);
      assert.doesNotMatch(rule, /1[.,]?000/, "k belongs to the ask");
    }
  });
}
