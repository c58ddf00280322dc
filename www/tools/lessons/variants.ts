// Extra practice: small problems like a lesson's own steps, each of which catches the step's mistakes.

import { max, sort } from "d3-array";
import type { Decimal } from "#solver";
import { fingerprint } from "../../core/fingerprint.ts";
import type { Screens } from "../../core/page.ts";
import type { Solver } from "../../core/solver.ts";
import { blockingSolver } from "../../solver/blocking.ts";
import { toNumber } from "../../text/format.ts";
import { packSheets, QUESTIONS, type Step } from "./lesson.ts";
import { factNamed } from "./player.ts";
import {
  grouped,
  inTurn,
  kindOf,
  MOST_TRIED,
  sheetsFrom,
  spread,
  type Variant,
  variantsOf,
} from "./pools.ts";

/** A mistake is caught if its answer is this share off the right one. */
const CLEARLY = 0.02;
/** Boards that fool the shortcut are rare, so more are tried until there are this many. */
const SEARCH = { enough: 16, rounds: 25, stride: 1000 };

interface Choice {
  step: Step;
  /** Its variants that catch the most mistakes, how many mistakes those are, and the rest. */
  telling: Variant[];
  mistakes: number;
  others: Variant[];
}

/** Neither impossible nor certain, and about a piece that can move. */
function isWorthAsking({ view, fact: { number, choice, unmarked } }: Variant): boolean {
  if (choice) return choice.value in choice.among;
  const value = number && !unmarked && !view.isStuck?.() ? toNumber(number.value) : 0;
  return value !== 0 && value < (number?.whole ?? Infinity) * (1 - 1e-9);
}

/** The known mistakes that lead to another answer than the right one. Counting squares from 1 is none of probability. */
function caughtBy({ view, fact: { number, choice, slips } }: Variant): string[] {
  const shortcut = choice && factNamed(view.facts, "shortcut")?.choice;
  if (shortcut) return shortcut.value === choice.value ? [] : ["shortcut"];
  const isOff = (value: Decimal) =>
    Math.abs(toNumber(value) / toNumber(number?.value ?? 0) - 1) > CLEARLY;
  return (slips?.()?.answers ?? []).flatMap(([slip, it]) =>
    slip !== "fromOne" && isOff(it) ? [slip] : [],
  );
}

function choiceOf(screens: Screens, solver: Solver, step: Step, seed: number): Choice {
  const found = new Map<Variant, string[]>();
  const isTelling = (it: Variant) => found.get(it)?.length === mistakes();
  // Some mistakes make no difference to a kind of question, such as a power to one move.
  const mistakes = () => max(found.values(), (it) => it.length) ?? 0;
  for (let round = 0; round < SEARCH.rounds; round++) {
    const more = variantsOf(screens, solver, step, (seed + round * SEARCH.stride) >>> 0).filter(
      isWorthAsking,
    );
    for (const it of more) found.set(it, caughtBy(it));
    const fooled = [...found.values()].flat().length;
    if (!more[0] || !factNamed(more[0].view.facts, "shortcut") || fooled >= SEARCH.enough) break;
  }
  const all = [...found.keys()];
  return {
    step,
    telling: all.filter(isTelling),
    mistakes: mistakes(),
    others: all.filter((it) => !isTelling(it)),
  };
}

const byAnswer = (variants: Variant[]) => grouped(variants, ({ fact }) => fact.written);

/** Each kind of question has its turn before any has a second, and no two share a variant. */
function chosen(all: Choice[]): Choice[] {
  const usable = all.filter(({ telling }) => byAnswer(telling).length > 1);
  const kinds = grouped(usable, ({ step }) => kindOf(step)).map(
    (alike) => sort(alike, (it) => -it.mistakes)[0],
  );
  const taken = new Map<Choice, Choice>();
  for (const choice of new Set([...spread(kinds, QUESTIONS), ...[...usable].reverse()])) {
    const used = [...taken.values()].flatMap((it) => it.telling);
    const telling = choice.telling.filter(
      (it) => !used.some(({ link, asks }) => it.link === link && it.asks === asks),
    );
    if (
      taken.size < QUESTIONS &&
      byAnswer(telling).length > (taken.size > 0 ? 2 : 1) - Number(Boolean(telling[0]?.fact.choice))
    )
      taken.set(choice, { ...choice, telling });
  }
  return usable.flatMap((it) => taken.get(it) ?? []);
}

/** The sheets' questions, packed. A lesson that cannot be varied gives empty sheets. */
export function deal(screens: Screens, steps: Step[], sheets: number, seed: number): string {
  const solver = blockingSolver();
  const all = spread(steps, MOST_TRIED).map((step, at) =>
    choiceOf(screens, solver, step, seed + 100 * at),
  );
  const luck = (count: number, ...about: unknown[]) =>
    (Number(fingerprint(`${about} ${seed} ${about}`).split("-")[1]) >>> 12) % count;
  const choices = chosen(all);
  const pick = ({ telling, others }: Choice, sheet: number, at: number) => {
    if (!telling[0].fact.choice) return inTurn(byAnswer(telling), sheet, at);
    // Verdicts follow no pattern, and neither does the one question on a sheet that the shortcut gets right.
    const pool = byAnswer(others.length > 0 && at === luck(QUESTIONS, sheet) ? others : telling);
    const alike = pool[luck(pool.length, sheet, at)];
    return alike[(sheet * QUESTIONS + at) % alike.length];
  };
  return packSheets(sheetsFrom(choices, sheets, pick));
}
