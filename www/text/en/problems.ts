import type { Cause, Problem, Quantity } from "#solver";
import { grammar } from "../grammar.ts";

const { number, plural } = grammar("en");

const tooLarge: Record<Quantity, (max: number) => string> = {
  knightSize: (max) => `The knight’s board can be at most ${max} × ${max}.`,
  knightMoves: (max) => `The knight can make at most ${number(max)} moves.`,
  exactSize: (max) => `An exact fraction needs a board of at most ${max} × ${max}.`,
  exactMoves: (max) => `An exact fraction needs at most ${number(max)} moves.`,
  treeMoves: (max) => `A probability tree can have at most ${max} moves.`,
  robotsSize: (max) => `The robots’ board can be at most ${max} × ${max}.`,
  robotsSteps: (max) => `The robots can take at most ${number(max)} steps.`,
  chaseSide: (max) => `A chase board can have at most ${number(max)} squares a side.`,
  playSide: (max) => `A board to play on can be at most ${max} × ${max}.`,
  chaseSize: (max) => `A chase board can have at most ${number(max)} squares a side.`,
  mendedSide: (max) =>
    `With its memo mended, the shortcut takes boards of at most ${max} × ${max}.`,
  playSteps: (max) => `A game can last at most ${number(max)} steps.`,
  simulatedMoves: (max) => `An experiment can simulate at most ${number(max)} moves.`,
  textBytes: (max) => `The text can be at most ${number(max / 2 ** 20)} MB.`,
};

function explain(cause: Cause): string {
  switch (cause.kind) {
    case "tooLarge":
      return tooLarge[cause.quantity](cause.max);
    case "tooSmall":
      return `The board size must be at least ${cause.min}.`;
    case "offBoard":
      return `(${cause.x}, ${cause.y}) is off the ${cause.n} × ${cause.n} board: squares run from 0 to ${cause.n - 1}.`;
    case "rowOffBoard":
      return `Row ${cause.row}, column ${cause.column} is off the ${cause.n} × ${cause.n} board: squares run from 0 to ${cause.n - 1}.`;
    case "notAGuess":
      return `“${cause.text}” is not an answer that can be read. Type a fraction, a decimal or a percentage, such as 1/4, 0.25 or 25%.`;
    case "guessTooLarge":
      return cause.max === 1
        ? `${cause.text} is more than 1, and a chance cannot be. For a percentage, add the % sign.`
        : `${cause.text} is too large: the answer is at most ${number(cause.max)}.`;
    case "blank":
      return "A number is missing. Type a whole number, such as 8.";
    case "notANumber":
      return `“${cause.text}” is not a number. Use a whole number, such as 8.`;
    case "negative":
      return `${cause.text} is negative. Use a whole number from 0 up.`;
    case "fractional":
      return `${cause.text} is not a whole number.`;
    case "enormous":
      return `${cause.text} is far too large.`;
    case "outOfRange":
      return `${cause.text} is too large. Use a whole number from 0 to ${number(cause.max)}.`;
    case "groupedDigits":
      return `“${cause.text}” could be read in two ways. Write numbers without a thousands separator or leading zeros, as in 10000.`;
    case "tooFewNumbers":
      return `Too few numbers: found ${number(cause.found)}, but a problem needs ${cause.names.length} (${cause.names.join(", ")}).`;
    case "tooManyNumbers":
      return `Too many numbers: found ${number(cause.found)}, but a problem takes only ${cause.names.length} (${cause.names.join(", ")}).`;
    case "unknownName":
      return `“${cause.text}” is not a name that this puzzle uses. Use ${cause.names.join(", ")}.`;
    case "repeatedName":
      return `${cause.name} is given twice.`;
    case "missingValue":
      return `No value is given for ${cause.name}.`;
    case "unnamedNumber":
      return `${cause.text} has no name. Name every number on the line, or none.`;
    case "missingStart":
      return `The board has no ${cause.player}. It needs one A and one B.`;
    case "cutBoard":
      return `The board has no ${cause.player} above the blank line that ends it. Add one, or remove that line.`;
    case "repeatedStart":
      return `The board has a second ${cause.player}. It needs one A and one B.`;
    case "raggedRow":
      return `This row has ${plural(cause.found, { one: "# square", other: "# squares" })}, but the board is ${number(cause.expected)} wide.`;
    case "unknownCharacter":
      return `“${cause.character}” is not a board symbol. Use . or * for a free square, # or X for a wall, and A and B for the starts.`;
    case "emptyCell":
      return "This row has an empty cell. Use . or * for a free square.";
    case "rowCount":
      return `The size line announces ${plural(cause.expected, { one: "# row", other: "# rows" })}, but the board has ${number(cause.found)}.`;
    case "boardCount":
      return `This line announces ${plural(cause.expected, { one: "# board", other: "# boards" })}, but the text holds ${number(cause.found)}.`;
    case "damagedBoard":
      return "The board in this link is cut short or garbled. Copy the whole link again.";
    case "illegalStep":
      return `The move given for turn ${number(cause.turn)} is not legal on this board.`;
    case "empty":
      return "The input is empty: it holds no problem to solve.";
    case "noProblem":
      return `“${cause.text}” is not a problem, and none follows it.`;
    case "binary":
      return "This is binary data, not text. Save it as plain text or CSV.";
    case "unknownPuzzle":
      return `There is no puzzle called “${cause.text}”. Choose knight, robots or chase.`;
    case "noExactForm":
      return "Only the knight’s answer can be given as an exact fraction.";
  }
}

/** Why input was refused, for the page, the command and the module alike. */
export const problems = {
  describe: ({ line, cause }: Problem): string =>
    line ? `Line ${line}: ${explain(cause)}` : explain(cause),
};
