// A tab of the page with what a person can do to it, and a model of the browser's history and session.

import { readLink, writeLink } from "../../www/app/link.ts";
import { viewOf } from "../../www/app/puzzles.ts";
import { changed, initialState } from "../../www/app/state.ts";
import { resumed, sessionOf } from "../../www/app/storage.ts";
import { controlsOf, keptOn } from "../../www/app/tabs.ts";
import { fingerprint } from "../../www/core/fingerprint.ts";
import { wordsFor } from "../../www/text/refusal.ts";
import { SPARE_SEED, stateOf } from "./screen.mjs";
import { solver } from "./solver.mjs";

globalThis.requestAnimationFrame = () => {};

export function open(link) {
  let state = stateOf(link);
  const notices = [];
  const screen = () => ({
    ...controlsOf(state.tabs, state.tabs.current, (to) => {
      state = changed(state, { tabs: to(state.tabs) }, SPARE_SEED);
    }),
    ...{ solver, shows: { previous: true, sum: true, answer: true }, after() {} },
    attempt(action) {
      try {
        action();
      } catch (thrown) {
        notices.push(wordsFor(thrown));
      }
    },
  });
  const view = () => viewOf(state.tabs.current, screen());
  const items = (menu) => view().menus[menu]().groups.flat();
  const slider = (id) => ({ n: view().size, k: view().step, ...view().others })[id];
  return {
    ...{ screen, view, notices, items, slider },
    /** Those that change the problem, and stay on its tab. */
    changes: (menu) => items(menu).filter(({ label }) => label !== "Open as a chain"),
    link: () => writeLink(state),
    /** What the browser's history would hold for this screen. */
    entry: () =>
      structuredClone({ link: writeLink(state), kept: keptOn(state.tabs, state.tabs.current) }),
    choose: (menu, label) =>
      items(menu)
        .find((item) => item.label === label)
        .choose(),
    undo: () => view().key({ key: "z", ctrlKey: true }),
    redo: () => view().key({ key: "y", ctrlKey: true }),
    go(to) {
      state = stateOf(to, state);
    },
    back({ link, kept }) {
      state = readLink(state, link, SPARE_SEED, kept);
    },
    slide(id, ...values) {
      for (const value of values) slider(id).set(value);
      slider(id).release();
    },
    /** The address that is reloaded may be an earlier one. */
    reload(address = writeLink(state)) {
      const session = JSON.parse(JSON.stringify(sessionOf(state, [fingerprint(address)])));
      const start = resumed(initialState(), session, { link: address }, "reload");
      state = readLink(start.state, start.screen.link, SPARE_SEED, start.screen.kept);
    },
  };
}
