import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import { servePage } from "../../tools/command/server.mjs";
import { expect, FILE_URL, test } from "./fixture.mjs";
import { expectAnswer, press, save } from "./page.mjs";

const csv = async (page, button) =>
  readFileSync(await save(page, button), "utf8")
    .trim()
    .split("\r\n")
    .map((row) => row.split(","));

test("the link is the state, and a local one comes with a warning", async ({
  page,
  open,
  address,
}) => {
  await open("#/knight?n=8&k=3&x=0&y=0&runs=100&seed=7&present=1");
  await press(page, "Share");
  const link = page.locator("#share-link");
  await expect(link).toHaveValue(
    `${address}#/knight?n=8&k=3&x=0&y=0&open=experiment&runs=100&seed=7`,
  );
  await expect(page.getByRole("dialog")).toContainText("Students cannot open this link");
  expect((await page.locator("#qr").boundingBox()).width).toBeGreaterThan(500);
  await page.getByLabel("sample of their own").check();
  await expect(link).toHaveValue(/runs=100$/);
});

test("a page on a real host has no warning, and a link too long for a QR code says so", async ({
  page,
  context,
  open,
}) => {
  await context.route("https://school.example/", (route) =>
    route.fulfill({ path: new URL(FILE_URL).pathname }),
  );
  await open("#/robots", "https://school.example/");
  await press(page, "Share");
  await expect(page.locator("#qr")).toBeVisible();
  await expect(page.locator(".warning")).toHaveCount(0);
  await press(page, "Close");
  await open(
    `#/robots?hide=1&guesses=${new Array(50).fill("x".repeat(80)).join(";")}`,
    "https://school.example/",
  );
  await press(page, "Share");
  await expect(page.locator(".warning")).toContainText("too long for a QR code");
});

test("the embed snippet shows the screen without tabs or cards", async ({
  page,
  open,
  address,
}) => {
  await open("#/robots?n=8&k=2");
  await press(page, "Share");
  const snippet = await page.locator("#share-embed").inputValue();
  await page.route(`${address}blog`, (route) =>
    route.fulfill({ contentType: "text/html", body: snippet }),
  );
  await page.goto(`${address}blog`);
  const frame = page.frameLocator("iframe");
  await expectAnswer(frame, "21.280980");
  await expect(frame.locator("#n")).toBeInViewport({ ratio: 1 });
  await expect(frame.getByRole("tab")).toHaveCount(0);
});

test("the grid and the series are saved at full precision", async ({ page, open }) => {
  await open("#/knight?n=8&k=10000&x=0&y=0");
  await press(page, "Share");
  const grid = await csv(page, "Grid as CSV");
  expect(grid).toHaveLength(65);
  expect(grid[1].join()).toMatch(/^0,0,6\.36729632321\d{3,}e-1243$/);
  const series = await csv(page, "Chart as CSV");
  expect([series.length, series[0], series[4]]).toEqual([10002, ["k", "chance"], ["3", "0.125"]]);

  await open("#/robots?n=3&k=1");
  await press(page, "Share");
  expect(Number((await csv(page, "Grid as CSV"))[5][2])).toBeCloseTo(16 / 81, 15);
  expect(Number((await csv(page, "Chart as CSV"))[3][1])).toBeCloseTo(2.878022119, 9);
});

for (const [link, words] of [
  ["#/knight?k=3", ["(1,\u00a01)", "still on the board after 3", "Chance of", "62%"]],
  ["#/chase?turn=4", ["chase on 4 × 4, turn 4", "Halfway"]],
]) {
  test(`the pictures of ${link} have its title, legend and colours`, async ({ page, open }) => {
    await open(link);
    await press(page, "Share");
    const [svg, png] = [await save(page, "Board as SVG"), await save(page, "Board as PNG")];
    await page.goto(pathToFileURL(svg).href);
    await expect(page.locator("parsererror")).toHaveCount(0);
    const lines = await page.locator("text:visible").allTextContents();
    for (const word of words) expect(lines.join(" ")).toContain(word);

    await page.goto("about:blank");
    const { width, coloured } = await page.evaluate(
      async (base64) => {
        const image = await createImageBitmap(
          await (await fetch(`data:image/png;base64,${base64}`)).blob(),
        );
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        const coloured = data.filter(
          (red, at) => at % 4 === 0 && Math.abs(red - data[at + 2]) > 20,
        );
        return { width: image.width, coloured: coloured.length / (image.width * image.height) };
      },
      readFileSync(png, "base64"),
    );
    expect(width).toBeGreaterThan(1500);
    expect(coloured).toBeGreaterThan(0.1);
  });
}

test("an offline copy opens from disk on its lesson, asks for nothing, and can be copied again", async ({
  page,
  open,
}) => {
  await open("#/lesson?lesson=outcomes&step=3");
  await press(page, "Share");
  const copy = pathToFileURL(await save(page, "Save offline copy")).href;
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await open("", copy);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([copy]);
  await expect(page.locator("#prompt")).toContainText("4/22");
  await press(page, "Leave the lesson");
  await press(page, "Share");
  await open("", pathToFileURL(await save(page, "Save offline copy")).href);
  await expectAnswer(page, "0.0625");
});

test("an enlarged chart is saved as a picture", async ({ page, open }) => {
  await open("#/knight?runs=100&seed=1&repeat=1&enlarge=1");
  await expect(page.locator("#board .whiskers")).toBeVisible();
  await press(page, "Share");
  const picture = readFileSync(await save(page, /SVG/), "utf8");
  expect(picture).toMatch(/still on the board.*class="whiskers".*96 of.*100 intervals/s);
  expect(picture).not.toContain("NaN");
});

test("the chase's chances are exported without rounding noise", async ({ page, open }) => {
  await open("#/chase?board=A...-....-....-...B&mode=chance");
  await press(page, "Share");
  const rows = await csv(page, /grid/i);
  const chances = rows.filter(([, , player]) => player === "A").map((row) => row[3]);
  expect(chances.sort()).toEqual(["0.125", "0.125", "0.375", "0.375"]);
});

test("served to a class, the teacher's links have an address that phones can reach", async ({
  page,
  open,
}) => {
  const origins = ["http://192.0.2.7:8080", "http://198.51.100.1:8080"];
  const { server, address } = await servePage("127.0.0.1", 0, () => origins);
  await open("#/robots?n=8&k=10", `http://127.0.0.1:${address.port}/`);
  server.close();
  await press(page, "Share");
  await expect(page.locator("#share-link")).toHaveValue(`${origins[0]}/#/robots?n=8&k=10`);
  await expect(page.getByRole("dialog")).not.toContainText("Students cannot open");
  await press(page, "198.51.100.1");
  const code = toSvgPath(generate(`${origins[1]}/#/robots?n=8&k=10`));
  await expect(page.locator("#qr path")).toHaveAttribute("d", code);
  expect(readFileSync(await save(page, "Save offline copy"), "utf8")).not.toContain("192.0.2.7");
});

test("an exercise, which is no picture, says why none can be saved", async ({ page, open }) => {
  await open("#/knight?n=4&k=2&fill=step");
  await press(page, "Share");
  await expect(page.getByRole("button", { name: "Save offline copy" })).toBeVisible();
  for (const name of ["Board as PNG", "Board as SVG"])
    await expect(page.getByRole("button", { name })).toBeDisabled();
  await expect(page.getByRole("dialog")).toContainText("no picture to save");
});
