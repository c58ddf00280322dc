// Starts the page, or says plainly why this browser cannot run it.

import "./style/theme.css";
import "./style/layout.css";
import "./style/controls.css";
import "./style/sliders.css";
import "./style/dialogs.css";
import "./style/figures.css";
import { html, render } from "lit-html";
import { startApp } from "./app/app.ts";
import { loadTranslation } from "./app/translations.ts";
import "./style/small.css";
import "./style/print.css";
import "./style/forced-colours.css";
import { loadSolver } from "./solver/load.ts";
import { speak, text } from "./text/index.ts";

async function start(root: HTMLElement): Promise<void> {
  const solver = await loadSolver();
  if (solver instanceof WebAssembly.Module) return startApp(root, solver);
  await loadTranslation(undefined);
  speak(undefined);
  render(html`<p class="apology" role="alert">${text.shell.unsupported[solver]}</p>`, root);
}

const root = document.getElementById("app");
if (root) start(root);
