// The one panel beside the picture: a few tabs, and the cards of the one that is open.

import { html, noChange } from "lit-html";
import type { Card, Markup, Menu, Panel } from "../core/puzzle.ts";
import { text } from "../text/index.ts";
import { card, scrollTo } from "../widgets/controls.ts";
import { keyed } from "../widgets/keyed.ts";
import { menuButton } from "../widgets/menu.ts";

const cardsOf = (panel: Panel): Card[] => panel.cards().filter((it): it is Card => Boolean(it));
const tabOf = ({ tab, id }: Card): string => tab ?? id;

function show(panel: Panel, tab: string): void {
  panel.show([tab]);
  scrollTo("panel");
}

export function moreMenu(panel: Panel): Menu {
  const others = cardsOf(panel).filter((it) => !panel.tabs.includes(tabOf(it)));
  const item = ({ id, title }: Card) => ({
    id: `tab-${id}`,
    label: title,
    isChosen: panel.open.includes(id),
    choose: () => show(panel, id),
  });
  return { label: text.shell.more, groups: [others.map(item)] };
}

function contents(panel: Panel, openMore: () => void): Markup {
  const { tabs, open } = panel;
  const cards = cardsOf(panel);
  const names: Record<string, string> = text.shell.tabs;
  const tab = (id: string) => html`
    <button id="tab-${id}" aria-pressed=${open.includes(id)} @click=${() => show(panel, id)}>${names[id]}</button>`;
  const hasMore = cards.some((it) => !tabs.includes(tabOf(it)));
  const drawn = (it: Card) => {
    const others = open.filter((id) => id !== it.id);
    const close = () => panel.show(others.length > 0 ? others : tabs.slice(0, 1));
    return card(it, it.isPinned || it.tab || it.id === tabs[0] ? undefined : close);
  };
  return html`
    <nav class="segmented" aria-label=${text.shell.details}>
      ${tabs.filter((id) => cards.some((it) => tabOf(it) === id)).map(tab)}
      ${hasMore ? menuButton("more", text.shell.more, openMore) : ""}
    </nav>
    ${cards.map((it) => (it.isPinned || open.includes(tabOf(it)) ? keyed(it.id, drawn(it)) : ""))}`;
}

/** While it `waits`, it stays as it was last drawn. */
export const panelOf = (panel: Panel, waits: boolean, openMore: () => void): Markup => html`
  <section id="panel" class="cards ${waits ? "behind" : ""}">${waits ? noChange : contents(panel, openMore)}</section>`;
