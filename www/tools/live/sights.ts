// What the class has sent, or how to join it, in the picture's place and large enough for the back row.

import { range } from "d3-array";
import { html, nothing } from "lit-html";
import type { Fact } from "../../core/facts.ts";
import type { Markup, Picture, View } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { qrCode } from "../../widgets/qr.ts";
import { numberLine } from "../predict/guesses.ts";
import { chosenOrigin, networkPicker } from "../share/origins.ts";
import { contributions, entriesOf, everyone, roundOf } from "./room.ts";
import type { LivePage } from "./state.ts";

export function joinAddress({ state }: LivePage): string {
  const origin = chosenOrigin(state);
  return origin ? `${origin}/` : new URL(".", location.href).href;
}

function joining(page: LivePage): Picture {
  const [words, address] = [text.live, joinAddress(page)];
  const isOwn = /^http:\/\/(127\.|localhost|\[::1)/.test(address);
  const tips = html`
    <details id="no-students" open>
      <summary>${words.nobodyYet}</summary>
      <ul>${isOwn ? html`<li>${words.noNetwork}</li>` : nothing}${words.tips.map((it) => html`<li>${it}</li>`)}</ul>
    </details>`;
  return {
    board: () => html`
      <div class="joining">
        ${qrCode(address, "join-qr")}
        <b translate="no">${address.replace(/^http:\/\/|\/$/g, "")}</b>
        ${networkPicker(page)} ${everyone(page.state.live.room).length === 0 ? tips : nothing}
      </div>`,
    caption: words.howToJoin,
  };
}

function votes(
  guesses: string[],
  { value, among }: NonNullable<Fact["choice"]>,
  isOut: boolean,
): Markup {
  const bar = (
    [own, label]: [string, string],
    count = guesses.filter((it) => it === own).length,
  ) => html`
    <span>${label} ${isOut && own === value ? "✓" : ""}</span>
    <b style="--share: ${count / (guesses.length || 1)}">${count}</b>`;
  return html`<div class="votes">${Object.entries(among).map((it) => bar(it))}</div>`;
}

function guessed(page: LivePage, fact: Fact): Picture {
  const [{ room }, question, isOut] = [page.state.live, page.question(), page.shows.answer];
  const rounds = range(1, roundOf(room, question) + 1).map((round) =>
    entriesOf(room, question, "guess", round).map((it) => it.guess),
  );
  const one = (guesses: string[], at: number) => html`
    <section>
      <h2>${rounds.length > 1 ? text.live.rounds[at] : ""}</h2>
      ${fact.choice ? votes(guesses, fact.choice, isOut) : numberLine(guesses, fact, { hidesTruth: !isOut, beside: rounds.flat() })}
    </section>`;
  return {
    board: () => html`<div id="class-guesses">${rounds.map(one)}</div>`,
    caption: text.live.guessesKey,
  };
}

/** `fact` is what the class is asked for. */
export function sightOf(page: LivePage, view: View, fact: Fact | undefined): Picture | undefined {
  const [{ room, sight }, work] = [page.state.live, view.turn?.work];
  if (sight === "join") return joining(page);
  if (sight === "guesses") return fact && guessed(page, fact);
  if (sight === "cells")
    return work?.review?.(
      entriesOf(room, page.question(), "cells").flatMap((it) =>
        it.sheet === work.sheet ? [it.typed] : [],
      ),
    );
  const pooled =
    sight === "runs" ? view.pooling?.()?.pooled(contributions(room, page.question())) : undefined;
  return pooled && { ...pooled, caption: html`${pooled.caption} ${text.live.stack}` };
}
