// Two views as one: both pictures on one scale, and what lessons and exports need of the pair.

import "./compare.css";
import { html } from "lit-html";
import { type Heatmap, onOneScale } from "#solver";
import { type Fact, unworked } from "../../core/facts.ts";
import { inFull } from "../../core/grid.ts";
import type { Markup, Stages, Table, View } from "../../core/puzzle.ts";
import { chanceFact, countFact } from "../../text/facts.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { answerAt } from "../cards/series.ts";

/** Whether both answers are chances, or both are numbers of things. */
export function areAlike(before: View, now: View): boolean {
  const [one, other] = [before, now].map((it) => it.facts.answer()?.number);
  return Boolean(one && other && (one.whole === 1) === (other.whole === 1));
}

const pairs = new WeakMap<Heatmap, { of: Heatmap; both: Heatmap[] }>();

export function oneScale(before: View, now: View): Heatmap[] | undefined {
  const [one, other] = [before.heatmap, now.heatmap];
  if (!one || !other || before.unit !== now.unit) return undefined;
  if (pairs.get(other)?.of !== one)
    pairs.set(other, { of: one, both: onOneScale(one, other, other.legend.log) });
  return pairs.get(other)?.both;
}

/** How far the answer has moved, and its sign. */
export function differenceOf(before: View, now: View): (Fact & { sign: string }) | undefined {
  const [one, other] = [before, now].map((it) => it.facts.answer()?.number);
  if (!one || !other || !areAlike(before, now)) return undefined;
  const exponent = Math.max(
    ...[one, other].map(({ value }) => (value.mantissa ? value.exponent : -Infinity)),
    -1e9,
  );
  const [from, to] = [one, other].map(({ value }) =>
    format.toNumber({ ...value, exponent: value.exponent - exponent }),
  );
  if (from === Infinity && to === Infinity) return undefined;
  // The answers are right to about nine digits, so a smaller difference is only rounding.
  const gap = Math.abs(to / from - 1) < 1e-11 ? 0 : Math.abs(to - from);
  const size = { mantissa: gap, exponent: gap && exponent };
  const fact = other.whole === 1 ? chanceFact(size) : countFact(size, 2);
  return fact && { ...fact, unworked: true, sign: gap === 0 ? "" : to > from ? "+" : "−" };
}

/** Each trait that differs, as "Piece: knight → king". */
export function changesOf(before: View, now: View): string[] {
  const [was, is] = [before, now].map(
    (it) => new Map(it.traits().map(({ name, value }) => [name, value])),
  );
  const names = [...new Set([...was.keys(), ...is.keys()])].filter(
    (it) => was.get(it) !== is.get(it),
  );
  return names.map((name) => `${name}: ${was.get(name) ?? "—"} → ${is.get(name) ?? "—"}`);
}

function tableOf(before: View, now: View): Table[] {
  const [one, other] = [before.series?.(), now.series?.()];
  if (!one || !other) return [];
  const row = (_: number, k: number) => [k, inFull(answerAt(one, k)), inFull(answerAt(other, k))];
  return [
    { id: "compare", rows: () => [["k", "before", "now"], ...Array.from(other.mantissas, row)] },
  ];
}

export function sideBySide(before: View, now: View, shows: Stages): View {
  const words = text.compare;
  const changes = () => changesOf(before, now).join("; ");
  const side = (name: string, view: View, isStill: boolean): Markup => html`
    <figure ?inert=${isStill}>
      <figcaption>${name}${shows.answer && view.answer ? html`: <b>${view.answer.headline}</b>` : ""}</figcaption>
      ${view.board()}
    </figure>`;
  const asks = new Map(Object.entries(words.asks));
  const pair = () =>
    html`<div class="pair">${side(words.before, before, true)}${side(words.now, now, false)}</div>`;
  return {
    ...now,
    // A board that is played on, or watched, needs the whole stage.
    board: () => (now.beside ? now.board() : pair()),
    progress: now.progress ?? before.progress,
    failure: now.failure ?? before.failure,
    given: () => html`${now.given?.()}<p class="plain">${words.versus(changes())}</p>`,
    traits: () => [
      ...now.traits(),
      { name: `${words.before} → ${words.now}`, value: changes(), isUnsaid: true },
    ],
    facts: {
      ...now.facts,
      before: () => unworked(before.facts.answer()),
      difference: () => differenceOf(before, now),
    },
    askFor: (fact: string) => asks.get(fact) ?? now.askFor(fact),
    tables: () => [...now.tables(), ...tableOf(before, now)],
  };
}
