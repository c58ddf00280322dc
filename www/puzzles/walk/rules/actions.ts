// The buttons under the answer, which appear once the rules have been changed.

import { nothing } from "lit-html";
import { limit } from "#solver";
import type { Snapshot } from "../../../core/history.ts";
import { joinLink, type Params } from "../../../core/link.ts";
import type { Markup } from "../../../core/puzzle.ts";
import { text } from "../../../text/index.ts";
import { button, toggle } from "../../../widgets/controls.ts";
import { hasHistory, travelButtons } from "../../../widgets/history.ts";
import type { WalkScreen } from "../asking.ts";
import { settingOf } from "../setting.ts";
import type { LinkForm } from "../state.ts";

/**
 * The tab's own puzzle as it was last seen, with a number of moves. If it has not been, a square
 * board lends it its size, its start and its k, so that the class can compare.
 */
export function ownPuzzle({ history, setting, state }: WalkScreen, id: LinkForm["id"]): Snapshot {
  const isOwn = ({ link }: Snapshot) => settingOf(link).isOwn && settingOf(link).k < Infinity;
  const seen = [...history.past].reverse().find(isOwn);
  if (seen) return seen;
  const { size, start } = setting;
  const most = limit(settingOf(joinLink(id, {})).sideLimit).max;
  if (size.width !== size.height || size.width < 2 || size.width > most)
    return { link: joinLink(id, {}) };
  const board = { n: String(size.width), x: String(start.x), y: String(start.y) };
  const moves: Params = state.k < Infinity ? { k: String(state.k) } : {};
  return { link: joinLink(id, { ...board, ...moves }) };
}

export function ruleActions(screen: WalkScreen, form: LinkForm): Markup {
  const { state, update, setting } = screen;
  if (setting.isOwn && !hasHistory(screen)) return undefined;
  return [
    toggle(text.editor.open, state.isDrawing, (isDrawing) =>
      update({ isDrawing, enlarge: false, herd: false, watch: undefined }),
    ),
    hasHistory(screen) ? travelButtons(screen) : nothing,
    button(text.rules.back[form.id], () => screen.open(ownPuzzle(screen, form.id)), {
      id: "own-puzzle",
      idle: setting.isOwn,
    }),
  ];
}
