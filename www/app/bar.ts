// The bar at the top: the name, the tabs and the tools.

import { html, nothing } from "lit-html";
import type { PuzzleId } from "#solver";
import type { Markup, Menu } from "../core/puzzle.ts";
import { text } from "../text/index.ts";
import { button } from "../widgets/controls.ts";
import { puzzleIds } from "./puzzles.ts";
import { tools } from "./tools.ts";
import type { WholePage } from "./whole-page.ts";

export function topBar(page: WholePage): Markup {
  const { present, embed } = page.state.classroom;
  return html`
    <header class="bar">
      <h1 class=${present || embed ? "unseen" : ""}>Boardwalk</h1>
      ${embed ? nothing : [tabs(page), toolbar(page)]}
    </header>`;
}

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
  const tab = (id: PuzzleId, index: number) => html`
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
  if (press) press(page);
  else page.update({ shell: { dialog: id, playing: false } });
}

/** Where the bar is too small for the buttons, one menu has them all. */
export const toolsMenu = (page: WholePage): Menu => ({
  label: text.shell.menu,
  groups: [tools.map((tool) => ({ label: tool.label(page), choose: () => use(page, tool) }))],
});

function toolbar(page: WholePage): Markup {
  const buttons = tools.map((tool) =>
    button(tool.label(page), () => use(page, tool), { id: `tool-${tool.id}` }),
  );
  const open = () => page.update({ shell: { dialog: "menu-tools", playing: false } });
  return html`
    <div class="tools all">${buttons}</div>
    <button id="word-tools" aria-haspopup="menu" @click=${open}>${text.shell.menu}</button>`;
}
