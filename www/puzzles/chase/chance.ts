// The chase as a game of chance: the answer, and the sum behind it.

import { html, nothing } from "lit-html";
import type { ChaseChance, ChaseTerm, WrittenChance } from "#solver";
import type { Card, Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import type { Scene } from "./scene.ts";
import { describeSpread } from "./spread.ts";
import type { ChaseScreen } from "./state.ts";

/** A longer fraction is harder to read than its decimal. */
const LONGEST_FRACTION = 9;

const written = ({ fraction, decimal }: WrittenChance): string =>
  fraction && fraction.length <= LONGEST_FRACTION ? fraction : format.chance(decimal, 4);

function sum({ terms, otherTerms, bWins }: ChaseChance, showsTotal: boolean): Markup {
  const words = text.chase.chance;
  const cell = (chance: WrittenChance) => html`<td>${written(chance)}</td>`;
  const row = ({ square, a, b, both }: ChaseTerm) => html`
    <tr><th scope="row">${format.place(square)}</th>${[a, b, both].map(cell)}</tr>`;
  const rest = html`<tr><td colspan="4" class="muted">${words.otherTerms(otherTerms)}</td></tr>`;
  const total = showsTotal ? written(bWins) : "?";
  return html`
    <table class="terms">
      <thead><tr>${words.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${terms.map(row)} ${otherTerms > 0 ? rest : nothing}</tbody>
      <tfoot><tr><th scope="row" colspan="3">${words.total}</th><td>${total}</td></tr></tfoot>
    </table>`;
}

export function chanceWorking({ shows }: ChaseScreen, { story, solution }: Scene): Markup {
  if (story?.kind !== "chance" || !solution || !shows.sum) return undefined;
  const words = text.chase.chance;
  return story.terms.length === 0
    ? html`<p>${rich(words.odd(solution.distance))}</p>`
    : html`<p>${words.even}</p>${sum(story, shows.answer)}`;
}

export function chanceCard(screen: ChaseScreen, scene: Scene): Card | undefined {
  const working = chanceWorking(screen, scene);
  return working
    ? { id: "chase-sum", title: text.chase.why.title, body: () => working }
    : undefined;
}

export function chanceCaption({ state }: ChaseScreen, scene: Scene): string {
  const { turn, lastTurn } = scene;
  const pointed = state.cursor ? describeSpread(scene, state.cursor) : [];
  if (state.cursor && pointed.length > 0)
    return [format.place(state.cursor), ...pointed].join(", ");
  const words = text.chase.chance;
  if (turn < lastTurn) return words.onTheWay(turn);
  return lastTurn % 2 === 0 ? words.atHalfway : words.atOddHalfway;
}
