// The comparison in numbers and words, and both answers against k.

import { nice } from "d3-array";
import { html, nothing } from "lit-html";
import type { Series } from "#solver";
import type { Card, Markup, Stages, View } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { button } from "../../widgets/controls.ts";
import { stepChart } from "../../widgets/step-chart.ts";
import { answerAt } from "../cards/series.ts";
import { areAlike, changesOf, differenceOf } from "./view.ts";

interface Comparison {
  before: View | undefined;
  now: View;
  shows: Stages;
  isChanged: boolean;
  /** Why the kept problem cannot be shown. */
  failure: string;
  keep(): void;
  stop(): void;
}

function curves(before: View, now: View): Markup {
  const [one, other] = [before.series?.(), now.series?.()];
  if (!one || !other || !areAlike(before, now)) return nothing;
  const words = text.compare;
  const curve = (series: Series) => (k: number) => format.toNumber(answerAt(series, k));
  const [min, max] = nice(
    Math.min(one.least, other.least),
    Math.max(one.largest, other.largest) || 1,
    2,
  );
  const label = now.facts.answer()?.written.endsWith("%") ? format.briefPercent : undefined;
  const chart = stepChart({
    ...{ label: words.curves, valueAt: curve(other), before: curve(one), y: { min, max, label } },
    last: Math.min(one.mantissas.length, other.mantissas.length) - 1,
    step: now.step.end?.isOn ? Infinity : now.step.value,
  });
  return html`<h3>${words.curves}</h3>${chart}`;
}

function answers(before: View, now: View, { answer: isOut }: Stages): Markup {
  const words = text.compare;
  const difference = differenceOf(before, now);
  const entry = (id: string, name: Markup, value = "…") =>
    html`<div><dt>${name}</dt><dd id="compare-${id}">${isOut ? value : "?"}</dd></div>`;
  return html`
    <dl class="answers">
      ${entry("before", html`<i class="key before"></i> ${words.before}`, before.answer?.headline)}
      ${entry("now", html`<i class="key now"></i> ${words.now}`, now.answer?.headline)}
      ${difference && entry("difference", words.difference, difference.sign + difference.written)}
    </dl>`;
}

export function compareCard({
  before,
  now,
  shows,
  isChanged,
  failure,
  keep,
  stop,
}: Comparison): Card {
  const words = text.compare;
  const body = () => {
    if (!before) return html`<p class="refusal">${failure}</p>`;
    const changes = changesOf(before, now);
    const lines =
      changes.length > 0 ? changes : [isChanged ? words.drawnDifferently : words.invitation];
    return html`
      ${answers(before, now, shows)}
      <ul id="changes">${lines.map((line) => html`<li>${line}</li>`)}</ul>
      ${shows.answer ? curves(before, now) : nothing}`;
  };
  const isOn = Boolean(before || failure);
  const actions = [
    button(words.keep, keep, { idle: isOn && !isChanged }),
    button(words.stop, stop, { idle: !isOn }),
  ];
  return { id: "compare", tab: "compare", title: text.shell.tabs.compare, actions, body };
}
