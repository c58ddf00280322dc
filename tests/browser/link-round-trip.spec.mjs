import { expect, test } from "./fixture.mjs";
import { press } from "./page.mjs";
import { picker } from "./seeded.mjs";

/** Values other than the defaults, which the link leaves out. */
const WALK = {
  n: ["5", "12", "33"],
  k: ["0", "2", "150"],
  x: ["2", "4"],
  y: ["3", "4"],
  pin: ["0,0", "4,1"],
  scale: ["fixed"],
  log: ["1"],
  numbers: ["percent", "count"],
  open: ["", "tree", "why,experiment,display"],
  runs: ["1", "30"],
  seed: ["0", "4294967295"],
  repeat: ["1"],
  enlarge: ["1"],
};
const PUZZLES = {
  knight: {
    ...WALK,
    view: ["position", "survivors"],
    chart: ["log"],
    unfold: ["1"],
    branch: ["0", "7,3"],
  },
  robots: { ...WALK, view: ["occupied", "crowd", "follow"] },
  chase: {
    board: ["A..-.X.-..B", "A....-.XXX.-....B"],
    mode: ["play", "edit", "chance", "shortcut"],
    turn: ["0"],
    side: ["both"],
    moves: ["r", "d"],
    ...{ hints: ["1"], paths: ["1"], halfway: ["0"], marks: ["0"], mended: ["1"], survey: ["3"] },
    ...{ zoom: ["2"], centre: ["1,0"], follow: ["B"] },
  },
};
const SETTINGS = {
  hide: ["1", "2", "3", "4"],
  guesses: ["1/4", "0,5;30%;a&b=c #+ ț"],
  lang: ["en"],
  theme: ["dark"],
  lesson: ["outcomes", "proof"],
  step: ["2", "5"],
};
/** Written always, or needed for the others to be read as they are given. */
const ALWAYS = ["n", "k", "x", "y", "open", "seed", "board"];

test("a state that is written as a link reads back the same", async ({ page, open }) => {
  const pick = picker(8);
  await open();
  await press(page, "Share");
  for (let round = 0; round < 90; round++) {
    const puzzle = pick(Object.keys(PUZZLES));
    const given = Object.entries({ ...PUZZLES[puzzle], ...SETTINGS })
      .filter(([name]) => ALWAYS.includes(name) || pick([true, false]))
      .map(([name, values]) => [name, pick(values)]);
    await page.evaluate(
      (link) => location.replace(link),
      `#/${puzzle}?${new URLSearchParams(given)}`,
    );
    const written = async () => {
      const [path, query] = (await page.locator("#share-link").inputValue())
        .split("#/")[1]
        .split("?");
      return { path, ...Object.fromEntries(new URLSearchParams(query)) };
    };
    await expect.poll(written).toEqual({ path: puzzle, ...Object.fromEntries(given) });
  }
});
