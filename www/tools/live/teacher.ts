// The teacher's page: it tells the room what is on screen, and counts what comes back.

import { html, nothing } from "lit-html";
import type { Markup, View } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import { text } from "../../text/index.ts";
import { button, toggle } from "../../widgets/controls.ts";
import { stepOf } from "../lessons/player.ts";
import { Hide } from "../predict/state.ts";
import { send } from "./line.ts";
import { entriesOf, type Room, roundOf, studentsIn } from "./room.ts";
import { joinAddress } from "./sights.ts";
import { type LivePage, roomOf, type Sight } from "./state.ts";

/** What this tab last told the room. Another of the teacher's tabs may have spoken since. */
let told: Room["screen"];
let hasBegun = false;
const cameWithLink = globalThis.location?.hash.length > 1;

export function speakAgain(): void {
  told = undefined;
}

/** Without a link of its own, the page takes up the class where it was. A new class starts with its address. */
function begin(page: LivePage): void {
  const { room } = page.state.live;
  hasBegun = true;
  page.update({
    live: { sight: studentsIn(room).length === 0 && !cameWithLink ? "join" : undefined },
  });
  if (cameWithLink || !room.screen) return;
  const { link, lesson, step, hide } = room.screen;
  page.attempt(() => page.update({ screen: { link }, lessons: { lesson, step } }));
  page.update({ predict: { hide } });
}

export function publish(page: LivePage): void {
  if (!hasBegun) begin(page);
  const { lessons, predict, live } = page.state;
  const [{ lesson, step, sheet }, question] = [lessons, page.question()];
  const asked = lesson ? stepOf(lesson, step) : undefined;
  const screen = {
    ...{ link: page.screenLink(), lesson, step, hide: predict.hide, question },
    ...{ asks: asked?.asks ?? "answer", askedLink: asked?.link },
    ...{ isOpen: !page.shows.answer, isPooling: live.sight === "runs" },
  };
  if (sheet || (same(screen, told) && roomOf(page).screen)) return;
  // What the class sent is of the last question, but its address may stay up while one is chosen.
  if (told && told.question !== question && live.sight) page.update({ live: { sight: undefined } });
  told = screen;
  send(page, "screen", screen);
}

/** The count of answers, and what can be shown of them. */
export function classBar(page: LivePage, view: View): Markup {
  const [room, question, words] = [page.state.live.room, page.question(), text.live];
  const { sight, contact } = page.state.live;
  const [round, cells] = [roundOf(room, question), entriesOf(room, question, "cells")];
  const [guesses, runs] = [
    entriesOf(room, question, "guess", round),
    entriesOf(room, question, "runs"),
  ];
  const answered = new Set([...guesses, ...cells].map((it) => it.student)).size;
  const show = (own: Sight) =>
    toggle(words.sights[own], sight === own, (isOn) =>
      page.update({ live: { sight: isOn ? own : undefined } }),
    );
  const askAgain = () => {
    send(page, `round ${question}`, 2);
    page.update({
      live: { sight: undefined },
      predict: { hide: page.shows.answer ? Hide.all : page.state.predict.hide },
    });
  };
  const address = joinAddress(page);
  const trouble = contact === "unknown" ? words.notTeacher : contact === "lost" && words.serverLost;
  return html`
    <div id="class" class="actions" data-answers=${answered}>
      <a id="join" href=${address} target="_blank" translate="no">${address.replace(/^http:\/\/|\/$/g, "")}</a>
      <b role="status">${words.answered(answered, studentsIn(room).length)}</b>
      ${show("join")}
      ${guesses.length > 0 || round > 1 ? show("guesses") : nothing}
      ${sight === "guesses" && round === 1 ? button(words.askAgain, askAgain) : nothing}
      ${runs.length > 0 || view.pooling?.() ? show("runs") : nothing}
      ${view.turn?.work?.review ? show("cells") : nothing}
      ${room.free ? button(words.callBack, () => send(page, "free", false), { primary: true }) : nothing}
      ${button(words.title, () => page.update({ shell: { dialog: "class" } }), { id: "open-class" })}
      ${trouble ? html`<span class="refusal" role="alert">${trouble}</span>` : nothing}
    </div>`;
}
