// An example's own title and question, for as long as they are true of the screen.

import { html, nothing } from "lit-html";
import { splitLink } from "../../core/link.ts";
import type { Page } from "../../core/page.ts";
import type { Markup } from "../../core/puzzle.ts";
import { text } from "../../text/index.ts";
import { type Example, everyExample, TITLED_BY_K } from "./list.ts";

/** No example's screen has a longer link, and a long one is slow to read. */
const LONGEST = 10_000;

export function story(page: Page<object>): Markup {
  const [{ screens }, link] = [page, page.screenLink()];
  if (link.length > LONGEST) return nothing;
  const [{ path, params }, all] = [splitLink(link), everyExample()];
  const isThis = ([, own]: [Example, string]) =>
    splitLink(own).path === path && screens.problemOf(own) === screens.problemOf(link);
  const alike = all.filter(isThis);
  const exact = alike.find(([, own]) => splitLink(own).params.k === params.k);
  const [id] = exact ?? alike.find(([id]) => !TITLED_BY_K.includes(id)) ?? [];
  if (!id) return nothing;
  const [title, question] = text.examples.list[id];
  return html`<p id="story"><b>${title}.</b> ${exact ? question : nothing}</p>`;
}
