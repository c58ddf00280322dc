import type { InputNote, PuzzleId } from "#solver";
import type { ByKind } from "../grammar.ts";
import { number, plural } from "./count.ts";

type Listed = { start: string; n: number; height: number; k: number };

const found: Record<PuzzleId, (count: number) => string> = {
  knight: (count) => plural(count, { one: "# knight problem", other: "# knight problems" }),
  robots: (count) => plural(count, { one: "# robot problem", other: "# robot problems" }),
  chase: (count) => plural(count, { one: "# chase board", other: "# chase boards" }),
};

export const open = {
  button: "Open…",
  title: "Open problems or answers",
  box: "Paste or type problems or a class’s answers, or drop a file anywhere on the page",
  examples: [
    "Knight: 8,3,0,0 (n, k, x, y)",
    "Robots: 8,10 (n, k)",
    "Chase: rows such as A.#.B",
  ].join("\n"),
  chooseFile: "Choose a file…",
  save: "Save the problem on screen as text",
  unsaved:
    "A text file holds only a puzzle’s own rules, with a number for k. Use Share for this screen.",
  tooLongToEdit: (name: string) => `${name} is too long to show here.`,
  unreadable: (name: string) => `“${name}” could not be read. Choose a text file, not a folder.`,
  oneFile: (name: string) => `Files open one at a time. This is “${name}”.`,
  readAs: "Read as",
  classAnswers: "Class’s answers",
  faults: {
    hugeWorkbook:
      "This workbook is too large: it may unpack to 64 MB, and span 2,000,000 cells. Copy the answers to a new one, or save them as CSV.",
    damagedWorkbook: "This is not a workbook that can be read. Save it as .xlsx or as CSV.",
  },
  automatic: "Automatic",
  reading: "Reading…",
  unclear: "This text fits more than one puzzle. Which is it?",
  goToLine: (line: number) => `Go to line ${line}`,
  found,
  notes: {
    title: ({ text }) => `“${text}” is taken as a title.`,
    order: ({ names }) => `The numbers are in the order ${names.join(", ")}.`,
    header: ({ names }) => `The header row sets the order: ${names.join(", ")}.`,
    ignoredColumn: ({ text }) => `The column “${text}” is ignored.`,
    named: () => "The numbers are taken by their names.",
    oneNumberALine: () => "Each problem takes four lines.",
    rowsFromTop: () => "Rows count from the top, so row 0 is the highest y.",
    defaultSize: ({ n }) => `Where no size is given, the board is ${n} × ${n}.`,
    boardCount: () => "The first number counts the boards.",
    examples: () => "Only the examples’ inputs are read.",
    total: ({ text }) => `The row “${text}” is passed over.`,
    headings: () => "The words above a board are taken as its heading.",
    blankCells: () => "Blank cells are free squares.",
    sizeLines: () => "The number above a board is its size.",
  } as ByKind<InputNote>,
  columns: { line: "Line", problem: "Problem", answer: "Answer", picture: "Picture" },
  answers: { knight: "Chance", robots: "Empty squares", chase: "Winner" },
  problems: {
    knight: ({ n, k, start }: Listed) =>
      `${n} × ${n} board, ${plural(k, { one: "# move", other: "# moves" })} from ${start}`,
    robots: ({ n, k }: Listed) =>
      `${n} × ${n} board, ${plural(k, { one: "# step", other: "# steps" })}`,
    chase: ({ n: width, height }: Listed) => `${width} × ${height} board`,
  },
  noPath: "No path",
  working: "Working…",
  show: "Show",
  showLine: (line: number) => `Show the problem on line ${line}`,
  previous: "Previous",
  next: "Next",
  range: (first: number, last: number, count: number) =>
    `${number(first)}–${number(last)} of ${number(count)}`,
};
