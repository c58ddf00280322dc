// The "Examples" button: a gallery of links, each with its board as its picture.

import "./examples.css";
import { html } from "lit-html";
import type { Page } from "../../core/page.ts";
import type { Markup } from "../../core/puzzle.ts";
import type { Tool } from "../../core/tool.ts";
import { text } from "../../text/index.ts";
import { type Example, examplesOf, type Topic } from "./list.ts";

type Lesson = { lessons: { lesson: string | undefined } };

function entry(page: Page<Lesson>, id: Example, screen: string): Markup {
  const [title, question] = text.examples.list[id];
  const view = page.screens.viewOf(screen, page.shows, page.solver.scope(`example ${id}`));
  const change = { screen: { link: screen }, lessons: { lesson: undefined } };
  const open = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    page.update({ ...change, shell: { dialog: undefined } });
  };
  return html`
    <li>
      <a href=${screen} data-example=${id} @click=${open}>
        <div class="thumbnail" inert>${view.board()}</div>
        <div><b>${title}</b><br><span class="muted">${question}</span></div>
      </a>
    </li>`;
}

export const examplesTool: Tool<Lesson> = {
  id: "examples",
  label: () => text.examples.title,
  dialog(page) {
    const words = text.examples;
    const topic = ([name, links]: [string, Record<string, string>]) => html`
      <h3>${words.topics[name as Topic]}</h3>
      <ul class="gallery">
        ${Object.entries(links).map(([id, link]) => entry(page, id as Example, link))}
      </ul>`;
    return { title: words.title, body: Object.entries(examplesOf()).map(topic) };
  },
};
