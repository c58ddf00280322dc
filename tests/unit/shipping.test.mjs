// The built page as a file that is handed out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ZSTDDecoder } from "zstddec";
import { inRoot, quoteForWindows } from "../../tools/shell.mjs";
import { fromBase116, toBase116 } from "../../www/core/base116.mjs";

const read = (...path) => readFileSync(inRoot(...path), "utf8");
const PAGE = read("dist", "index.html");

test("the page and the module carry the licence of each crate that the solver names", () => {
  const crates = [read("Cargo.toml"), read("decoder", "Cargo.toml")].flatMap((manifest) =>
    /\[dependencies\]\n(.*?)(\n\n|$)/s.exec(manifest)[1].match(/^[\w-]+(?= = (?!\{ path))/gm),
  );
  assert.ok(crates.includes("num-bigint") && crates.includes("chardetng"));
  for (const built of [PAGE, read("dist", "solve.mjs")]) {
    const named = [...built.matchAll(/\/\*! ([\w, -]+): .{400}/g)].flatMap(([, names]) =>
      names.split(", "),
    );
    assert.deepEqual(
      crates.filter((name) => !named.includes(name)),
      [],
    );
  }
});

// The type check keeps the scripts to what those browsers have.
test("the styles use nothing that Chrome 109, Firefox 115 or Safari 16.4 lacks", async () => {
  const zstd = new ZSTDDecoder();
  await zstd.init();
  const [, packed] = /id="packed-style".*?>([^<]+)/.exec(PAGE);
  const style = String(Buffer.from(zstd.decode(fromBase116(packed)))).replace(
    /\/\*.*?\*\/|url\(.*?\)/gs,
    "",
  );
  assert.doesNotMatch(
    style,
    /:has\(|color-mix|light-dark|oklch|subgrid|text-wrap|@scope|@starting|:popover|&/,
  );
  for (const prefixed of ["-webkit-print-color-adjust", "-webkit-user-select"])
    assert.ok(style.includes(prefixed), prefixed);
});

test("an argument reaches a Windows shell in one piece", () => {
  assert.equal(quoteForWindows("--outDir=build/types"), "--outDir=build/types");
  assert.equal(quoteForWindows("C:\\My Lessons\\a&b"), '"C:\\My Lessons\\a&b"');
  assert.equal(quoteForWindows("C:\\My Lessons\\"), '"C:\\My Lessons\\\\"');
  assert.equal(quoteForWindows(""), '""');
});

test("bytes of any length come back from the letters that the page holds them in", () => {
  for (let length = 0; length < 40; length++)
    for (const byte of [(at) => (at * 151) % 256, () => 0, () => 1, () => 255]) {
      const bytes = Uint8Array.from({ length }, (_, at) => byte(at));
      assert.deepEqual(fromBase116(toBase116(bytes)), bytes);
      assert.doesNotMatch(toBase116(bytes), /[\s<\0]/);
    }
});
