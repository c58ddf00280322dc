// What `boardwalk grid` and `boardwalk check` print. The page's own code makes the tables and the
// words, so that the two cannot differ. The build bundles this, with the module, into dist/command.mjs.

import { Engine } from "#solver";
import { gridTable } from "../../www/core/grid.ts";
import { splitLink } from "../../www/core/link.ts";
import type { Table } from "../../www/core/puzzle.ts";
import type { Answer, Query, QueryName, Solver } from "../../www/core/solver.ts";
import { overlaysOf } from "../../www/puzzles/chase/ground.ts";
import { sceneOf } from "../../www/puzzles/chase/scene.ts";
import { type ChaseScreen, read } from "../../www/puzzles/chase/state.ts";
import { tablesOf } from "../../www/puzzles/chase/tables.ts";
import { asCsv } from "../../www/text/csv.ts";
import { speak, text } from "../../www/text/index.ts";
import { wordsFor } from "../../www/text/refusal.ts";
import { commonestSlip, markedTable, remarkOn, totalsOf } from "../../www/tools/open/sheet.ts";
import { type Grid, grid, type Options, type Puzzle, replay, steps } from "./solve.ts";
import { bytesOf, InputError, refusing } from "./solver.ts";

export * from "./solve.ts";

speak("en");

function ask<Name extends QueryName>(
  name: Name,
  query: Query<Name>,
  { onProgress }: Options,
): Answer<Name> {
  const engine = new Engine();
  for (;;) {
    const answer = refusing(() => engine[name](query as never));
    if (answer !== undefined) return answer as Answer<Name>;
    onProgress?.(engine.progress);
  }
}

/** The board at the link's turn, and then the turns, if the link shows a game. */
function chaseTables(link: string, options: Options): Table[] {
  const need: Solver["need"] = (name, query) => {
    const answer = ask(name, query, options);
    return { answer, latest: { query, answer }, progress: undefined, failure: undefined };
  };
  const solver: Solver = { need, want: need, latest: () => undefined, scope: () => solver };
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
    const isHeld = Number.isFinite(value) && (value > 0 || !answer.includes("e"));
    return jsonLine({ answer, value: isHeld ? value : null });
  });

export function check(
  puzzle: Puzzle,
  input: Uint8Array,
  options: Options & { csv?: boolean },
): { report: string; isAllRight: boolean } {
  const query = { bytes: bytesOf(input), puzzle: puzzle.toLowerCase() as Puzzle, decimalMark: "." };
  const { rows } = ask("inputMarks", query, options);
  const words = text.marks;
  const isAllRight = rows.every(({ mark }) => mark === "right");
  if (options.csv) return { report: asCsv(markedTable(rows)), isAllRight };
  const lines = rows.map((row) => {
    const who = [`Line ${row.line}`, row.name.replace(/\s+/g, " ")].filter(Boolean).join(", ");
    const given =
      row.mark === "right" || row.mark === "blank" ? "" : ` (${row.given}, not ${row.printed})`;
    return `${who}: ${words.marks[row.mark]}${given}. ${remarkOn(row)}`.trim();
  });
  const commonest = commonestSlip(rows);
  const summary =
    commonest &&
    `${words.commonest(commonest.count)} ${words.slips[commonest.slip]} ${words.lesson} ${text.course[commonest.lesson].title} (#/lesson?lesson=${commonest.lesson})`;
  return {
    report: [...lines, "", words.total(totalsOf(rows)), summary ?? []]
      .flat()
      .map((it) => `${it}\n`)
      .join(""),
    isAllRight,
  };
}
