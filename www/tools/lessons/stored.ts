// Brings up to date the links that name a lesson's screens or questions as an earlier release had them.

import { range, sort } from "d3-array";
import { variants as plainProblems } from "#solver";
import { joinLink, splitLink } from "../../core/link.ts";
import type { Screens } from "../../core/page.ts";
import { blockingSolver } from "../../solver/blocking.ts";
import { percent } from "../../text/format.ts";
import { packSheets, QUESTIONS, type Step } from "./lesson.ts";
import { StepViews } from "./numbers.ts";
import { lessonNamed } from "./player.ts";
import {
  asking,
  grouped,
  inTurn,
  kindOf,
  MOST_TRIED,
  type Pool,
  sheetsFrom,
  spread,
  type Variant,
  variantsOf,
} from "./pools.ts";
import { deal } from "./variants.ts";

const successes = (fails: number, k: number, count: number, numbers: string) =>
  asking(
    `#/knight?n=${k + 1}&h=1&k=${k}&x=0&y=0&moves=0,0,${fails};1,0,1&edge=stay&ask=at&to=${count},0&view=position&numbers=${numbers}&open=why`,
  );
const waiting = (rest: string, asks?: string) =>
  asking(`#/knight?map=.F&x=0&y=0&moves=0,0,5;1,0,1&numbers=percent&${rest}`, asks);

/** The lessons that were set on a strip. */
const ON_A_STRIP = new Map(
  Object.entries({
    binomial: [
      ...[1, 2, 5].map((half) => successes(1, 2 * half, half, "count")),
      successes(1, 100, 50, "percent"),
      successes(5, 12, 2, "percent"),
    ],
    waiting: [
      ...[2, 6, 6].map((k) => waiting(`k=${k}&ask=flag&view=position&open=why`)),
      waiting("k=inf&ask=time&open=why"),
      waiting("k=10&ask=flag&view=position&open=lasts", "median"),
    ],
  }),
);
/** These had all their steps but the last. */
const GROWN = ["outcomes", "firstMove", "conditional", "parity", "strategy", "proof", "ruin"];

const stepsThen = (lesson: string): Step[] =>
  ON_A_STRIP.get(lesson) ??
  lessonNamed(lesson).steps.slice(0, GROWN.includes(lesson) ? -1 : undefined);

/** Whether a link shows a step on a screen that it has since left. */
export function hasMoved(screens: Screens, link: string, lesson: string, step: number): boolean {
  const then =
    lesson === "largeNumbers" ? asking("#/knight?n=8&x=1&y=1") : ON_A_STRIP.get(lesson)?.[step - 1];
  return then !== undefined && screens.problemOf(then.link) === screens.problemOf(link);
}

/** What `varied=1` asks. Only a question about a piece that cannot move gives way to another. */
function varied(screens: Screens, steps: Step[], sheets: number, seed: number): Step[][] {
  const [tried, solver] = [spread(steps, MOST_TRIED), blockingSolver()];
  const answerOf = ({ fact }: Variant) => (fact.number || fact.choice ? fact.written : percent(0));
  const pools = tried.map((step, at) =>
    grouped(variantsOf(screens, solver, step, seed + at), answerOf),
  );
  const usable = range(tried.length).filter((at) => pools[at].length > 1);
  const firsts = spread(
    grouped(usable, (at) => kindOf(tried[at])),
    QUESTIONS,
  ).map(([first]) => first);
  const chosen = [...new Set([...firsts, ...usable.reverse()])].slice(0, QUESTIONS);
  const pick = (pool: Pool<Variant>, sheet: number, at: number) => {
    const own = inTurn(pool, sheet, at);
    const sound = () =>
      pool
        .map((alike) => alike.filter(({ view }) => !view.isStuck?.()))
        .filter((it) => it.length > 0);
    return own.view.isStuck?.() && sound().length > 0
      ? inTurn(sound(), sheet + Math.floor(pool.length / 2), at)
      : own;
  };
  return sheetsFrom(
    sort(chosen).map((at) => pools[at]),
    sheets,
    pick,
  );
}

/** What a link without `varied` asks: the plain problems of its lesson's puzzles. */
const plain: typeof varied = (screens, steps, sheets, seed) => {
  const views = new StepViews({ screens, solver: blockingSolver() }, true);
  const puzzles = steps.flatMap((step) => {
    const { path, params } = splitLink(step.link);
    return views.of(asking(joinLink(path, { ...params, k: "0" }))).problem?.puzzle ?? [];
  });
  const pools = [...new Set(puzzles)].map((it) =>
    plainProblems(it, seed).map((link) => [asking(link)]),
  );
  return sheetsFrom(
    pools.filter((pool) => pool.length > 0),
    sheets,
    inTurn,
  );
};

/** The questions of a worksheet whose link has only a seed, packed. */
export function questionsOf(
  screens: Screens,
  lesson: string,
  isVaried: boolean,
  sheets: number,
  seed: number,
): string {
  const steps = stepsThen(lesson);
  // No stored link has a lesson that is all on the tabs for dice and for chains.
  if (steps.every(({ link }) => /^(draws|chain)$/.test(splitLink(link).path)))
    return deal(screens, steps, sheets, seed);
  return packSheets((isVaried ? varied : plain)(screens, steps, sheets, seed));
}
