// A smoke test in WebKit, the engine of Safari, through its own WebDriver.

import { spawn } from "node:child_process";
import { expect, test } from "@playwright/test";
import { servePage } from "../../tools/command/server.mjs";
import { hasWebKit } from "../../tools/setup/browsers.mjs";
import { inkOfADrag, SMOKE_TABS } from "./smoke.mjs";

const ARROW_RIGHT = "\uE014";

test.skip(!hasWebKit(), "WebKit is not installed");

async function freePort() {
  const { server, address } = await servePage("127.0.0.1", 0);
  await new Promise((closed) => server.close(closed));
  return address.port;
}

test("every tab works in WebKit", async () => {
  test.slow();
  const [served, port] = [await servePage("127.0.0.1", 0), await freePort()];
  const options = ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
  // A group of its own, so that the display and the browser are stopped with it.
  const driver = spawn("xvfb-run", options, { detached: true, stdio: "ignore" });
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    expect(value?.error, path).toBeUndefined();
    return value;
  };
  try {
    await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass();
    const { sessionId } = await send("/session", { capabilities: { alwaysMatch: {} } });
    const command = (name, body) => send(`/session/${sessionId}/${name}`, body);
    const value = (expression) =>
      command("execute/sync", { script: `return ${expression}`, args: [] });
    const answer = () =>
      value("document.querySelector('[aria-busy=false] #answer')?.dataset.value");

    for (const [index, { link, before, stepped, after }] of SMOKE_TABS.entries()) {
      // Each has an address of its own, so that the page is loaded afresh.
      await command("url", { url: `http://127.0.0.1:${served.address.port}/?${index}${link}` });
      await expect.poll(answer).toBe(before);
      await expect
        .poll(() => value("document.querySelector('#board canvas')?.offsetWidth ?? 0"))
        .toBeGreaterThan(100);

      const [slider] = Object.values(
        await command("element", { using: "css selector", value: "#k" }),
      );
      await command(`element/${slider}/value`, { text: ARROW_RIGHT });
      await expect.poll(() => value("location.hash")).toContain(stepped);
      await expect.poll(answer).toBe(after);
      expect(await value("document.querySelector('[role=alert]')?.textContent")).toBeNull();
      if (index === 0) expect(await value(`(${inkOfADrag})()`)).toBeGreaterThan(64 * 20);
    }
  } finally {
    process.kill(-driver.pid);
    served.server.close();
  }
});
