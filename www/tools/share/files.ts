// The board as a picture, and its numbers as CSV.

import { html, nothing } from "lit-html";
import type { Markup, Stages, Table, View } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { plain } from "../../text/rich.ts";
import { button } from "../../widgets/controls.ts";
import { download, downloadCsv } from "../../widgets/download.ts";
import { asPng, boardPicture, figuresOnStage } from "./picture.ts";

/** The whole question, and any rule that its words leave to a table. */
function headingOf({ question, spotlight, traits }: View): string {
  const unsaid = traits().filter(({ isUnsaid, value }) => isUnsaid && value);
  const asked = plain(`${question.rule} ${(spotlight ?? question).ask}`);
  return [asked, ...unsaid.map(({ name, value }) => `${name}: ${value}.`)].join(" ");
}

export function fileButtons(view: View, shows: Stages): Markup {
  const words = text.share;
  const name = `boardwalk-${view.puzzle}`;
  async function savePicture(format: "svg" | "png"): Promise<void> {
    const picture = boardPicture(headingOf(view), view.title);
    if (!picture) return;
    const asSvg = () => new Blob([picture.source], { type: "image/svg+xml" });
    const contents = format === "svg" ? asSvg() : await asPng(picture);
    if (contents) download(`${name}.${format}`, contents);
  }
  const csv = (table: Table) =>
    button(words.tables[table.id], () => downloadCsv(`${name}-${table.id}`, table.rows()));
  const isReady = view.answer && view.progress === undefined;
  const isForTyping = isReady && !figuresOnStage();
  const picture = (format: "png" | "svg") =>
    button(words[format], () => savePicture(format), { disabled: !isReady || isForTyping });
  return html`
    <div class="row">
      ${picture("png")} ${picture("svg")}
      ${isReady && shows.answer ? view.tables().map(csv) : nothing}
    </div>
    ${isForTyping ? html`<p class="muted">${words.noPicture}</p>` : nothing}`;
}
