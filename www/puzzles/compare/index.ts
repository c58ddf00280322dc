// "What if?" for any tab: a problem is kept, and is shown beside whatever it is changed to.

import { joinLink, type Params, splitLink } from "../../core/link.ts";
import type { Puzzle, Screen, View } from "../../core/puzzle.ts";
import { recent } from "../../core/recent.ts";
import { BadParam } from "../../core/refusal.ts";
import { stillScreen } from "../../core/still.ts";
import { wordsFor } from "../../text/refusal.ts";
import { compareCard } from "./card.ts";
import { oneScale, sideBySide } from "./view.ts";

/** `vs` is the problem that is kept, as a link's parameters. */
type Compared<State> = State & { vs?: string };

const paramsOf = (vs: string): Params => splitLink(`?${vs}`).params;

export function comparing<State>(puzzle: Puzzle<State>): Puzzle<Compared<State>> {
  const states = recent<State>(16);

  /** Throws if the kept problem cannot follow the screen, as to a k past its own limit. */
  function stateBefore(state: State, vs: string): State {
    const shared = Object.entries(puzzle.write(state)).filter(([it]) => puzzle.shared.includes(it));
    const params = { ...paramsOf(vs), ...Object.fromEntries(shared) };
    return states(joinLink("", params), () => puzzle.read(params, 0));
  }

  function view(given: Screen<Compared<State>>): View {
    const { state, shows, solver } = given;
    const { vs } = state;
    const set = (vs: string | undefined) => given.update({ vs } as Partial<Compared<State>>);
    const keep = () => set(joinLink("", puzzle.stated(state)).replace("#/?", ""));
    const open: typeof given.open = ({ link, kept }) => {
      const { path, params } = splitLink(link);
      given.open({ link: vs ? joinLink(path, { vs, ...params }) : link, kept });
    };
    const screen = { ...given, open } as Screen<State>;
    let [now, before, failure] = [puzzle.view(screen), undefined as View | undefined, ""];
    try {
      const still = vs && stillScreen(stateBefore(state, vs), shows, solver.scope("before"));
      before = still ? puzzle.view(still) : undefined;
      const heatmaps = before && oneScale(before, now);
      if (still && heatmaps) {
        before = puzzle.view({ ...still, heatmap: heatmaps[0] });
        now = puzzle.view({ ...screen, heatmap: heatmaps[1] });
      }
    } catch (thrown) {
      failure = wordsFor(thrown);
    }

    const { panel } = now;
    const isChanged =
      vs !== undefined && joinLink("", paramsOf(vs)) !== joinLink("", puzzle.stated(state));
    const card = () => compareCard({ before, now, shows, isChanged, failure, keep, stop });
    const stop = () => {
      set(undefined);
      panel.show(panel.tabs.slice(0, 1));
    };
    const show = (tabs: string[]) => {
      if (tabs.includes("compare") && !vs) keep();
      panel.show(tabs);
    };
    return {
      ...(before ? sideBySide(before, now, shows) : now),
      panel: {
        ...panel,
        show,
        tabs: [...panel.tabs, "compare"],
        cards: () => [...panel.cards(), card()],
      },
    };
  }

  return {
    ...(puzzle as Puzzle<Compared<State>>),
    read(params, spareSeed) {
      const [state, { vs }] = [puzzle.read(params, spareSeed), params];
      try {
        if (vs) puzzle.read(paramsOf(vs), 0);
      } catch (thrown) {
        throw new BadParam("vs", thrown);
      }
      return { ...state, vs: vs || undefined };
    },
    write: (state) => ({ ...puzzle.write(state), ...(state.vs && { vs: state.vs }) }),
    replaces: (last, next) =>
      puzzle.replaces(last, next) || (last.vs !== undefined && last.vs !== next.vs),
    vary: (state, seed) => puzzle.vary(state, seed).map((it) => ({ ...it, vs: undefined })),
    view,
  };
}
