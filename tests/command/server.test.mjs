import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { networkOrigins } from "../../tools/command/server.mjs";
import { inRoot } from "../../tools/shell.mjs";
import { boardwalk, serve } from "./boardwalk.mjs";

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

test("refuses a busy port, since the shelf would not follow to another", async (t) => {
  const first = await serve(t, ["--port", "0"]);
  const { status, stderr } = boardwalk(["--port", first.port]);
  assert.equal(status, 1);
  assert.ok(
    stderr.startsWith(
      `Port ${first.port} is busy. If Boardwalk is running already, it is at ${first}`,
    ),
  );
  assert.match(stderr, /--port.*My lessons/s);
});

test("a server that listens everywhere knows where a class reaches it, the likeliest first", () => {
  const at = (address, internal = false) => [{ address, internal, family: "IPv4" }];
  const interfaces = {
    ...{ lo: at("127.0.0.1", true), docker0: at("198.51.100.1"), eth0: at("169.254.3.4") },
    wlan0: [...at("192.0.2.7"), { address: "2001:db8::1", family: "IPv6" }],
  };
  assert.deepEqual(networkOrigins({ address: "0.0.0.0", port: 80 }, interfaces), [
    "http://192.0.2.7:80",
    "http://198.51.100.1:80",
  ]);
  assert.deepEqual(networkOrigins({ address: "127.0.0.1", port: 80 }, interfaces), []);
});

// Only Linux has more loopback addresses than one, and a test should open no other.
test("listens where --host says", { skip: process.platform !== "linux" }, async (t) => {
  const address = await serve(t, ["--host", "127.0.0.2", "--port", "0"]);
  assert.equal(address.hostname, "127.0.0.2");
  assert.equal(await (await fetch(address)).text(), PAGE);
});
