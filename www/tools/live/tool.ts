// The "Class" dialog: who is there, what they may do, and their results. It also starts the line to the room.

import "./live.css";
import { html, nothing } from "lit-html";
import type { Markup } from "../../core/puzzle.ts";
import type { Tool } from "../../core/tool.ts";
import { text } from "../../text/index.ts";
import { button, checkbox } from "../../widgets/controls.ts";
import { downloadCsv, downloadWorkbook } from "../../widgets/download.ts";
import { send, stayConnected } from "./line.ts";
import { nameOf, resultsOf } from "./results.ts";
import { entryName, everyone, type Kind, roundOf } from "./room.ts";
import { type LivePage, type LiveParts, role, roomOf } from "./state.ts";
import { follow, sendWork } from "./student.ts";
import { publish, speakAgain } from "./teacher.ts";

const KINDS: Kind[] = ["guess", "cells", "runs"];

/** Until names are asked for, a row says only that there is an answer: a student knows their own number. */
function studentRow(page: LivePage, student: number): Markup {
  const [room, question, words, { showsNames }] = [
    roomOf(page),
    page.question(),
    text.live,
    page.state.live,
  ];
  const isRemoved = room[`removed ${student}`];
  const entry = (kind: Kind) => {
    const name = entryName(student, question, kind, kind === "guess" ? roundOf(room, question) : 1);
    const own = room[name];
    if (!own || isRemoved) return nothing;
    const label =
      "guess" in own && showsNames
        ? own.guess
        : kind === "runs"
          ? words.sights.runs
          : words.sent[kind];
    const flip = () => send(page, name, { ...own, isStruck: !own.isStruck });
    return html`<button class=${own.isStruck ? "struck-out" : ""} aria-label=${(own.isStruck ? words.restoreEntry : words.removeEntry)(label)}
      @click=${flip}><span translate="no">${label}</span> ${own.isStruck ? "↺" : "×"}</button>`;
  };
  return html`
    <tr>
      <th scope="row" class=${isRemoved ? "struck-out" : ""} translate="no"><span>${showsNames ? nameOf(room, student) : words.student(student)}</span></th>
      <td>${KINDS.map(entry)}</td>
      <td>${button(isRemoved ? words.readmit : words.remove, () => send(page, `removed ${student}`, !isRemoved))}</td>
    </tr>`;
}

function renewing(page: LivePage): Markup {
  const words = text.live;
  const ask = (isRenewing: boolean) => page.update({ live: { isRenewing } });
  const renew = () => {
    send(page, "renew", true);
    page.update({ live: { isRenewing: false, sight: "join" }, shell: { dialog: undefined } });
  };
  return page.state.live.isRenewing
    ? html`<p>${words.aboutRenewing}</p><div class="row">${button(text.lessons.shelf.keep, () => ask(false))} ${button(words.renew, renew, { once: true })}</div>`
    : html`<div>${button(`${words.renew}…`, () => ask(true))}</div>`;
}

function body(page: LivePage): Markup {
  const [room, words] = [roomOf(page), text.live];
  const saveWorkbook = () => downloadWorkbook("boardwalk-class", resultsOf(page));
  const saveCsv = () => downloadCsv("boardwalk-class", resultsOf(page));
  return html`
    ${checkbox(words.letExplore, Boolean(room.free), (free) => send(page, "free", free))}
    ${checkbox(words.close, Boolean(room.closed), (closed) => send(page, "closed", closed))}
    ${checkbox(words.showNames, page.state.live.showsNames, (showsNames) => page.update({ live: { showsNames } }))}
    <div class="row">${button(words.save, saveWorkbook, { primary: true })} ${button(text.marks.saveCsv, saveCsv)}</div>
    <table id="students">${everyone(room).map((it) => studentRow(page, it))}</table>
    ${renewing(page)}`;
}

export const classTool: Tool<LiveParts> = {
  id: "class",
  label: () => text.live.title,
  dialog: (page) => ({ title: text.live.title, body: role === "teacher" ? body(page) : nothing }),
  start(page) {
    if (!role) return;
    stayConnected(page);
    addEventListener("focus", () => {
      speakAgain();
      page.update({});
    });
  },
  drawn(page, view) {
    const { live, shell } = page.state;
    // Names are asked for each time, so that they never come up on the projector by surprise.
    if (live.showsNames && shell.dialog !== "class") page.update({ live: { showsNames: false } });
    if (role === "teacher" && live.contact !== "none") publish(page);
    if (role !== "student" || !live.room.screen) return;
    sendWork(page, view, live.room.screen);
    follow(page, live.room.screen);
  },
};
