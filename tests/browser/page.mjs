// Ways to look at the page and to touch it, shared by the tests of every tab.

import { languages } from "../languages.mjs";
import { expect, test } from "./fixture.mjs";

export const expectAnswer = (page, value) =>
  expect(page.locator("#answer")).toHaveAttribute("data-value", value);

/** The toolbar's menus, and the ids of the tools in each. */
const MENUS = { teach: ["lessons", "hide", "present"], rest: ["open", "settings"] };
const TOOLS = new Map(
  Object.values(languages).flatMap(({ lessons, predict, classroom, open, examples, share }) => [
    ...[
      [lessons.title, "lessons"],
      [predict.hide, "hide"],
      [predict.show, "hide"],
    ],
    ...[
      [classroom.present, "present"],
      [open.button, "open"],
      [classroom.settings, "settings"],
    ],
    ...[
      [examples.title, "examples"],
      [share.title, "share"],
    ],
  ]),
);

/** Presses the button with this name, or else the tool, wherever the toolbar keeps it. */
export const press = (page, name) =>
  TOOLS.has(name)
    ? openTool(page, TOOLS.get(name))
    : page.getByRole("button", { name, exact: true }).click();

export async function openTool(page, id) {
  const isSmall = await page.locator("#word-tools").isVisible();
  const menu = isSmall ? "tools" : Object.keys(MENUS).find((it) => MENUS[it].includes(id));
  if (menu) await page.locator(`#word-${menu}`).click();
  await page.locator(menu ? `#item-${id}` : `#tool-${id}`).click();
}

/** Opens a tab of the panel by its id, from its own button or from the menu of the others. */
export async function openTab(page, id) {
  if (!(await page.locator(`#tab-${id}`).isVisible())) await page.locator("#word-more").click();
  await page.locator(`#tab-${id}`).click();
}

export async function type(page, field, text) {
  await page.locator(field).fill(text);
  await page.locator(field).press("Enter");
}

/** Presses a button that saves a file, and gives the file's path. */
export async function save(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

/** The numbers in the squares of the main board, by rows from the bottom. */
export const boardValues = (page) => page.locator("#board .values text");

/** The point in the middle of square (x, y) of the main board, which is n × n. */
export async function middleOf(page, n, x, y) {
  const box = await page.locator("#board .surface").boundingBox();
  return [box.x + ((x + 0.5) * box.width) / n, box.y + ((n - y - 0.5) * box.height) / n];
}

/** The different colours among the squares of the main board. */
export const colourCount = (page) =>
  page.locator("#board canvas").evaluate((canvas) => {
    const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });

export async function openShelf(page) {
  await press(page, "Lessons");
  await press(page, "My lessons");
}

/** Adds the screen to the lesson in the editor. */
export async function addStep(page, prompt) {
  await openShelf(page);
  await page.getByLabel("Your question for the screen").fill(prompt);
  await press(page, "Add this to my lesson");
}
