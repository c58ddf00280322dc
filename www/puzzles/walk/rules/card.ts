// "Its moves": the pad or the typed chain's table, and the chance of resting.

import "./rules.css";
import { html, nothing } from "lit-html";
import type { Card, Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { field } from "../../../widgets/controls.ts";
import type { WalkScreen } from "../asking.ts";
import { chainBody, stateTable } from "./chain.ts";
import { setParams } from "./change.ts";
import { pad, padBody } from "./pad.ts";
import { eitherWay } from "./sentence.ts";

export function movesCard(screen: WalkScreen): Card | undefined {
  const { setting } = screen;
  const setRest = (rest: string) => setParams(screen, { rest });
  const body = () => html`
    ${setting.matrix ? chainBody(screen) : padBody(screen)}
    ${field("rest", text.rules.pad.rest, format.localised(setting.rest ?? "0"), setRest)}`;
  const title = setting.matrix ? text.rules.table.title : text.rules.pad.title;
  return { id: "moves", title, body };
}

/** The moves that the sentence only refers to. */
export function givenMoves(screen: WalkScreen): Markup {
  const { matrix, piece } = screen.setting;
  if (matrix) return stateTable(screen);
  return piece || eitherWay(screen.setting) ? nothing : pad(screen);
}
