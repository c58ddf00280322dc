// The loop: a link or a gesture changes the state, and the next animation frame draws it.

import { render } from "lit-html";
import { fingerprint } from "../core/fingerprint.ts";
import type { Snapshot } from "../core/history.ts";
import type { Change } from "../core/page.ts";
import type { Stages, View } from "../core/puzzle.ts";
import { same } from "../core/same.ts";
import { newSeed } from "../core/seed.ts";
import type { Solver } from "../core/solver.ts";
import { AtOnce } from "../solver/at-once.ts";
import { Client } from "../solver/client.ts";
import { Connection } from "../solver/connection.ts";
import { speak, text } from "../text/index.ts";
import { wordsFor } from "../text/refusal.ts";
import { fitCards } from "../tools/classroom/fit.ts";
import { PREFERS_DARK } from "../tools/classroom/state.ts";
import { askedIn } from "../tools/lessons/player.ts";
import { role } from "../tools/live/state.ts";
import { stagesShown } from "../tools/predict/state.ts";
import { savedLink } from "../tools/share/offline.ts";
import { measureAgain } from "../widgets/sized.ts";
import { ownChange, watchForTranslator } from "../widgets/translator.ts";
import { AddressBar, currentEntry } from "./address.ts";
import { dressDocument } from "./document.ts";
import { keepingFocus } from "./focus.ts";
import { listenToKeys } from "./keys.ts";
import { languageOf, readLink, writeLink } from "./link.ts";
import { Pace } from "./pace.ts";
import { questionOn, screenLink, screens, viewOf } from "./puzzles.ts";
import { shell } from "./shell.ts";
import {
  changed,
  initialState,
  isNewPage,
  type State,
  withItsGuesses,
  withoutPassing,
} from "./state.ts";
import { restore, saveSession, saveSettings, sessionOf } from "./storage.ts";
import { controlsOf, keptOn } from "./tabs.ts";
import { Timers } from "./timers.ts";
import { tools } from "./tools.ts";
import { loadTranslation } from "./translations.ts";
import type { WholePage } from "./whole-page.ts";

const entryOf = ({ tabs }: State, link: string): Snapshot => ({
  link,
  kept: keptOn(tabs, tabs.current),
});

class App implements WholePage {
  private isPrinting = false;
  private shownLink = "";
  private drawing: number | undefined;
  private readonly client: Client;
  private readonly timers = new Timers();
  private readonly pace = new Pace();
  private readonly address = new AddressBar((entry) => this.navigate(entry));
  /** A lesson's step that names no seed keeps this one for the whole visit. */
  private readonly spareSeed = newSeed();
  readonly screens = screens(this.spareSeed);
  readonly solver: Solver;
  readonly after = this.timers.after;

  constructor(
    private readonly root: HTMLElement,
    private current: State,
    wasm: WebAssembly.Module,
  ) {
    this.client = new Client(
      (listener) => new Connection(wasm, listener),
      () => this.redraw(),
      (error) => (error ? wordsFor(error) : text.shell.crashed),
      new AtOnce(),
    );
    this.solver = this.client.solver;
  }

  get state(): State {
    return this.current;
  }

  get shows(): Stages {
    return { ...stagesShown(this.current.predict.hide), asked: askedIn(this.current.lessons) };
  }

  update(change: Change<State>): void {
    const next = withItsGuesses(this.current, changed(this.current, change, this.spareSeed));
    if (change.classroom) saveSettings(this.current, next);
    const link = writeLink(next);
    this.address.hold(next.sliders.dragged !== undefined);
    const entry = entryOf(next, link);
    if (link === this.shownLink) {
      if (!same(entry, entryOf(this.current, link))) this.address.replace(entry);
      this.current = next;
      this.redraw();
      return;
    }
    this.address.advance(entry, change.screen !== undefined || isNewPage(this.current, next));
    this.show(withoutPassing(next), link);
  }

  readonly attempt = (action: () => void): void => {
    try {
      action();
    } catch (thrown) {
      this.update({ shell: { notice: wordsFor(thrown) } });
    }
  };

  offer(written: string): boolean {
    return role !== "student" && tools.some((tool) => tool.opens?.(this, written));
  }

  screenLink(): string {
    return screenLink(this.current.tabs, this.current.tabs.current);
  }

  /** In a lesson that is the step's, wherever the sliders are dragged. */
  question(): string {
    const { tabs, lessons } = this.current;
    return fingerprint(
      lessons.lesson ? `${lessons.step} ${lessons.lesson}` : questionOn(tabs, tabs.current),
    );
  }

