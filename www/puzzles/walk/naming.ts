// A walk as an exercise knows it.

import { html, nothing } from "lit-html";
import type { BoardView, Ground } from "#solver";
import type { Markup, Naming } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import { text } from "../../text/index.ts";
import type { WalkScreen } from "./asking.ts";
import { drawing } from "./drawings.ts";
import { groundAt, nameOf } from "./setting.ts";
import { squareOf } from "./subject.ts";

const SIGNS: Partial<Record<Ground, string>> = { wall: "▦", hole: "●", flag: "⚑" };

export function namingOf(
  { question, setting, words, asking }: WalkScreen,
  view: BoardView,
): Naming {
  const signOf = (state: number, square = squareOf(setting, state) ?? setting.start): Markup => {
    const ground = groundAt(setting, square);
    if (asking.hasPaths && same(square, setting.start))
      return html`<svg class="sign" viewBox="-10 -10 20 20" role="img" aria-label=${text.editor.tools.start}>${drawing(setting.piece)}</svg>`;
    const [sign, name] = same(square, setting.to)
      ? ["◎", "target" as const]
      : [SIGNS[ground], ground];
    return sign && name !== "open"
      ? html`<span class="sign" role="img" aria-label=${text.editor.tools[name]}>${sign}</span>`
      : nothing;
  };
  return {
    question,
    showing:
      view === "survival" || view === "follow" ? "eachStart" : view === "empty" ? view : "position",
    about(showing, isBefore) {
      const position = asking.hasPaths ? "position" : "crowd";
      const shown = showing === "position" || (showing === "empty" && isBefore) ? position : view;
      return words.legends[shown]?.replace("\n", "") ?? "";
    },
    nameOf: ({ state }, _, square = squareOf(setting, state)) =>
      square ? nameOf(setting, square) : text.knight.why.off,
    board: { size: setting.size, signOf },
  };
}
