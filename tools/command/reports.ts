// What `boardwalk grid` prints. The page's own code makes the tables, so that the two cannot differ.
// The build bundles this, with the module, into dist/command.mjs.

import { gridTable } from "../../www/core/grid.ts";
import { splitLink } from "../../www/core/link.ts";
import type { Table } from "../../www/core/puzzle.ts";
import { overlaysOf } from "../../www/puzzles/chase/ground.ts";
import { sceneOf } from "../../www/puzzles/chase/scene.ts";
import { type ChaseScreen, read } from "../../www/puzzles/chase/state.ts";
import { tablesOf } from "../../www/puzzles/chase/tables.ts";
import { blockingSolver } from "../../www/solver/blocking.ts";
import { asCsv } from "../../www/text/csv.ts";
import { speak } from "../../www/text/index.ts";
import { wordsFor } from "../../www/text/refusal.ts";
import { type Grid, grid, type Options, replay, steps } from "./solve.ts";
import { InputError } from "./solver.ts";

export * from "./check.ts";
export * from "./link.ts";
export * from "./solve.ts";
export { printout } from "./solver.ts";

speak("en");

/** The board at the link's turn, and then the turns, if the link shows a game. */
function chaseTables(link: string, options: Options): Table[] {
  const solver = blockingSolver(options.onProgress);
  try {
    const shows = { previous: true, sum: true, answer: true };
    const screen = { state: read(splitLink(link).params), solver, shows } as ChaseScreen;
    const scene = sceneOf(screen);
    return tablesOf(scene, overlaysOf(screen, scene));
  } catch (thrown) {
    throw thrown instanceof InputError ? thrown : new InputError(wordsFor(thrown), "badParam");
  }
}

const numbered = ({ width, height, ...rest }: Grid) => ({ size: { width, height }, ...rest });

/** JSON has no infinity, so that is "inf", as in a link. */
const jsonLine = (value: object): string =>
  `${JSON.stringify(value, (_, it) => (it === Infinity ? "inf" : it instanceof Float64Array ? [...it] : it))}\n`;

export interface GridForm extends Options {
  steps?: boolean;
  json?: boolean;
}

/** The text, a step at a time. */
export async function* gridText(address: string, form: GridForm): AsyncGenerator<string> {
  const link = address.slice(Math.max(0, address.indexOf("#")));
  if (splitLink(link).path.toLowerCase() === "chase") {
    if (form.json) return yield jsonLine(await replay(link));
    const [board, turns] = chaseTables(link, form);
    if (form.steps && !turns)
      throw new InputError("This link shows no game, and so has no turns.", "noSteps");
    return yield asCsv(form.steps ? turns : board);
  }
  for (const each of form.steps ? steps(address, form) : [await grid(address, form)]) {
    const table = gridTable(numbered(each), each.names);
    if (form.json) yield jsonLine(each);
    else if (!form.steps) yield asCsv(table);
    else {
      const [head, ...body] = table.rows();
      const rows = body.map((row) => [each.k, ...row]);
      // Only the file's start may have a byte order mark.
      yield each.k === 0
        ? asCsv({ rows: () => [["k", ...head], ...rows] })
        : asCsv({ rows: () => rows }).replace(/^\ufeff/, "");
    }
  }
}

/** One line for each link, from what `answer` printed for them. */
export const answersAsJson = (printed: string): string =>
  printed.replace(/(.+)\n/g, (_, answer: string) => {
    const value = Number(answer);
    const isHeld = Number.isFinite(value) && (value !== 0 || !answer.includes("e"));
    return jsonLine({ answer, value: isHeld ? value : null });
  });
