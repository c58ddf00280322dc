// The loop: a link or a gesture changes the state, and the next animation frame draws it.

import { render } from "lit-html";
import { listenToKeys } from "../classroom/keys.ts";
import { type PuzzleId, type PuzzleStates, puzzles } from "../puzzles.ts";
import { savedLink } from "../share/offline.ts";
import { Client, type Solver } from "../solver/client.ts";
import { language, speak, text } from "../text/index.ts";
import { tools } from "../tools.ts";
import { AddressBar } from "./address.ts";
import { readLink, writeLink } from "./link.ts";
import type { Screen, View } from "./puzzle.ts";
import { readPuzzle, withPuzzle } from "./puzzle-link.ts";
import { wordsFor } from "./refusal.ts";
import { same } from "./same.ts";
import { shell } from "./shell.ts";
import { initialState, type State, stagesShown } from "./state.ts";
import { Timers } from "./timers.ts";

const viewOf = <Id extends PuzzleId>(
  id: Id,
  state: State,
  means: Omit<Screen<PuzzleStates[Id]>, "state" | "shows">,
): View => puzzles[id].view({ ...means, state: state.puzzles[id], shows: stagesShown(state.hide) });

export class App {
  private current = initialState();
  private link = "";
  private drawing: number | undefined;
  private readonly client: Client;
  private readonly timers = new Timers();
  private readonly address = new AddressBar((link) => this.navigate(link));
  readonly solver: Solver;
  readonly after = this.timers.after;

  constructor(
    private readonly root: HTMLElement,
    wasm: ArrayBuffer,
  ) {
    this.client = new Client(wasm, () => this.redraw());
    this.solver = this.client.solver;
  }

  get state(): State {
    return this.current;
  }

  update(change: Partial<State>): void {
    const next = { ...this.current, ...change };
    const link = writeLink(next);
    if (link === this.link) {
      this.current = next;
      this.redraw();
      return;
    }
    this.address.advance(
      link,
      (["puzzle", "lesson", "step", "sheet"] as const).some(
        (page) => next[page] !== this.current[page],
      ),
    );
    this.show({ ...next, notice: undefined, typed: undefined, feedback: undefined }, link);
  }

  /** Runs `action`, and shows the message if it throws because of bad input. */
  readonly attempt = (action: () => void): void => {
    try {
      action();
    } catch (thrown) {
      this.update({ notice: wordsFor(thrown) });
    }
  };

  /** Shows the puzzle that `link` describes, and keeps the settings. */
  open(link: string): void {
    this.attempt(() =>
      this.update({ ...withPuzzle(this.current, readPuzzle(link)), playing: false }),
    );
  }

  /** Takes the whole state from `link`. A bad one stays in the address bar, to be mended. */
  navigate(link: string): void {
    const state = readLink(this.current, link);
    this.show(state, writeLink(state));
    if (!state.notice) this.address.replace(this.link);
  }

  /** The view of the newest state, which may not have been drawn yet. */
  view(): View {
    const id = this.current.puzzle;
    const update: Screen<PuzzleStates[PuzzleId]>["update"] = (change) => {
      const now = this.current.puzzles[id];
      const next = { ...now, ...(typeof change === "function" ? change(now) : change) };
      this.update({ puzzles: { ...this.current.puzzles, [id]: next } });
    };
    const { attempt, after, solver } = this;
    return viewOf(id, this.current, { update, attempt, after, solver });
  }

  /** The view of some other state, such as a step of a lesson. Nothing in it can change the page. */
  still(state: State, solver: Solver): View {
    const ignore = () => {};
    return viewOf(state.puzzle, state, { update: ignore, attempt: ignore, after: ignore, solver });
  }

  private show(state: State, link: string): void {
    this.current = state;
    this.link = link;
    this.markBusy(true);
    this.redraw();
  }

  private markBusy(busy: boolean): void {
    this.root.querySelector("main")?.setAttribute("aria-busy", String(busy));
  }

  private redraw(): void {
    this.drawing ??= requestAnimationFrame(() => this.draw());
  }

  draw(): void {
    if (this.drawing !== undefined) cancelAnimationFrame(this.drawing);
    this.drawing = undefined;
    const { lang, theme, puzzle, present, embed, sheet } = this.current;
    speak(lang);
    const page = document.documentElement;
    if (page.lang !== language) page.lang = language;
    const layout = embed ? "embed" : present ? "present" : "plain";
    // A worksheet looks as it will on paper.
    const looks = sheet ? { theme: "light", layout: "plain" } : { theme, layout };
    if (!same({ ...page.dataset }, looks)) Object.assign(page.dataset, looks);
    const title = `${text[puzzle].name} · Boardwalk`;
    if (document.title !== title) document.title = title;

    this.timers.during(() => this.client.during(() => render(shell(this), this.root)));
    this.markBusy(this.client.busy);
  }
}

export function startApp(root: HTMLElement, wasm: ArrayBuffer): void {
  const app = new App(root, wasm);
  app.navigate(location.hash || savedLink());
  app.draw();
  listenToKeys(app);
  for (const tool of tools) tool.start?.(app);
}
