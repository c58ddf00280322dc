// Whatever the page prints as an answer, in any of its languages, is read back as right.

import assert from "node:assert/strict";
import { test } from "node:test";
import { markAtOnce } from "#solver";
import { keyOf } from "../../www/core/facts.ts";
import { chanceFact, countFact, partFact } from "../../www/text/facts.ts";
import * as format from "../../www/text/format.ts";
import { languageIds, speak } from "../../www/text/index.ts";
import { examplesOf } from "../../www/tools/examples/list.ts";
import { picker } from "../seeded.mjs";
import { open } from "./tab.mjs";

function assertRight(written, fact) {
  const bytes = new TextEncoder().encode(`name\tanswer\nAna\t${written}`);
  const { students } = markAtOnce({
    bytes,
    against: { keys: { link: "#", sheets: [[keyOf(fact)]] } },
  });
  assert.equal(
    students[0].answers[0].mark,
    "right",
    `${written} for ${JSON.stringify(fact.number)}`,
  );
}

for (const language of languageIds) {
  test(`any number, in ${language}`, () => {
    speak(language);
    const pick = picker(11);
    const digits = Array.from({ length: 1000 }, (_, at) => at / 1000);
    for (let turn = 0; turn < 400; turn++) {
      const mantissa = pick([1, 9.99999, 1 + 9 * pick(digits) + pick(digits) / 1000]);
      const small = mantissa * 10 ** -pick([1, 2, 3, 4, 5, 8, 15]);
      const large = mantissa * 10 ** pick([0, 2, 3, 4, 6, 7, 8, 9, 40, 250]);
      const tiny = { mantissa, exponent: -pick([400, 1243, 90_000]) };
      const facts = [
        ...[0, 1, small, 1 - small, tiny].map(chanceFact),
        ...[0, small, large, Infinity].map((it) => countFact(it, 2)),
        countFact(Math.round(large)),
        ...[0, 4096, 4096 * small, 4096 * (1 - small), tiny].map((it) => partFact(it, 4096, 2)),
      ];
      for (const fact of facts) assertRight(fact.written, fact);
      const [top, bottom] = [Math.round(mantissa * 1000), pick([10_007, 16_777_216])];
      assertRight(format.digits(`${top}/${bottom}`), chanceFact(top / bottom));
    }
  });

  test(`the headline of every example and of the chase, in ${language}`, () => {
    speak(language);
    const links = Object.values(examplesOf("a,b,c")).flatMap(Object.values);
    for (const link of [
      ...links,
      "#/robots?n=2&k=0",
      "#/chase?board=A.B",
      "#/chase?board=AXB",
      "#/chase?board=A.B&mode=chance",
    ]) {
      const { answer, facts } = open(link).view();
      assertRight(answer.headline, facts.answer());
      // The command prints the winner of a chase, even where the page asks for a chance.
      if (!link.includes("mode=chance")) assertRight(answer.printed, facts.answer());
    }
  });
}
