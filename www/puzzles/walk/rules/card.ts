// "Its moves": the pad, or the table that a link gives to robots, and the chance of resting.

import "./rules.css";
import { html, nothing } from "lit-html";
import type { Card, Markup } from "../../../core/puzzle.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { field } from "../../../widgets/controls.ts";
import { numbersTable } from "../../cards/matrix.ts";
import type { WalkScreen } from "../asking.ts";
import { nameOf } from "../setting.ts";
import { setParams } from "./change.ts";
import { pad, padBody } from "./pad.ts";
import { eitherWay } from "./sentence.ts";

export function movesCard(screen: WalkScreen): Card | undefined {
  const { setting } = screen;
  const setRest = (rest: string) => setParams(screen, { rest });
  const body = () => html`
    ${setting.matrix ? givenMoves(screen) : padBody(screen)}
    ${field("rest", text.rules.pad.rest, format.localised(setting.rest ?? "0"), setRest)}`;
  return { id: "moves", title: text.rules.pad.title, body };
}

/** The moves that the sentence only refers to. */
export function givenMoves(screen: WalkScreen): Markup {
  const { matrix, piece } = screen.setting;
  const names = matrix?.map((_, x) => nameOf(screen.setting, { x, y: 0 }));
  if (matrix && names)
    return numbersTable({
      rows: names,
      columns: names,
      cell: (from, to) => format.localised(matrix[from][to]),
    });
  return piece || eitherWay(screen.setting) ? nothing : pad(screen);
}
