import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { inFull } from "../../www/core/grid.ts";
import * as format from "../../www/text/format.ts";
import "../languages.mjs";
import { inDecimals } from "../../www/text/decimals.ts";
import { languageIds, speak } from "../../www/text/index.ts";
import { picker } from "../seeded.mjs";

const TINY = { mantissa: 6.36729632322, exponent: -1243 };

/** Each case is what was written and what it should be, with plain spaces. */
function assertWritten(...cases) {
  for (const [written, expected] of cases)
    assert.equal(written.replaceAll("\u00a0", " "), expected);
}

beforeEach(() => speak("en"));

test("rounding shows 0 and 1 only for the impossible and the certain", () => {
  assertWritten(
    [format.percent(0), "0%"],
    [format.percent(1), "100%"],
    [format.percent(1 - 2 ** -53), ">99.99%"],
    [format.share(1e-19, 2), "<0.01%"],
    [format.chance(0.99996), ">0.999"],
    [format.bounded(0.0004, 3), "<0.001"],
  );
});

test("a small chance keeps its significant digits", () => {
  assertWritten(
    [format.chance(0.2890625), "0.289"],
    [format.chance(0.00123456), "0.00123"],
    [format.percent(0.00177), "0.177%"],
    [format.chance(0.0000456), "4.56 × 10⁻⁵"],
    [format.percent(TINY), "6.367 × 10⁻¹²⁴³"],
  );
});

test("an interval's ends are in the notation of its estimate", () => {
  assertWritten(
    [format.percent(0.000018, 2, 0.0001), "0.00180%"],
    [format.percent(0.00028, 2, 0.00005), "2.800 × 10⁻⁴"],
  );
});

test("an estimate's notation is not forced on zero, or on a number far below it", () => {
  assertWritten(
    [format.percent(0, 2, 0.00005), "0%"],
    [format.percent(5.922e-18, 2, 0.015), "5.922 × 10⁻¹⁸"],
    [format.percent(1.021e-189, 2, 0.015), "1.021 × 10⁻¹⁸⁹"],
    [format.percent(TINY, 2, 0.015), "6.367 × 10⁻¹²⁴³"],
  );
});

test("long whole numbers and fractions lose their middles, but not in a file", () => {
  assertWritten(
    [format.digits("51/1024"), "51/1,024"],
    [format.digits("13542480193808656127"), "135424…6127"],
    [inFull(TINY), "6.36729632322e-1243"],
  );
});

test("numbers follow the language, and squares take a true minus", () => {
  speak("pt");
  assertWritten(
    [format.percent(0.2890625), "28,91%"],
    [format.whole(10000), "10.000"],
    [format.place({ x: -1, y: 2 }), "(−1, 2)"],
  );
});

test("decimals are written as Intl writes them, in every language", () => {
  const pick = picker(7);
  const digitsOf = (length) => Array.from({ length }, () => pick("0012345567899")).join("");
  const awkward = [0, 0.285, 1.005, 0.5, 0.05, 999.9996, 1000, 5e-324, 2 ** 53, 1e21, 1.5e300];
  const drawn = Array.from({ length: 300 }, (_, at) =>
    Number(`0.${digitsOf(1 + (at % 17))}e${(at % 25) - 10}`),
  );
  for (const id of languageIds)
    for (const [least, most] of [
      [0, 0],
      [1, 1],
      [2, 2],
      [0, 3],
      [0, 8],
      [12, 12],
    ]) {
      const digits = { minimumFractionDigits: least, maximumFractionDigits: most };
      const intl = new Intl.NumberFormat(id, { ...digits, signDisplay: "negative" });
      for (const value of [...awkward, ...drawn, Infinity].flatMap((it) => [it, -it]))
        assert.equal(inDecimals(id, value, least, most), intl.format(value), `${id} ${value}`);
    }
});
