// A student's page: it follows the teacher's, and sends guesses, runs and cells.

import { html, nothing } from "lit-html";
import type { Fact } from "../../core/facts.ts";
import type { Markup, Pooling, View } from "../../core/puzzle.ts";
import { factOn } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import { text } from "../../text/index.ts";
import { button, card, typedIn } from "../../widgets/controls.ts";
import { keyed } from "../../widgets/keyed.ts";
import type { Quiz } from "../predict/card.ts";
import { mark, markIfReadable } from "../predict/guesses.ts";
import { send } from "./line.ts";
import {
  contributions,
  type Entry,
  entryName,
  entryOf,
  everyone,
  MOST_RUNS,
  roundOf,
  type Shown,
} from "./room.ts";
import { type LivePage, roomOf } from "./state.ts";

const BATCHES = [10, 100];

/** The teacher's screen that was last opened here, and the link that it came to. */
let followed: { screen: string; link: string } | undefined;
/** Only a change is sent, so that two tabs of one student do not overwrite each other in turn. */
let lastTyped: string[] | undefined;
/** How many runs with a real die each question had when it was last drawn. */
const rolledBefore = new Map<string, number>();

export function follow(page: LivePage, shown: Shown): void {
  const { link, lesson, step, question } = shown;
  const screen = JSON.stringify([link, lesson, step]);
  const isInPlace =
    followed?.screen === screen &&
    followed.link === page.screens.problemOf(page.screenLink()) &&
    page.question() === question;
  if (followed && (isInPlace || page.state.live.room.free)) return;
  const isStuck = followed?.screen === screen && followed.link === "";
  // A screen that cannot be opened is tried once.
  followed = { screen, link: "" };
  if (isStuck) return;
  page.attempt(() => {
    page.update({ screen: { link }, lessons: { lesson, step }, shell: { playing: false } });
    if (page.question() === question)
      followed = { screen, link: page.screens.problemOf(page.screenLink()) };
  });
}

function addRuns(page: LivePage, change: (now: Entry<"runs">) => Partial<Entry<"runs">>): void {
  const [room, question] = [roomOf(page), page.question()];
  const now = entryOf(room, everyone(room)[0], question, "runs") ?? { runs: 0, scores: [] };
  const { runs, scores } = { ...now, ...change(now) };
  if (Math.max(runs, scores.length) <= MOST_RUNS)
    send(page, entryName(everyone(room)[0], question, "runs"), { runs, scores });
}

/** Sends what has been typed in an exercise or rolled with a real die, and brings back what this tab lacks. */
export function sendWork(
  page: LivePage,
  { turn, pooling }: View,
  { question, isOpen }: Shown,
): void {
  const room = roomOf(page);
  const [me] = everyone(room);
  if (page.question() !== question || room[`removed ${me}`]) return;
  const [work, name] = [turn?.work, entryName(me, question, "cells")];
  const sent = room[name] as Entry<"cells"> | undefined;
  if (work?.typed.length === 0 && sent?.sheet === work.sheet) work.type(sent.typed);
  else if (work?.review && isOpen && work.typed.some(Boolean) && work.typed !== lastTyped) {
    lastTyped = work.typed;
    if (!same(work.typed, sent?.typed)) send(page, name, { sheet: work.sheet, typed: work.typed });
  }
  const rolled = pooling?.()?.rolled;
  if (!rolled) return;
  const more = rolled.length - (rolledBefore.get(question) ?? rolled.length);
  rolledBefore.set(question, rolled.length);
  if (Math.abs(more) === 1)
    addRuns(page, ({ scores }) => ({
      scores: more > 0 ? [...scores, ...rolled.slice(-1)] : scores.slice(0, -1),
    }));
}

function answering(page: LivePage, fact: Fact | undefined, give: (guess: string) => void): Markup {
  const among = Object.entries(fact?.choice?.among ?? {});
  if (among.length > 0)
    return html`<div class="row" role="group" aria-label=${text.predict.guess}>${among.map(([value, label]) => button(label, () => give(value)))}</div>`;
  const submit = () =>
    page.attempt(() => {
      const typed = (document.getElementById("guess") as HTMLInputElement).value.trim();
      if (typed) give(fact ? mark(typed, fact).guess : typed);
    });
  return html`
    <div class="row">
      <input id="guess" maxlength="30" autocomplete="off" enterkeyhint="send" aria-label=${text.predict.guess}
        placeholder=${fact?.number?.whole === 1 ? text.predict.placeholder : text.predict.guess}
        @keydown=${({ key }: KeyboardEvent) => key === "Enter" && submit()}>
      ${button(text.live.send, submit, { primary: true })}
    </div>`;
}

