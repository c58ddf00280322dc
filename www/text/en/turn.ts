import { number } from "./count.ts";

export const turn = {
  title: "Your turn",
  stop: "End your turn",
  forms: { table: "Two-way table", step: "Grid", tree: "Tree", sketch: "Sketch" },
  how: {
    table: "Fill in the chance of each cell, then the totals and the answer.",
    step: "Work out each empty cell from the step before. Type a fraction, a decimal or a percentage.",
    tree: "Fill in the chance of each branch, then of each whole path, and then the answer.",
    sketch: "Drag across to draw the shape that you expect.",
  },
  counts: (all: number) =>
    `Out of ${number(all)}, how many belong in each cell? Then find the totals and the answer.`,
  path: "Whole path",
  answer: "Answer",
  inEach: "The chance of being in each state",
  fromEach: "The answer from each state",
  marks: {
    carried: (typed: string) =>
      `${typed} follows rightly from your earlier mistake. Mend that one first.`,
    close: (typed: string) => `${typed} is close. Check it, or give more digits.`,
    wrong: (typed: string) => `${typed} is not right.`,
  },
  markNames: {
    right: "right",
    carried: "right, given an earlier mistake",
    close: "close",
    wrong: "wrong",
  },
  from: {
    lit: "It comes from the cells that are lit.",
    nowhere: "Which cells can lead to it?",
    branch: "Suppose that the branches before it have happened. Those of one fork add up to 1.",
    inner: "Take only the outcomes that fit both its row and its column.",
  },
  showSum: "Show the sum",
  progress: (right: number, all: number) => `Right so far: ${right} of ${all}.`,
  allRight: "✓ Every cell is right.",
  key: "This is the key.",
  clear: "Clear",
  unclear: "Bring it back",
  another: "Another",
  smaller: "Try a small one",
  tooLarge:
    "This one cannot be worked by hand. It needs k from 1 to 20, and few squares, states or branches.",
  overlap: (share: string) => `Your dashed sketch and the true bars share ${share} of their area.`,
  sketchKeys: "Your sketch. Left and Right pick a column, and Up and Down set its height.",
};
