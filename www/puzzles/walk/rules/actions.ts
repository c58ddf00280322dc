// The buttons under the answer, which appear once the rules have been changed.

import { nothing } from "lit-html";
import { limit, walkMended } from "#solver";
import { joinLink } from "../../../core/link.ts";
import type { Markup } from "../../../core/puzzle.ts";
import { text } from "../../../text/index.ts";
import { button, toggle } from "../../../widgets/controls.ts";
import { travelButtons } from "../../../widgets/history.ts";
import type { WalkScreen } from "../asking.ts";
import { settingOf } from "../setting.ts";
import { type LinkForm, opened } from "../state.ts";
import { change, replaced, travel } from "./change.ts";

/** A square board keeps its size and its start, so that the class can compare. */
function ownPuzzle(screen: WalkScreen, { id, view }: LinkForm): void {
  const { size, start } = screen.setting;
  const most = limit(settingOf(joinLink(id, {})).sideLimit).max;
  const isKept = size.width === size.height && size.width > 1 && size.width <= most;
  const kept = { n: String(size.width), x: String(start.x), y: String(start.y) };
  const problem = walkMended(joinLink(id, isKept ? kept : {}));
  change(screen, (now) => ({
    ...replaced(now, { problem, whole: undefined, table: undefined }),
    ...{ view, isDrawing: false, hasHeight: false, open: opened(now, "moves", false) },
  }));
}

export function ruleActions(screen: WalkScreen, form: LinkForm): Markup {
  const { state, update, setting } = screen;
  const hasHistory = state.past.length + state.future.length > 0;
  if (setting.isOwn && !hasHistory) return undefined;
  return [
    toggle(text.editor.open, state.isDrawing, (isDrawing) =>
      update({ isDrawing, enlarge: false, herd: false, watch: undefined }),
    ),
    hasHistory ? travelButtons(state, travel(screen)) : nothing,
    button(text.rules.back[form.id], () => ownPuzzle(screen, form), {
      id: "own-puzzle",
      idle: setting.isOwn,
    }),
  ];
}
