import assert from "node:assert/strict";
import { test } from "node:test";
import { asCsv } from "../../www/text/csv.ts";
import { mark } from "../../www/tools/predict/guesses.ts";
import { viewOf } from "./screen.mjs";

test("a tiny chance of having fallen has its own digits", () => {
  const { written } = viewOf("#/knight?n=128&k=32&x=63&y=63").facts.fallen();
  assert.equal(written.replaceAll("\u00a0", " "), "1.084 × 10⁻¹⁹");
});

test("a long lifetime can be guessed, and a short one to three decimals in any language", () => {
  const lasts = (link) => viewOf(link).facts.lasts();
  const long = lasts("#/knight?n=160&x=80&y=80");
  assert.ok(long.number.value.mantissa > 999);
  assert.equal(mark(String(Math.round(long.number.value.mantissa)), long).mark, "right");
  assert.equal(mark("1.953", lasts("#/knight?n=8&x=0&y=0")).mark, "right");
  assert.equal(mark("1,953", lasts("#/knight?n=8&x=0&y=0&lang=pt")).mark, "right");
});

test("a percentage is taken only for a part of a whole", () => {
  const { outcomes } = viewOf("#/knight?n=3&k=2&x=0&y=0").facts;
  const { answer, square } = viewOf("#/robots?n=8&k=10&view=crowd&pin=3,3").facts;
  for (const count of [outcomes(), square()])
    assert.throws(() => mark("0.0022%", count), { message: /is a count/ });
  assert.equal(mark("36%", answer()).mark, "right");
});

const csvOf = (link) =>
  Object.fromEntries(
    viewOf(link)
      .tables()
      .map((table) => [table.id, asCsv(table)]),
  );

test("CSV is written as the language's spreadsheets read it", () => {
  assert.match(csvOf("#/knight?n=8&k=3").grid, /^x,y,value\r\n0,0,0\.125\r\n/);
  for (const lang of ["pt", "vi", "ro"]) {
    assert.match(csvOf(`#/knight?n=8&k=3&lang=${lang}`).grid, /^x;y;value\r\n0;0;0,125\r\n/);
    assert.match(csvOf(`#/knight?n=8&k=10000&lang=${lang}`).grid, /\r\n0;0;6,367\d+e-1243\r\n/);
  }
});

test("the chart's CSV is that of the chart on screen", () => {
  const RUNS = "#/knight?runs=1000&seed=14";
  const trend = /^runs,estimate,low,high\r\n.*\r\n1000,0\.273,[\d.,]+\r\n$/s;
  assert.match(csvOf(`${RUNS}&enlarge=1`).series, trend);
  assert.match(csvOf(`${RUNS}&open=experiment`).series, trend);
  assert.match(csvOf(`${RUNS}&open=chart`).series, /^k,chance\r\n/);
  const both = csvOf(`${RUNS}&open=chart,experiment`);
  assert.match(both.series, /^k,chance\r\n/);
  assert.match(both.experiment, trend);

  const [head, ...rows] = csvOf("#/knight?runs=100&seed=1&repeat=1&enlarge=1")
    .series.trim()
    .split("\r\n");
  const covering = rows.filter((row) => row.endsWith(",1"));
  assert.deepEqual(
    [head, rows.length, covering.length],
    ["repeat,estimate,low,high,covers", 100, 96],
  );
});
