// A table that is pasted or opened, and the note that says how it was read.

import { html } from "lit-html";
import { type ChainNote, readChainText } from "#solver";
import type { ChainInText } from "../../core/page.ts";
import type { Markup } from "../../core/puzzle.ts";
import { worded } from "../../text/grammar.ts";
import { text } from "../../text/index.ts";
import { button } from "../../widgets/controls.ts";
import { withParams } from "./change.ts";
import { MOST_TYPED } from "./setting.ts";
import type { ChainScreen, Reading } from "./state.ts";

export const inWords = (notes: ChainNote[]): string =>
  notes.map((it) => worded(text.chain.notes, it)).join(" ");

/** A table that does not add up is put up for mending, beside the chain of `last`. Throws if it is no chain. */
export function chainIn(written: string, last = "#/chain", way?: boolean): ChainInText {
  const { link, table, faults, notes, byColumns, isSure, isAlone } = readChainText(written, way);
  const fault = faults.find(Boolean);
  if (fault && faults.length > MOST_TYPED) throw fault;
  const reading: Reading = { notes, text: written, byColumns };
  return {
    screen: { link: link ?? withParams(last, { picture: "table" }), kept: { reading, table } },
    summary: [
      `${text.chain.found(faults.length)}.`,
      inWords(notes),
      fault && text.refusals.describe(fault),
    ]
      .filter(Boolean)
      .join(" "),
    ...{ isSure, isAlone },
  };
}

export function readingNote({
  state: { reading, problem, k },
  attempt,
  open,
}: ChainScreen): Markup {
  if (!reading?.notes.length) return undefined;
  const { notes, text: written, byColumns } = reading;
  const turn = () =>
    attempt(() => open(chainIn(written ?? "", `${problem}&k=${k}`, !byColumns).screen));
  const other = byColumns ? text.chain.asRows : text.chain.asColumns;
  return html`<p id="reading" role="status">${inWords(notes)} ${byColumns === undefined ? "" : button(other, turn)}</p>`;
}