  link(change: Change<State> = {}): string {
    return writeLink(changed(this.current, change, this.spareSeed));
  }

  /** Takes the whole state from `entry`. A bad link stays in the address bar, to be mended. */
  navigate({ link, kept }: Snapshot): void {
    // The link's language comes first, so that it words whatever else is wrong with the link.
    const chosen = languageOf(link) ?? this.current.classroom.ownLang;
    if (!speak(chosen)) {
      this.markBusy(true);
      loadTranslation(chosen).then(() => this.navigate(currentEntry()));
      return;
    }
    const state = readLink(this.current, link, newSeed(), kept);
    this.show(state, writeLink(state));
    // An older worksheet's address stays as it was bookmarked, until something changes.
    if (!state.shell.notice && !link.includes("&varied="))
      this.address.replace(entryOf(state, this.shownLink));
  }

  view(): View {
    const { attempt, after, solver, shows } = this;
    const { tabs } = this.current;
    const controls = controlsOf(tabs, tabs.current, (to) =>
      this.update({ tabs: to(this.current.tabs) }),
    );
    return viewOf(tabs.current, { attempt, after, solver, shows, ...controls });
  }

  saveSession(): void {
    saveSession(sessionOf(this.current, this.address.recent));
  }

  /** A browser prints without waiting for another frame, so this draws at once. */
  setPrinting(isPrinting: boolean): void {
    this.isPrinting = isPrinting;
    this.draw();
    measureAgain();
  }

  private show(state: State, link: string): void {
    if (this.current.lessons.sheet && !state.lessons.sheet) this.client.freeMemory();
    this.current = state;
    this.shownLink = link;
    this.pace.noteMove();
    this.markBusy(true);
    this.redraw();
  }

  private markBusy(busy: boolean): void {
    this.root.querySelector("main")?.setAttribute("aria-busy", String(busy));
  }

  private redraw(): void {
    this.drawing ??= requestAnimationFrame(() => this.draw());
  }

  /** The first picture waits for no card and no extra. Those follow once it is on the screen. */
  draw(isFirst = false): void {
    if (this.drawing !== undefined) cancelAnimationFrame(this.drawing);
    this.drawing = undefined;
    const chosen = this.current.classroom.lang ?? this.current.classroom.ownLang;
    const isSpoken = speak(chosen);
    if (!isSpoken) loadTranslation(chosen).then(() => this.redraw());
    dressDocument(this.current, this.isPrinting);
    const { classroom, lessons, sliders } = this.current;
    this.pace.during(sliders.dragged === "n" && !this.isPrinting, (cardsWait) => {
      const draw = () =>
        ownChange(() => render(shell(this, cardsWait || isFirst, this.isPrinting), this.root));
      this.timers.during(() => this.client.during(() => keepingFocus(draw), !isFirst));
    });
    fitCards(this.root, classroom.present && lessons.lesson !== undefined && !this.isPrinting);
    this.markBusy(this.client.busy || !isSpoken || isFirst);
    if (isFirst) requestAnimationFrame(() => this.redraw());
  }
}

export async function startApp(root: HTMLElement, wasm: WebAssembly.Module): Promise<void> {
  const entry = currentEntry();
  const { state, screen } = restore(initialState(), entry);
  const app = new App(root, state, wasm);
  watchForTranslator(root);
  await loadTranslation(languageOf(screen.link || savedLink()) ?? state.classroom.ownLang);
  // The address may have changed while the page was starting.
  const opened = entry.link === location.hash ? screen : currentEntry();
  app.navigate(opened.link ? opened : { link: savedLink() });
  listenToKeys(app);
  // A tool may change the state as it starts, which would cost a second drawing.
  for (const tool of tools) tool.start?.(app);
  app.draw(true);

  // A phone may drop a hidden page without a further word.
  addEventListener("pagehide", () => app.saveSession());
  document.addEventListener("visibilitychange", () => document.hidden && app.saveSession());
  addEventListener("resize", () => app.update({}));
  matchMedia(PREFERS_DARK).addEventListener("change", () => app.update({}));
  addEventListener("beforeprint", () => app.setPrinting(true));
  addEventListener("afterprint", () => app.setPrinting(false));
  matchMedia("print").addEventListener("change", ({ matches }) => app.setPrinting(matches));
}
