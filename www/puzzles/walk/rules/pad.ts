// A pad of squares round the piece, each with the weight of the move that goes there.

import { range, sum } from "d3-array";
import { html, nothing } from "lit-html";
import { type Jump, limit, readWhole } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { same } from "../../../core/same.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { button, field } from "../../../widgets/controls.ts";
import { changing } from "../../cards/changing.ts";
import type { WalkScreen } from "../asking.ts";
import { drawing } from "../drawings.ts";
import { isStrip, type Setting, settingOf } from "../setting.ts";
import { replaced, withParams } from "./change.ts";
import { writeMoves } from "./menus.ts";
import { isAlong } from "./sentence.ts";

/** Taps count a weight up to this, and then take the move away. Larger weights are typed. */
const MOST_TAPPED = 3;

const weightOf = ({ moves }: Setting, jump: Jump): number =>
  sum(moves, (move) => (same(move.jump, jump) ? move.weight : 0));

const nameOf = ({ dx, dy }: Jump): string => format.place({ x: dx, y: dy });

function setWeight(screen: WalkScreen, jump: Jump, to: (weight: number) => number): void {
  changing(screen, (now) => {
    const setting = settingOf(now.problem);
    const others = setting.moves.filter((move) => !same(move.jump, jump));
    const moves = [...others, { jump, weight: to(weightOf(setting, jump)) }];
    const params = {
      piece: undefined,
      moves: writeMoves(moves.filter(({ weight }) => weight > 0)),
    };
    return replaced(now, { problem: withParams(now.problem, params) });
  });
  screen.update({ jump });
}

function reachOf({ setting, state }: WalkScreen): number {
  const reaches = setting.moves.flatMap(({ jump }) => [jump.dx, jump.dy].map(Math.abs));
  return Math.max(isStrip(setting) ? 3 : 2, state.reach, ...reaches);
}

export function pad(screen: WalkScreen): Markup {
  const { setting, state } = screen;
  const words = text.rules.pad;
  const reach = reachOf(screen);
  const square = (jump: Jump) => {
    const weight = weightOf(setting, jump);
    const tap = () =>
      setWeight(screen, jump, (now) => (now > MOST_TAPPED ? now : (now + 1) % (MOST_TAPPED + 1)));
    const piece = html`<svg viewBox="-12 -12 24 24">${drawing(setting.piece)}</svg>`;
    const kind = `${weight ? "move" : ""} ${same(jump, state.jump) ? "tapped" : ""}`;
    return html`
      <button class=${kind} data-jump="${jump.dx},${jump.dy}" @click=${tap}
        aria-label=${words.square(nameOf(jump), weight)}>
        ${jump.dx || jump.dy ? nothing : piece}<span>${weight || nothing}</span>
      </button>`;
  };
  const rows = isStrip(setting) && isAlong(setting) ? [0] : range(reach, -reach - 1, -1);
  return html`
    <div class="move-pad" role="group" aria-label=${words.title} style="--across: ${2 * reach + 1}">
      ${rows.map((dy) => range(-reach, reach + 1).map((dx) => square({ dx, dy })))}
    </div>`;
}

export function padBody(screen: WalkScreen): Markup {
  const { setting, state, update } = screen;
  const words = text.rules.pad;
  if (setting.slides) return html`<p class="muted">${words.slides}</p>`;
  const { jump } = state;
  const reach = reachOf(screen);
  const weightField = (jump: Jump) =>
    field("weight", words.weight(nameOf(jump)), String(weightOf(setting, jump)), (typed) =>
      setWeight(screen, jump, () => readWhole(typed, "jumpWeight")),
    );
  const wider = button(words.wider, () => update({ reach: reach + 1 }), {
    idle: reach >= limit("jumpReach").max,
  });
  return html`
    <div class="pad-and-words">
      ${pad(screen)}
      <div>
        <p class="muted">${words.how}</p>
        <div class="row">${wider} ${jump && weightField(jump)}</div>
      </div>
    </div>`;
}
