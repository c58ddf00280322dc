// Guesses, marked against the truth and drawn beside it.

import { group, max, mean, nice } from "d3-array";
import { html, nothing, svg } from "lit-html";
import { type GuessMark, markGuess, type Slip, slipBehind } from "#solver";
import type { Fact } from "../../core/facts.ts";
import type { Markup } from "../../core/puzzle.ts";
import { isSolverError } from "../../core/refusal.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { plot, type Scales } from "../../widgets/plot.ts";
import { textAt } from "../../widgets/text-at.ts";

interface Marked {
  guess: string;
  mark: GuessMark;
  value: number;
  isCoarse?: boolean;
}

/** Throws if the guess cannot be read. */
export function mark(guess: string, { number, choice }: Fact): Marked {
  if (number) return { guess, ...markGuess(guess, number) };
  return { guess, mark: guess === choice?.value ? "right" : "wrong", value: 0 };
}

/** A link may bring guesses that do not fit its question. Those stay unmarked. */
export function markIfReadable(guess: string, fact: Fact): Marked | undefined {
  try {
    return mark(guess, fact);
  } catch (thrown) {
    if (isSolverError(thrown)) return undefined;
    throw thrown;
  }
}

/** The known mistake that a wrong guess looks like. */
export function slipOf(guess: string, fact: Fact): Slip | undefined {
  const result = markIfReadable(guess, fact);
  const slips = result && result.mark !== "right" && !result.isCoarse && fact.slips?.();
  return slips && fact.number ? slipBehind(guess, slips, fact.number) : undefined;
}

/** Whether a guess is right, and if it is not, the slip that it looks like. */
export function feedback(guess: string, fact: Fact): string {
  const [result, slip] = [markIfReadable(guess, fact), slipOf(guess, fact)];
  if (!result) return "";
  return slip
    ? `${text.predict.marks.wrong(guess)} ${text.marks.slips[slip]}`
    : text.predict.marks[result.mark](guess);
}

const LABEL_ROWS = 3;
/** More guesses than this are stacked as plain dots, each so many pixels wide. */
export const MOST_LABELLED = 8;
const DOT = 12;

/** What a line of guesses keeps back, or shares with another. */
interface LineOptions {
  /** Then nothing about it depends on the truth. */
  hidesTruth?: boolean;
  /** More guesses that its scale has room for. */
  beside?: string[];
}

export function numberLine(
  guesses: string[],
  fact: Fact,
  { hidesTruth, beside = [] }: LineOptions = {},
): Markup {
  const truth = fact.number ? format.toNumber(fact.number.value) : Infinity;
  // Infinity has no place on the line, as the truth or as a guess.
  const hasTruth = !hidesTruth && truth < Infinity;
  if (!fact.number) return undefined;
  const placed = (all: string[]) =>
    all
      .flatMap((guess) => markIfReadable(guess, fact) ?? [])
      .filter(({ value }) => value < Infinity)
      .sort((a, b) => a.value - b.value);
  const marked = placed(guesses);
  const { whole: most = Infinity } = fact.number;
  const values = [
    ...(hasTruth ? [truth] : []),
    ...[...marked, ...placed(beside)].map(({ value }) => value),
  ];
  if (values.length === 0) return undefined;
  const [low, high] = [Math.min(...values), Math.max(...values, 1e-4)];
  // A whole class's estimates may lie close together, and then the line does not go back to 0.
  const isClose = values.length > MOST_LABELLED + 1 && low > high / 2 && low < high;
  const [start, end] = isClose
    ? nice(low - (high - low) / 9, high + (high - low) / 9, 5)
    : nice(Math.min(0, low * 1.15), high * 1.15, 5);
  const average = mean(marked, ({ value }) => value);

  const draw = ({ x, left, right, top, bottom, em }: Scales) => {
    // Each label takes the lowest row with room for it. A dot that finds none goes unlabelled.
    const taken = new Array<number>(LABEL_ROWS).fill(Number.NEGATIVE_INFINITY);
    const labelled = ({ guess, value }: Marked) => {
      const reach = (guess.length + 1) * 0.32 * em;
      const row = taken.findIndex((edge) => edge < x(value) - reach);
      if (row >= 0) taken[row] = x(value) + reach;
      return svg`<circle class="marker" cx=${x(value)} cy=${bottom} r="7" />
        ${textAt(x(value), bottom - (1.2 + 1.15 * row) * em, row >= 0 ? guess : "", "guess")}`;
    };
    const columns = [...group(marked, ({ value }) => Math.round(x(value) / DOT))];
    const rise = Math.min(
      DOT,
      (bottom - top - em) / (max(columns, ([, those]) => those.length) ?? 1),
    );
    const stack = ([column, those]: [number, Marked[]]) =>
      those.map(
        (_, row) =>
          svg`<circle class="marker" cx=${column * DOT} cy=${bottom - (row + 0.5) * rise} r=${DOT / 2} />`,
      );
    const side = x(truth) > (left + right) / 2 ? "end" : "start";
    const shifted = x(truth) + (side === "end" ? -6 : 6);
    return svg`
      <path class="baseline" d="M${left} ${bottom}H${right}" />
      ${hasTruth ? svg`<path class="level truth" d="M${x(truth)} ${top - em / 2}V${bottom}" />` : nothing}
      ${average !== undefined && marked.length > 1 ? svg`<path class="level guide" d="M${x(average)} ${top + em}V${bottom}" />` : nothing}
      ${hasTruth ? textAt(shifted, top, text.predict.truth(fact.written), `truth ${side}`) : nothing}
      ${marked.length > MOST_LABELLED ? columns.map(stack) : marked.map(labelled)}`;
  };
  const label = most === 1 ? format.briefPercent : format.brief;
  const x = { min: start, max: Math.min(most, end), label };
  const written =
    average === undefined || most === 1 ? format.percent(average ?? 0) : format.amount(average, 2);
  return html`
    ${plot({ label: text.predict.numberLine, x, y: { min: 0, max: 1, bare: true }, draw })}
    ${marked.length > 1 ? html`<p id="class-mean"><i class="key guide"></i> ${rich(text.predict.mean(marked.length, written))}</p>` : nothing}`;
}
