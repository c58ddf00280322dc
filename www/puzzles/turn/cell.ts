// One cell of an exercise: a number that is given, a field with its mark, or the key.

import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { live } from "lit-html/directives/live.js";
import type { CellMark, ExerciseCell } from "#solver";
import type { Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { typedIn } from "../../widgets/controls.ts";
import type { Desk } from "./state.ts";

export const SIGNS: Record<CellMark, string> = { right: "✓", carried: "↪", close: "≈", wrong: "✗" };

export const needsHelp = ({ mark }: ExerciseCell): boolean => mark === "wrong" || mark === "close";

/** The cell that the hint is about, while it needs one. */
export function helped({ exercise, attention, shows }: Desk): ExerciseCell | undefined {
  const cell = attention && exercise.cells[attention.at];
  return cell && !shows.answer && (needsHelp(cell) || cell.mark === "carried") ? cell : undefined;
}

/** Enter goes on to the next field, as a phone's Next does. */
function onKey(event: KeyboardEvent, leave: () => void): void {
  const field = event.currentTarget as HTMLInputElement;
  if (event.key !== "Enter") return;
  const all = [...(field.closest(".exercise")?.querySelectorAll("input") ?? [])];
  all[all.indexOf(field) + 1]?.focus();
  leave();
}

/** `label` says which cell it is, to one who cannot see it. */
export function cell(desk: Desk, at: number, label: string, sign: Markup = nothing): Markup {
  const { exercise, typed, attention, shows, type, attend } = desk;
  const own = exercise.cells[at];
  const { isGiven, written, mark, fault } = own;
  const tally = isGiven ? undefined : desk.tallies?.[at];
  if (tally)
    return html`
      <div class="cell tally" style="--wrong: ${tally.wrong / (tally.tried || 1)}">
        ${sign}<span class="unseen">${label}:</span><b>${tally.wrong > 0 ? `✗ ${tally.wrong}` : tally.tried > 0 ? "✓" : ""}</b>
      </div>`;
  const kinds = {
    cell: true,
    "is-given": isGiven,
    "is-zero": isGiven && written === "0",
    lit: helped(desk)?.sources.includes(at) ?? false,
    helped: helped(desk) === own,
    [`is-${fault ? "wrong" : mark}`]: Boolean(fault ?? mark),
  };
  const input = (event: Event) => {
    type({ [at]: typedIn(event) });
    attend({ at, isTyping: true });
  };
  const leave = () => typed[at] !== undefined && attend({ at });
  const field = html`
    <input aria-label=${label} aria-invalid=${needsHelp(own) || Boolean(fault)} data-cell=${at} maxlength="40"
      autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="next" .value=${live(typed[at] ?? "")}
      @input=${input} @change=${() => attend({ at })} @keydown=${(event: KeyboardEvent) => onKey(event, leave)}
      @focus=${() => (fault || (mark && mark !== "right")) && attention?.at !== at && attend({ at })}>`;
  const number = html`<span class="unseen">${label}:</span><b>${format.numeral(written)}</b>${mark === "right" ? nothing : html`<s>${typed[at]}</s>`}`;
  return html`
    <div class=${classMap(kinds)}>
      ${sign}${isGiven || shows.answer ? number : field}
      ${mark ? html`<i role="img" aria-label=${text.turn.markNames[mark]}>${SIGNS[mark]}</i>` : fault ? html`<i aria-hidden="true">?</i>` : nothing}
    </div>`;
}
