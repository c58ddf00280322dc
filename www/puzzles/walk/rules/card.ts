// "Its moves": the pad or the typed chain's table, and the chance of resting.

import "./rules.css";
import { html, nothing } from "lit-html";
import type { Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { card, field } from "../../../widgets/controls.ts";
import { fold } from "../../cards/fold.ts";
import type { WalkScreen } from "../asking.ts";
import { chainBody, stateTable } from "./chain.ts";
import { setParams } from "./change.ts";
import { pad, padBody } from "./pad.ts";
import { eitherWay } from "./sentence.ts";

/** Absent from a tab's own puzzle until it is asked for. */
export function movesCard(screen: WalkScreen): Markup {
  const { setting, state } = screen;
  if (setting.isOwn && !state.open.includes("moves")) return nothing;
  const setRest = (rest: string) => setParams(screen, { rest });
  const body = () => html`
    ${setting.matrix ? chainBody(screen) : padBody(screen)}
    ${field("rest", text.rules.pad.rest, format.localised(setting.rest ?? "0"), setRest)}`;
  const title = setting.matrix ? text.rules.table.title : text.rules.pad.title;
  return card({ id: "moves", title, body, fold: fold(screen, "moves") });
}

/** The moves that the sentence only refers to. */
export function givenMoves(screen: WalkScreen): Markup {
  const { matrix, piece } = screen.setting;
  if (matrix) return stateTable(screen);
  return piece || eitherWay(screen.setting) ? nothing : pad(screen);
}
