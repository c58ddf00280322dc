// Starts the page, or says plainly why this browser cannot run it.

import "./style/theme.css";
import "./style/layout.css";
import "./style/controls.css";
import "./style/sliders.css";
import "./style/dialogs.css";
import "./style/figures.css";
import { html, render } from "lit-html";
import { startApp } from "./app/app.ts";
import { nextTask } from "./app/timers.ts";
import "./style/small.css";
import "./style/print.css";
import "./style/forced-colours.css";
import { loadSolver } from "./solver/load.ts";
import { speak, text } from "./text/index.ts";

async function start(root: HTMLElement): Promise<void> {
  const apologise = (why: string) => render(html`<p class="apology" role="alert">${why}</p>`, root);
  speak(undefined);
  await nextTask();
  // Otherwise the first layout would have to decode the font.
  for (const font of document.fonts) font.load();
  const solver = await loadSolver();
  if (typeof solver === "string") apologise(text.shell.unsupported[solver]);
  else await startApp(root, solver);
}

const root = document.getElementById("app");
if (root) start(root);
