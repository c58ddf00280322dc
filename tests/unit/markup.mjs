// Draws a view's templates as text, with no browser. Listeners and properties are left out.

import { guard } from "lit-html/directives/guard.js";
import { card } from "../../www/widgets/controls.ts";
import { keyed } from "../../www/widgets/keyed.ts";
import { sized } from "../../www/widgets/sized.ts";

// The chase reads its colours from the style sheet.
Object.assign(globalThis, {
  devicePixelRatio: 1,
  document: { documentElement: { dataset: {} } },
  getComputedStyle: () => ({ getPropertyValue: () => "#808080" }),
});

const FIGURE = { width: 560, height: 480, em: 14, least: 10 };
const kindOf = (result) => result._$litDirective$;

/** What each directive that has contents would draw. */
const CONTENTS = new Map([
  [kindOf(guard()), (_, draw) => draw()],
  [kindOf(keyed()), (_, __, draw) => draw()],
  [kindOf(sized()), (draw) => draw(FIGURE)],
]);

export function htmlOf(markup) {
  if (markup === undefined || markup === null || ["symbol", "function"].includes(typeof markup))
    return "";
  if (typeof markup !== "object") return String(markup).replaceAll("<", "&lt;");
  if (Array.isArray(markup)) return markup.map(htmlOf).join("");
  if (kindOf(markup)) return htmlOf(CONTENTS.get(kindOf(markup))?.(...markup.values));
  return markup.strings.map((part, at) => part + htmlOf(markup.values[at])).join("");
}

/** Without tags, and with single spaces. */
export const textOf = (markup) =>
  htmlOf(markup)
    .replace(/<[^>]*>/g, "")
    .replaceAll("&lt;", "<")
    .replace(/\s+|&nbsp;/g, " ")
    .trim();

const isShown = (view) => (it) =>
  it && (it === view.beside || it.isPinned || view.panel.open.includes(it.tab ?? it.id));

/** All that a view puts on screen. */
export const drawn = (view) =>
  htmlOf([
    ...[view.question.rule, view.question.ask, view.answer?.headline, view.answer?.note],
    ...[view.actions, view.modes, view.board(), view.caption],
    ...[view.beside, ...view.panel.cards()].filter(isShown(view)).map((it) => card(it)),
  ]);
