// The bar at the top: the name, the tabs and the tools.

import { html, nothing } from "lit-html";
import type { Markup, Menu, MenuItem, TabId } from "../core/puzzle.ts";
import { text } from "../text/index.ts";
import { role } from "../tools/live/state.ts";
import { button, signButton } from "../widgets/controls.ts";
import { menuButton } from "../widgets/menu.ts";
import { puzzleIds } from "./puzzles.ts";
import { tools } from "./tools.ts";
import type { WholePage } from "./whole-page.ts";

export function topBar(page: WholePage): Markup {
  const { present, embed } = page.state.classroom;
  return html`
    <header class="bar">
      <h1 class=${present || embed ? "unseen" : ""}>Boardwalk</h1>
      ${embed ? nothing : role === "student" ? studentBar(page) : [tabs(page), toolbar(page)]}
    </header>`;
}

/** A student has the tabs only while the teacher lets them explore, and no tool that would show an answer. */
const studentBar = (page: WholePage): Markup => html`
  ${page.state.live.room.free ? tabs(page) : nothing}
  <div class="tools own">${itemsOf(page, ["settings"]).map(({ label, choose }) => signButton("•••", label, choose))}</div>`;

function tabs(page: WholePage): Markup {
  const current = puzzleIds.indexOf(page.state.tabs.current);
  const choose = (index: number) =>
    page.update({
      tabs: { current: puzzleIds[index] },
      predict: { clicksOn: 0 },
      shell: { playing: false },
    });
  const move = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    const index = (current + by + puzzleIds.length) % puzzleIds.length;
    choose(index);
    (event.currentTarget as HTMLElement).querySelectorAll("button")[index].focus();
  };
  // A click does not take the focus, so that the arrow keys go on stepping afterwards.
  const tab = (id: TabId, index: number) => html`
    <button role="tab" aria-selected=${index === current} tabindex=${index === current ? 0 : -1}
      @mousedown=${(event: Event) => event.preventDefault()} @click=${() => choose(index)}>
      ${text[id].name}
    </button>`;
  return html`
    <div class="tabs" role="tablist" aria-label=${text.shell.puzzles} @keydown=${move}>
      ${puzzleIds.map(tab)}
    </div>`;
}

function use(page: WholePage, { id, press }: (typeof tools)[number]): void {
  if (press) press(page, page.view());
  else page.update({ shell: { dialog: id, playing: false } });
}

/** The tools without a button of their own, in menus. Where the bar is too small, one menu has all. */
const GROUPS = { teach: ["lessons", "turn", "hide", "present"], rest: ["open", "settings"] };

const itemsOf = (page: WholePage, ids: string[]): MenuItem[] =>
  tools
    .filter(({ id, serves }) => ids.includes(id) && (serves?.(page.view()) ?? true))
    .map((tool) => ({
      id: `item-${tool.id}`,
      label: tool.label(page),
      choose: () => use(page, tool),
    }));

export function toolMenus(page: WholePage): Record<string, () => Menu> {
  const menu =
    (label: string, ...groups: string[][]) =>
    () => ({ label, groups: groups.map((ids) => itemsOf(page, ids)) });
  return {
    teach: menu(text.shell.teach, GROUPS.teach),
    rest: menu(text.shell.more, GROUPS.rest),
    tools: menu(text.shell.menu, ["examples"], GROUPS.teach, ["share"], GROUPS.rest),
  };
}

function toolbar(page: WholePage): Markup {
  const own = (id: string) =>
    itemsOf(page, [id]).map(({ label, choose }) => button(label, choose, { id: `tool-${id}` }));
  const opener = (id: string, words: string, label?: string) =>
    menuButton(
      id,
      words,
      () => page.update({ shell: { dialog: `menu-${id}`, playing: false } }),
      label,
    );
  const { teach, more, menu } = text.shell;
  return html`
    <div class="tools all">
      ${own("examples")} ${opener("teach", teach)} ${own("share")}
      ${page.state.classroom.present ? own("present") : opener("rest", "•••", more)}
    </div>
    ${opener("tools", "•••", menu)}`;
}
