// A text that is a chain's table, or a list of observed states.

import { html } from "lit-html";
import type { ChainInText } from "../../core/page.ts";
import type { Markup } from "../../core/puzzle.ts";
import { recent } from "../../core/recent.ts";
import { language, text } from "../../text/index.ts";
import { wordsFor } from "../../text/refusal.ts";
import { button } from "../../widgets/controls.ts";
import type { OpenPage } from "./state.ts";

/** It is read on the page's own thread, so a longer text is tried only when that is asked for. */
const LONGEST_UNASKED = 1_000_000;

const readings = recent<ChainInText | string>(1);

export const isOnChain = (page: OpenPage): boolean =>
  page.screens.puzzleOf(page.screenLink()) === "chain";

/** The chain, or why the text is none. */
export function chainOf(page: OpenPage, written: string, isAsked = false): ChainInText | string {
  if (written.length > LONGEST_UNASKED && !isAsked && !isOnChain(page)) return "";
  return readings(`${language} ${page.screenLink()} ${written}`, () => {
    try {
      return page.screens.chainIn(written, isOnChain(page) ? page.screenLink() : undefined);
    } catch (thrown) {
      return wordsFor(thrown);
    }
  });
}

const show = (page: OpenPage, { screen }: ChainInText): void =>
  page.update({ screen, shell: { dialog: undefined, playing: false } });

/** Opens a text at once if it is plainly a chain, or may be one and the chain's tab is open. */
export function openedAsChain(page: OpenPage, written: string): boolean {
  const found = chainOf(page, written);
  const isTaken = typeof found !== "string" && (found.isSure || (found.isAlone && isOnChain(page)));
  if (isTaken) show(page, found);
  return isTaken;
}

export const chainSection = (page: OpenPage, found: ChainInText): Markup => html`
  <p role="status">${found.summary}</p>
  <div class="row">${button(text.open.show, () => show(page, found), { id: "open-chain", primary: true })}</div>`;
