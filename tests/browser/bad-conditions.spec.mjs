import { expect, FILE_URL, test } from "./fixture.mjs";
import { expectAnswer } from "./page.mjs";

// A smaller board would be answered without the worker.
const KNIGHT = "#/knight?n=40&k=2&x=0&y=0";
const [AT_TWO_MOVES, AT_THREE_MOVES] = ["0.1875", "0.125"];

async function expectToStepOn(page) {
  await expectAnswer(page, AT_TWO_MOVES);
  await page.locator("#k").press("ArrowRight");
  await expectAnswer(page, AT_THREE_MOVES);
}

test.describe("a browser that cannot run the page is told why", () => {
  const lacks = {
    "needs WebAssembly,": () => delete window.WebAssembly,
    SIMD: () =>
      Object.assign(WebAssembly, { compile: () => Promise.reject(new WebAssembly.CompileError()) }),
    "too old": () => delete window.DecompressionStream,
    "has turned off": () => Object.assign(WebAssembly, { instantiate: () => Promise.reject() }),
  };
  for (const [words, takeAway] of Object.entries(lacks)) {
    test(words, async ({ page }) => {
      await page.addInitScript(takeAway);
      await page.goto(FILE_URL);
      await expect(page.getByRole("alert")).toContainText(words);
    });
  }

  test.describe(() => {
    test.use({ javaScriptEnabled: false });
    test("needs JavaScript", async ({ page }) => {
      await page.goto(FILE_URL);
      await expect(page.locator("noscript p").first()).toBeVisible();
      expect(await page.locator("body").innerText()).toContain("needs JavaScript");
    });
  });
});

test.describe("with workers refused", () => {
  test("by their constructor, long work still gives way", async ({ page, open, address }) => {
    await page.addInitScript(() => {
      window.Worker = class {
        constructor() {
          throw new DOMException("Refused", "SecurityError");
        }
      };
    });
    await open(KNIGHT);
    await page.goto(`${address}#/robots?n=64&k=10000`);
    await expect(page.locator("main")).toHaveAttribute("aria-busy", "true");
    await expect(page.getByRole("progressbar").first()).toBeVisible();
    await page.goto(address + KNIGHT);
    await expectToStepOn(page);
  });

  test("by the host's policy, the page still works", async ({
    page,
    open,
    address,
    complaints,
  }) => {
    await page.route(address, async (route) => {
      const headers = {
        "Content-Type": "text/html",
        "Content-Security-Policy": "worker-src 'none'",
      };
      await route.fulfill({ response: await route.fetch(), headers });
    });
    await open(KNIGHT);
    await expectToStepOn(page);
    expect(complaints.splice(0)).toEqual([expect.stringContaining("worker-src 'none'")]);
  });
});

const MISHAPS = {
  "stops without a word": () => setTimeout(() => self.close()),
  traps: () => {
    // The solver reads the clock, so this unwinds through it as a trap would.
    performance.now = () => {
      delete performance.now;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  },
  "throws outside the solver": () => {
    self.onmessage = () => {
      throw new Error("mishap");
    };
  },
};

for (const [mishap, cause] of Object.entries(MISHAPS)) {
  test(`a worker that ${mishap} is replaced`, async ({ page, open }) => {
    await open(KNIGHT);
    const replacement = page.waitForEvent("worker");
    await page.workers()[0].evaluate(cause);
    await expectToStepOn(page);
    await replacement;
    await expect(page).toHaveURL(/n=40&k=3&x=0&y=0/);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("works in a sandboxed frame, without storage or clipboard", async ({ page, address }) => {
  const body = `<iframe sandbox="allow-scripts" allow="clipboard-write 'none'" width="1200"
    height="700" src="${address}${KNIGHT}"></iframe>`;
  await page.route(`${address}course`, (route) =>
    route.fulfill({ contentType: "text/html", body }),
  );
  await page.goto(`${address}course`);
  const frame = page.frameLocator("iframe");
  await expectToStepOn(frame);
  await expect(frame.locator("body").evaluate(() => localStorage)).rejects.toThrow(/sandboxed/);

  await frame.getByRole("tab", { name: "Robots" }).click();
  await expectAnswer(frame, "23.120740");
});

test("after a thousand quick slider changes, the link is right", async ({ page, open }) => {
  test.slow();
  await open(KNIGHT);
  await page.locator("#k").evaluate(async (slider) => {
    for (let change = 1; change <= 1000; change++) {
      slider.value = change < 1000 ? 4 + (change % 90) : 3;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((resume) => setTimeout(resume));
    }
  });
  await expectAnswer(page, AT_THREE_MOVES);
  await expect(page).toHaveURL(/#\/knight\?n=40&k=3&x=0&y=0$/);
  await page.reload();
  await expectAnswer(page, AT_THREE_MOVES);
});

test("the page's policy allows no request", async ({ page, open, address, complaints }) => {
  await open(KNIGHT);
  await expect(page.evaluate((own) => fetch(own), address)).rejects.toThrow(/Failed to fetch/);
  await expect.poll(() => complaints.length).toBe(2);
  for (const complaint of complaints.splice(0))
    expect(complaint).toMatch(/Content Security Policy/);
});

test("a browser whose SIMD arithmetic is wrong shows no number", async ({ page, address }) => {
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    WebAssembly.compile = (module) => {
      // Each f64x2.add becomes an f64x2.sub.
      const bytes = new Uint8Array(module).map((byte, at, all) =>
        byte === 0xf0 && all[at - 1] === 0xfd && all[at + 1] === 0x01 ? 0xf1 : byte,
      );
      return compile(bytes);
    };
  });
  await page.goto(address);
  await expect(page.getByRole("alert")).toContainText("gets a known answer wrong");
  await expect(page.locator("#answer")).toHaveCount(0);
});
