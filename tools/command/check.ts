// What `boardwalk check` prints. The page's own code finds the key and the words, so that the two
// cannot differ.

import { type Against, Engine, type MarkedAnswer, type Marks } from "#solver";
import { readLink } from "../../www/app/link.ts";
import { screenLink, screens } from "../../www/app/puzzles.ts";
import { initialState } from "../../www/app/state.ts";
import { isZip, workbookOf, workbookText } from "../../www/files/workbook.ts";
import { blockingSolver } from "../../www/solver/blocking.ts";
import { csvLines } from "../../www/text/csv.ts";
import { text } from "../../www/text/index.ts";
import { answerKey } from "../../www/tools/lessons/key.ts";
import type { LessonPage } from "../../www/tools/lessons/state.ts";
import * as report from "../../www/tools/open/report.ts";
import { stagesShown } from "../../www/tools/predict/state.ts";
import type { Options, Puzzle } from "./solve.ts";
import { bytesOf, InputError, maxInputBytes, refusing } from "./solver.ts";

// A heatmap's pixels cross as this, which Node lacks. The command never looks at them.
globalThis.ImageData ??= class {} as unknown as typeof ImageData;

/** A workbook's cells as text. Any other file is left as it is. */
export async function unpacked(file: Uint8Array): Promise<Uint8Array> {
  const cells = isZip(file) && file.length <= maxInputBytes ? await workbookText(file) : file;
  if (typeof cells === "string") throw new InputError(text.open.faults[cells], cells);
  return cells;
}

/** The key to a link's worksheet, its lesson's step, or else its screen. */
export function keyOfLink(address: string, options: Options): Against {
  const link = address.slice(address.indexOf("#")).replace(/["'>]$/, "");
  const state = readLink(initialState(), link, 0);
  if (state.shell.notice) throw new InputError(state.shell.notice, "badParam");
  const [solver, shows] = [blockingSolver(options.onProgress), stagesShown(0)];
  const screen = screenLink(state.tabs, state.tabs.current);
  const page = { state, solver, shows, screens: screens(0), screenLink: () => screen };
  const { against, failure } = answerKey(page as unknown as LessonPage, () =>
    page.screens.viewOf(screen, shows, solver),
  );
  if (failure || !against) throw new InputError(failure ?? text.marks.noKey, "noKey");
  return against;
}

export interface CheckForm extends Options {
  csv?: boolean;
  xlsx?: boolean;
  answers?: string[];
}

export async function check(
  key: Against | Puzzle,
  input: Uint8Array,
  form: CheckForm,
): Promise<{ parts: Iterable<string | Uint8Array>; isAllRight: boolean }> {
  const against = typeof key === "string" ? { own: key.toLowerCase() as Puzzle } : key;
  const query = { bytes: bytesOf(input), against, answers: form.answers ?? [] };
  const engine = new Engine();
  let marks: Marks | undefined;
  for (; !marks; form.onProgress?.(engine.progress))
    marks = refusing(() => engine.inputMarks(query));
  refuseUnmarked(marks);
  const isAllRight =
    report.answersIn(marks).every(({ mark }) => mark === "right") &&
    marks.aside.every(({ why }) => why === "heading" || why === "total");
  if (!form.xlsx) return { parts: form.csv ? csvOf(marks) : lines(marks), isAllRight };
  const workbook = await workbookOf([...report.markedRows(marks)]);
  return { parts: [new Uint8Array(await workbook.arrayBuffer())], isAllRight };
}

function refuseUnmarked(marks: Marks): void {
  const { fault, students, aside, headings } = marks;
  if (fault?.cause.kind === "severalColumns") {
    const flags = report
      .answerColumns(marks)
      .map((at) => `--answers ${JSON.stringify(headings[at] || at + 1)}`);
    throw new InputError(`${fault.message} Choose with ${flags.join(" or ")}.`, fault.cause.kind);
  }
  const advice =
    fault && ["noAnswers", "missingValue"].includes(fault.cause.kind)
      ? " A link in place of the puzzle gives the question, and --answers the column."
      : "";
  if (fault) throw new InputError(fault.message + advice, fault.cause.kind);
  const first = students.length === 0 && aside.find(({ why }) => why !== "heading");
  if (first) throw new InputError(`Line ${first.row.line}: ${report.whyAside(first)}`, "noAnswers");
}

/** The byte order mark must come first, before it is known whether any row needs it. */
function* csvOf(marks: Marks): Generator<string> {
  for (const line of csvLines(report.markedRows(marks)))
    if (/\P{ASCII}/u.test(line)) {
      yield "\ufeff";
      break;
    }
  yield* csvLines(report.markedRows(marks));
}

const onOneLine = (written: string) => written.replace(/\s+/g, " ");

function* lines(marks: Marks): Generator<string> {
  const words = text.marks;
  const isWorksheet = report.isWorksheet(marks);
  const question = (it: MarkedAnswer) =>
    isWorksheet && words.question(marks.questions[it.question].place + 1);
  for (const { row, name, answers } of marks.students)
    for (const answer of answers) {
      const who = [`Line ${row.line}`, name, question(answer)].filter(Boolean).join(", ");
      const { mark, given } = answer;
      const beside =
        mark === "wrong" || mark === "coarse"
          ? ` (${given}, not ${marks.questions[answer.question].printed})`
          : "";
      yield `${onOneLine(`${who}: ${words.marks[mark]}${beside}. ${report.remarkOn(answer)}`).trim()}\n`;
    }
  for (const each of marks.aside) {
    const cells = onOneLine(report.cellsOf(each.row).filter(Boolean).join(", ")).slice(0, 60);
    yield `Line ${each.row.line}: ${words.setAside} (${cells}). ${report.whyAside(each)}\n`;
  }
  const answers = report.answersIn(marks);
  const wrong = report.commonestWrong(answers).filter(({ count }) => count > 1);
  const listed = wrong.map(({ answer, count }) =>
    [question(answer), `${onOneLine(answer.given)} ×${count}`].filter(Boolean).join(": "),
  );
  const slip = report.commonestSlip(answers);
  const summary = [
    marks.aside.length > 0 && report.accountOf(marks),
    words.total(report.totalsOf(answers)),
    ...report.totalsByQuestion(marks),
    wrong.length > 0 && `${words.commonestWrong} ${listed.join("; ")}.`,
    slip &&
      `${words.commonest(slip.count)} ${words.slips[slip.slip]} ${words.lesson} ${text.course[slip.lesson].title} (#/lesson?lesson=${slip.lesson})`,
  ];
  yield `\n${summary.filter(Boolean).join("\n")}\n`;
}
