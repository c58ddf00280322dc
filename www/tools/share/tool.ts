// The "Share" button: the link, a QR code, an embed, and files to take away.

import "./share.css";
import { html, nothing } from "lit-html";
import { addressOf, joinLink, splitLink } from "../../core/link.ts";
import type { Page } from "../../core/page.ts";
import type { Markup, View } from "../../core/puzzle.ts";
import type { Tool } from "../../core/tool.ts";
import { text } from "../../text/index.ts";
import { button, checkbox } from "../../widgets/controls.ts";
import { copyField } from "../../widgets/copy.ts";
import { download } from "../../widgets/download.ts";
import { qrCode } from "../../widgets/qr.ts";
import { leavesSeedOpen, stepOf } from "../lessons/player.ts";
import { fileButtons } from "./files.ts";
import { offlineCopy } from "./offline.ts";
import { chosenOrigin, isLocal, networkPicker } from "./origins.ts";
import type { ShareParts } from "./state.ts";

/** A lesson's step that names no seed is meant to differ from student to student. */
const givesOwnSamples = ({ share, lessons: { lesson, step } }: ShareParts): boolean =>
  share.ownSamples ?? (lesson !== undefined && leavesSeedOpen(stepOf(lesson, step)));

/** Built from the state, since the address bar may lag or be out of reach. */
function sharedLink(page: Page<ShareParts>, embed = page.state.classroom.embed): string {
  const { path, params } = splitLink(page.link({ classroom: { present: false, embed } }));
  const { seed, ...unseeded } = params;
  return joinLink(path, givesOwnSamples(page.state) && "runs" in params ? unseeded : params);
}

function embedSnippet(address: string): string {
  const source = address.replaceAll("&", "&amp;").replaceAll('"', "%22");
  const looks = 'width="900" height="560" style="border: 0; max-width: 100%"';
  return `<iframe src="${source}" title="Boardwalk" ${looks}></iframe>`;
}

function body(page: Page<ShareParts>, view: View): Markup {
  const words = text.share;
  const link = sharedLink(page);
  const origin = chosenOrigin(page.state);
  const inFull = (link: string) =>
    origin ? `${origin}/${location.pathname.split("/").at(-1)}${link}` : addressOf(link);
  const networks = networkPicker(page);
  const ownSamples = checkbox(words.ownSamples, givesOwnSamples(page.state), (ownSamples) =>
    page.update({ share: { ownSamples } }),
  );
  const save = () =>
    download("boardwalk.html", new Blob([offlineCopy(sharedLink(page))], { type: "text/html" }));
  return html`
    <div class="share">
      ${qrCode(inFull(link))}
      <div>
        ${isLocal() && !origin ? html`<p class="warning">${words.local}</p>` : nothing}
        ${networks && html`<h3>${words.network}</h3>${networks}`}
        <h3>${words.link}</h3>
        ${copyField("share-link", words.link, inFull(link))}
        ${"runs" in splitLink(link).params ? ownSamples : nothing}
        <h3>${words.offline}</h3>
        <p class="muted">${words.aboutOffline} ${words.notOnIpads}</p>
        <div>${button(words.saveOffline, save, { primary: true })}</div>
        <h3>${words.embed}</h3>
        ${copyField("share-embed", words.embed, embedSnippet(inFull(sharedLink(page, true))))}
        <h3>${words.files}</h3>
        ${fileButtons(view, page.shows)}
      </div>
    </div>`;
}

export const shareTool: Tool<ShareParts> = {
  id: "share",
  label: () => text.share.title,
  saves: true,
  dialog: (page, view) => ({ title: text.share.title, body: body(page, view) }),
};
