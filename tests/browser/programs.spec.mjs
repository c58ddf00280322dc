// The examples of docs/programs.md, run as they stand against the installed package.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { hasGnuplot } from "../../tools/setup/browsers.mjs";
import { boardwalk, installIn } from "../command/boardwalk.mjs";
import { expect, test } from "./fixture.mjs";
import { openTool, save } from "./page.mjs";

const DOCS = readFileSync(new URL("../../docs/programs.md", import.meta.url), "utf8");
const example = (language) => DOCS.split(`\`\`\`${language}\n`)[1].split("```")[0];

let cwd;
const shell = (script) => {
  const env = {
    ...process.env,
    PATH: join(cwd, "node_modules/.bin") + delimiter + process.env.PATH,
  };
  const { stdout, stderr } = spawnSync("sh", ["-ec", script], { cwd, env, encoding: "utf8" });
  return stdout + stderr;
};

test.describe("the docs' examples", () => {
  test.describe.configure({ mode: "default" });
  test.beforeAll(() => {
    cwd = mkdtempSync(join(tmpdir(), "boardwalk-"));
    installIn(cwd);
  });
  test.afterAll(() => rmSync(cwd, { recursive: true }));

  test("the commands print what they are shown to", () => {
    const shown = [...example("console").matchAll(/^\$ (.*)\n(.*\n)/gm)];
    expect(shown.length).toBeGreaterThan(1);
    for (const [, command, printed] of shown) expect(shell(command)).toBe(printed);
  });

  test("the module gives what its comments say", () => {
    const checks = example("js").replace(
      /^(.*); \/\/ (.*)$/gm,
      'assert.deepEqual($1, $2); console.log("ok");',
    );
    writeFileSync(join(cwd, "use.js"), `import assert from "node:assert/strict";\n${checks}`);
    expect(String(execFileSync(process.execPath, ["use.js"], { cwd }))).toBe("ok\n".repeat(5));
  });

  test("the CSV makes a plot, with a point for each row", () => {
    test.skip(!hasGnuplot(), "gnuplot is not installed");
    expect(shell(example("sh"))).toBe("");
    expect(readFileSync(join(cwd, "heads.svg"), "utf8").match(/<use [^>]*translate/g)).toHaveLength(
      21 * 21,
    );
  });

  test("a stranger's page draws a heatmap that follows its slider", async ({ page, address }) => {
    writeFileSync(join(cwd, "own.html"), example("html"));
    await page.route(`${address}own/**`, (route) =>
      route.fulfill({ path: join(cwd, route.request().url().split("/own/")[1]) }),
    );
    await page.goto(`${address}own/own.html`);
    const coloured = () =>
      page.locator("canvas").evaluate((canvas) => {
        const copy = new OffscreenCanvas(8, 8).getContext("2d");
        copy.drawImage(canvas, 0, 0);
        const pixels = new Uint32Array(copy.getImageData(0, 0, 8, 8).data.buffer);
        return [...pixels.keys()].filter((at) => pixels[at] !== 0xffffffff);
      });
    await expect.poll(coloured).toHaveLength(22);
    await page.getByLabel("Moves").fill("1");
    // The squares (1, 2) and (2, 1), counted from the top left.
    await expect.poll(coloured).toEqual([5 * 8 + 1, 6 * 8 + 2]);
  });
});

for (const link of [
  "knight?n=5&k=10000&view=position",
  "knight?n=4&k=3&edge=wrap&view=survivors",
  "knight?map=O..X-...F&x=1&y=0&k=inf&piece=king&ask=time",
  "knight?matrix=0.9,0.1;0.5,0.5&names==Sol,Chuvă&k=2&x=0&ask=at&to=1,0",
  "robots?n=5&k=7&view=occupied",
  "chase?turn=6&paths=1",
  "chase?mode=chance",
])
  test(`the command's grid of ${link} is the page's`, async ({ page, open }) => {
    await open(`#/${link}`);
    await openTool(page, "share");
    const saved = readFileSync(await save(page, "Grid as CSV"), "utf8");
    expect(boardwalk(["grid", `#/${link}`]).stdout).toBe(saved);
  });