function guessing(page: LivePage, { fact, takeaway }: Quiz, question: string): Markup {
  const [room, words, isOut] = [roomOf(page), text.live, page.shows.answer];
  const [[me], round] = [everyone(room), roundOf(room, question)];
  const [name, own] = [
    entryName(me, question, "guess", round),
    entryOf(room, me, question, "guess", round)?.guess,
  ];
  const give = (guess: string) => {
    page.update({ shell: { notice: undefined } });
    send(page, name, { guess });
  };
  const label = own && (new Map(Object.entries(fact?.choice?.among ?? {})).get(own) ?? own);
  const result = isOut && own && fact && !fact.unmarked && markIfReadable(own, fact)?.mark;
  const status = !label
    ? round > 1 && !isOut
      ? words.again
      : ""
    : name in page.state.live.outbox
      ? words.sending(label)
      : words.received(label);
  return html`
    ${isOut ? html`<p id="takeaway">${takeaway?.()}</p>` : keyed(name, answering(page, fact, give))}
    <p id="sent" role="status">${status} <b>${result ? words.marks[result] : ""}</b></p>`;
}

function rolling(
  page: LivePage,
  { isEvent, pooled }: Pooling,
  { question, isPooling }: Shown,
): Markup {
  const [words, [own]] = [text.live, contributions(roomOf(page), question)];
  const tap = (label: string, score: number) =>
    button(label, () => addRuns(page, ({ scores }) => ({ scores: [...scores, score] })));
  const batch = (more: number) =>
    button(`+${more}`, () => addRuns(page, ({ runs }) => ({ runs: runs + more })), {
      idle: (own?.plan.runs ?? 0) + more > MOST_RUNS,
    });
  const typed = (event: Event) =>
    page.attempt(() => {
      const { value } = mark(typedIn(event), {
        written: "",
        number: { value: { mantissa: 1, exponent: 0 } },
      });
      if (Number.isFinite(value)) addRuns(page, ({ scores }) => ({ scores: [...scores, value] }));
      (event.target as HTMLInputElement).value = "";
    });
  return html`
    <details id="own-runs" ?open=${isPooling}>
      <summary>${words.sights.runs}</summary>
      <p class="muted">${words.withDice}</p>
      <div class="row">
        ${isEvent ? [tap(words.happened, 1), tap(words.didNot, 0)] : html`<input aria-label=${words.score} placeholder=${words.score} autocomplete="off" @change=${typed}>`}
        ${button(text.chance.roll.takeBack, () => addRuns(page, ({ scores }) => ({ scores: scores.slice(0, -1) })), { idle: !own?.scores.length })}
      </div>
      <div class="row"><span class="muted">${words.onPhone}</span> ${BATCHES.map(batch)}</div>
      <p role="status">${own ? pooled([own]).caption : nothing}</p>
    </details>`;
}

/** It takes the place of the card for predictions. */
export function studentCard(page: LivePage, view: View, quiz: Quiz | undefined): Markup {
  const [room, words, { contact }] = [roomOf(page), text.live, page.state.live];
  const [[me], { screen }] = [everyone(room), room];
  const fact = quiz ? quiz.fact : factOn(view);
  const pooling = view.pooling?.();
  const body = () => {
    if (room[`removed ${me}`]) return html`<p role="alert">${words.refusals.removed}</p>`;
    if (!me || !screen)
      return html`<p role="status">${contact === "closed" ? words.refusals.closed : contact === "lost" ? words.lost : words.waiting}</p>`;
    const isThere = page.question() === screen.question;
    const back = () =>
      page.update({
        screen: { link: screen.link },
        lessons: { lesson: screen.lesson, step: screen.step },
      });
    const rename = (event: Event) => send(page, `name ${me}`, typedIn(event).trim());
    return html`
      ${contact === "lost" ? html`<p id="contact" class="refusal" role="status">${words.lost}</p>` : nothing}
      ${room.free ? html`<p>${words.exploring} ${isThere ? nothing : button(words.toQuestion, back)}</p>` : nothing}
      ${isThere ? guessing(page, { ...(quiz as Quiz), fact }, screen.question) : nothing}
      <div class="extras">
        ${isThere && pooling ? rolling(page, pooling, screen) : nothing}
        <details id="own-name">
          <summary translate="no">${room[`name ${me}`] || words.giveName}</summary>
          <input id="name" maxlength="40" aria-label=${words.giveName} .value=${room[`name ${me}`] ?? ""} @change=${rename}>
        </details>
      </div>`;
  };
  return card({ id: "predict", kind: "student", title: words.yourAnswer, body });
}
