// Extra practice: small problems like a lesson's own steps, on which neighbours get different numbers.

import { groups, range, sort } from "d3-array";
import { variants } from "#solver";
import { splitLink } from "../../core/link.ts";
import { recent } from "../../core/recent.ts";
import type { Step } from "./lesson.ts";
import { StepViews } from "./numbers.ts";
import { factNamed } from "./player.ts";
import type { LessonPage } from "./state.ts";

/** So many fill one page. */
const QUESTIONS = 3;
/** So many of a long lesson's steps are tried. */
const MOST_TRIED = 8;

/** Steps of one kind, grouped by their answer. */
type Pool = Step[][];

/** The steps of each numbered variant. */
export type Variants = (number: number) => Step[];

const stepOf = (link: string, asks = "answer"): Step => ({ link, prompt: "", takeaway: "", asks });

/** Neighbouring numbers take neighbouring answers, and a pool's questions start far apart. */
const dealt =
  (pools: Pool[]): Variants =>
  (number) =>
    range(pools.length && QUESTIONS).map((question) => {
      const pool = pools[question % pools.length];
      const place = number + Math.floor((question * pool.length) / QUESTIONS);
      const alike = pool[place % pool.length];
      return alike[Math.floor(place / pool.length) % alike.length];
    });

/** The first, the last, and others evenly between them. */
const spread = <Item>(items: Item[], most: number): Item[] =>
  items.length <= most
    ? items
    : range(most).map((at) => items[Math.round((at * (items.length - 1)) / (most - 1))]);

interface Trial {
  steps: Step[];
  /** Missing until the solver has been heard, and null for a step that cannot be asked. */
  answers: (string | null | undefined)[];
}

const trials = recent<Trial>(MOST_TRIED);

function poolOf(page: LessonPage, { link, asks }: Step, seed: number): Pool | undefined {
  const { steps, answers } = trials(`${seed} ${asks} ${link}`, () => {
    const links = [...new Set(page.screens.variantsOf(link, seed))];
    return { steps: links.map((it) => stepOf(it, asks)), answers: [] };
  });
  steps.forEach((step, at) => {
    if (answers[at] !== undefined) return;
    const views = new StepViews(page, true);
    const { facts, askFor } = views.of(step);
    const fact = askFor(asks) === undefined ? undefined : factNamed(facts, asks);
    if (fact || !views.isWaiting) answers[at] = fact?.written ?? null;
  });
  if (steps.some((_, at) => answers[at] === undefined)) return undefined;
  const byAnswer = groups(steps, (_, at) => answers[at]);
  return byAnswer.flatMap(([answer, alike]) => (answer === null ? [] : [alike]));
}

function kindOf({ link, asks }: Step): string {
  const { view, mode, ask, unfold } = splitLink(link).params;
  return [asks, view, mode, ask, asks === "outcomes" && unfold].join();
}

/** Nothing while the answers are being worked out. A lesson that cannot be varied gives no steps. */
export function lessonVariants(
  page: LessonPage,
  steps: Step[],
  seed: number,
): Variants | undefined {
  const tried = spread(steps, MOST_TRIED);
  const pools = tried.map((step, at) => poolOf(page, step, seed + at));
  if (!pools.every((pool) => pool !== undefined)) return undefined;
  // Each kind of question has its turn before any has a second.
  const usable = range(tried.length).filter((at) => pools[at].length > 1);
  const kinds = groups(usable, (at) => kindOf(tried[at])).map(([, alike]) => alike);
  const firsts = spread(kinds, QUESTIONS).map(([first]) => first);
  const chosen = [...new Set([...firsts, ...usable.reverse()])].slice(0, QUESTIONS);
  return dealt(sort(chosen).map((at) => pools[at]));
}

const plainPools = recent<Pool>(3);

/** What the links from before `varied` give: the plain questions of the puzzles that a lesson uses. */
export function plainVariants({ screens }: LessonPage, steps: Step[], seed: number): Variants {
  const puzzles = steps
    .filter(({ link }) => !screens.isChanged(link))
    .map(({ link }) => screens.puzzleOf(link));
  const pools = [...new Set(puzzles)].map((puzzle) =>
    plainPools(`${puzzle} ${seed}`, () => variants(puzzle, seed).map((link) => [stepOf(link)])),
  );
  return dealt(pools.filter((pool) => pool.length > 0));
}
