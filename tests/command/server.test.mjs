import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inRoot } from "../../tools/shell.mjs";
import { serve } from "./boardwalk.mjs";

const PAGE = readFileSync(inRoot("dist", "index.html"), "utf8");

test("serves the page on loopback, and nothing else", async (t) => {
  const address = await serve(t, ["--port", "0"]);
  assert.equal(address.hostname, "127.0.0.1");
  const response = await fetch(new URL("/?from=classroom", address));
  assert.equal(response.headers.get("content-type"), "text/html; charset=utf-8");
  assert.equal(await response.text(), PAGE);
  for (const path of ["/package.json", "/solve.mjs", "/..%2fpackage.json", "/%"]) {
    assert.equal((await fetch(new URL(path, address))).status, 404, path);
  }
  assert.equal((await fetch(address, { method: "POST" })).status, 405);
});

test("moves on from a busy port", async (t) => {
  const first = await serve(t, ["--port", "0"]);
  const second = await serve(t, ["--port", first.port]);
  assert.notEqual(second.port, first.port);
  assert.equal(await (await fetch(second)).text(), PAGE);
});

// Only Linux has more loopback addresses than one, and a test should open no other.
test("listens where --host says", { skip: process.platform !== "linux" }, async (t) => {
  const address = await serve(t, ["--host", "127.0.0.2", "--port", "0"]);
  assert.equal(address.hostname, "127.0.0.2");
  assert.equal(await (await fetch(address)).text(), PAGE);
});
