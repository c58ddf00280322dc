// The "Share" button: the link, a QR code, an embed, and files to take away.

import "./share.css";
import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { App } from "../app/app.ts";
import { writeLink } from "../app/link.ts";
import type { Markup, Table, View } from "../app/puzzle.ts";
import { joinLink, splitLink } from "../app/puzzle-link.ts";
import { isHidden, type State } from "../app/state.ts";
import type { Tool } from "../app/tool.ts";
import { leavesSeedOpen, stepOf } from "../lessons/player.ts";
import { language, text } from "../text/index.ts";
import { copyField } from "../widgets/copy.ts";
import { download } from "../widgets/download.ts";
import { offlineCopy } from "./offline.ts";
import { asPng, boardPicture } from "./picture.ts";

/** A lesson's step that names no seed is meant to differ from student to student. */
const givesOwnSamples = ({ ownSamples, lesson, step }: State): boolean =>
  ownSamples ?? (lesson !== undefined && leavesSeedOpen(stepOf(lesson, step)));

/** Built from the state, since the address bar may lag or be out of reach. */
function sharedLink(state: State, more: Partial<State> = {}): string {
  const { path, params } = splitLink(writeLink({ ...state, present: false, ...more }));
  const { seed, ...unseeded } = params;
  return joinLink(path, givesOwnSamples(state) && "runs" in params ? unseeded : params);
}

/** Whether the page is at an address that only this computer can open. */
const isLocal = (): boolean =>
  !location.protocol.startsWith("http") ||
  /^(.+\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1?\]$/.test(location.hostname);

function qrCode(address: string): Markup {
  try {
    const code = generate(address);
    const side = code.size + 8;
    return html`
      <svg id="qr" viewBox="-4 -4 ${side} ${side}" role="img" aria-label=${text.share.qr}>
        <path d=${toSvgPath(code)} />
      </svg>`;
  } catch {
    return html`<p class="warning">${text.share.tooLong}</p>`;
  }
}

const asCsv = (table: Table): string =>
  `${table
    .rows()
    .map((row) => row.join(","))
    .join("\r\n")}\r\n`;

function files({ state }: App, view: View): Markup {
  const words = text.share;
  const name = (ending: string) => `boardwalk-${state.puzzle}${ending}`;
  async function savePicture(format: "svg" | "png"): Promise<void> {
    const picture = boardPicture(view.title);
    const contents =
      picture &&
      (format === "svg"
        ? new Blob([picture.source], { type: "image/svg+xml" })
        : await asPng(picture));
    if (contents) download(name(`.${format}`), contents);
  }
  const csv = (table: Table) =>
    html`<button @click=${() => download(name(`-${table.id}.csv`), new Blob([asCsv(table)], { type: "text/csv" }))}>${words.tables[table.id]}</button>`;
  const isReady = view.answer && view.progress === undefined;
  return html`
    <div class="row">
      <button ?disabled=${!isReady} @click=${() => savePicture("png")}>${words.png}</button>
      <button ?disabled=${!isReady} @click=${() => savePicture("svg")}>${words.svg}</button>
      ${isReady && !isHidden(state.hide) ? view.tables().map(csv) : nothing}
    </div>`;
}

function body(app: App, view: View): Markup {
  const { state } = app;
  const words = text.share;
  const [page] = location.href.split("#");
  const link = sharedLink(state);
  const embedded = (page + sharedLink(state, { embed: true }))
    .replaceAll("&", "&amp;")
    .replaceAll('"', "%22");
  const snippet = `<iframe src="${embedded}" title="Boardwalk" width="900" height="560" style="border: 0; max-width: 100%"></iframe>`;
  const setOwnSamples = (event: Event) =>
    app.update({ ownSamples: (event.target as HTMLInputElement).checked });
  const save = () =>
    download(
      "boardwalk.html",
      new Blob([offlineCopy(sharedLink(app.state))], { type: "text/html" }),
    );
  return html`
    <div class="share">
      ${guard([link, language], () => qrCode(page + link))}
      <div>
        ${isLocal() ? html`<p class="warning">${words.local}</p>` : nothing}
        <h3>${words.link}</h3>
        ${copyField("share-link", words.link, page + link)}
        ${
          "runs" in splitLink(link).params
            ? html`<label><input type="checkbox" .checked=${givesOwnSamples(state)} @change=${setOwnSamples}> ${words.ownSamples}</label>`
            : nothing
        }
        <h3>${words.offline}</h3>
        <p class="muted">${words.aboutOffline}</p>
        <div><button class="primary" @click=${save}>${words.saveOffline}</button></div>
        <h3>${words.embed}</h3>
        ${copyField("share-embed", words.embed, snippet)}
        <h3>${words.files}</h3>
        ${files(app, view)}
      </div>
    </div>`;
}

export const shareTool: Tool = {
  id: "share",
  label: () => text.share.title,
  dialog: (app, view) => ({ title: text.share.title, body: body(app, view) }),
};
