// Extra practice: small problems like a lesson's own steps, on which neighbours get different numbers.

import { groups, range, sort } from "d3-array";
import { variants as plainProblems } from "#solver";
import { joinLink, splitLink } from "../../core/link.ts";
import type { Screens } from "../../core/page.ts";
import type { Solver } from "../../core/solver.ts";
import { blockingSolver } from "../../solver/blocking.ts";
import { packSheets, QUESTIONS, type Step } from "./lesson.ts";
import { StepViews } from "./numbers.ts";
import { factNamed } from "./player.ts";

/** So many of a long lesson's steps are tried. */
const MOST_TRIED = 8;

/** Steps of one kind, grouped by their answer. */
type Pool = Step[][];

const stepOf = (link: string, asks = "answer"): Step => ({ link, prompt: "", takeaway: "", asks });

/** Neighbouring numbers take neighbouring answers, and a pool's questions start far apart. */
function dealt(pools: Pool[], sheets: number): string {
  const question = (sheet: number, at: number) => {
    const pool = pools[at % pools.length];
    const place = sheet + Math.floor((at * pool.length) / QUESTIONS);
    const alike = pool[place % pool.length];
    return alike[Math.floor(place / pool.length) % alike.length];
  };
  const places = range(pools.length && QUESTIONS);
  return packSheets(range(1, sheets + 1).map((sheet) => places.map((at) => question(sheet, at))));
}

/** The first, the last, and others evenly between them. */
const spread = <Item>(items: Item[], most: number): Item[] =>
  items.length <= most
    ? items
    : range(most).map((at) => items[Math.round((at * (items.length - 1)) / (most - 1))]);

function poolOf(screens: Screens, solver: Solver, { link, asks }: Step, seed: number): Pool {
  const steps = [...new Set(screens.variantsOf(link, seed))].map((it) => stepOf(it, asks));
  const byAnswer = groups(steps, (step) => {
    const { facts, askFor } = new StepViews({ screens, solver }, true).of(step);
    return askFor(asks) && factNamed(facts, asks)?.written;
  });
  return byAnswer.flatMap(([answer, alike]) => (answer ? [alike] : []));
}

function kindOf({ link, asks }: Step): string {
  const { view, mode, ask, unfold } = splitLink(link).params;
  return [asks, view, mode, ask, asks === "outcomes" && unfold].join();
}

/** The sheets' questions, packed. A lesson that cannot be varied gives empty sheets. */
export function deal(screens: Screens, steps: Step[], sheets: number, seed: number): string {
  const [tried, solver] = [spread(steps, MOST_TRIED), blockingSolver()];
  const pools = tried.map((step, at) => poolOf(screens, solver, step, seed + at));
  // Each kind of question has its turn before any has a second.
  const usable = range(tried.length).filter((at) => pools[at].length > 1);
  const kinds = groups(usable, (at) => kindOf(tried[at])).map(([, alike]) => alike);
  const firsts = spread(kinds, QUESTIONS).map(([first]) => first);
  const chosen = [...new Set([...firsts, ...usable.reverse()])].slice(0, QUESTIONS);
  return dealt(
    sort(chosen).map((at) => pools[at]),
    sheets,
  );
}

/** What a link asks that has neither `questions` nor `varied`: the plain problems of its lesson's puzzles. */
export const dealPlain: typeof deal = (screens, steps, sheets, seed) => {
  const views = new StepViews({ screens, solver: blockingSolver() }, true);
  const puzzles = steps.flatMap((step) => {
    const { path, params } = splitLink(step.link);
    return views.of(stepOf(joinLink(path, { ...params, k: "0" }))).problem?.puzzle ?? [];
  });
  const pools = [...new Set(puzzles)].map((it) =>
    plainProblems(it, seed).map((link) => [stepOf(link)]),
  );
  return dealt(
    pools.filter((pool) => pool.length > 0),
    sheets,
  );
};
