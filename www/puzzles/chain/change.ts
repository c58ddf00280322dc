// Changing the chain. The solver keeps it whole or refuses, and each change can be undone.

import { type ChainEdit, chainEdited } from "#solver";
import { joinLink, type Params, splitLink } from "../../core/link.ts";
import { firstPlaces, freePlace, type Point } from "../../widgets/diagram/layout.ts";
import { changing } from "../cards/changing.ts";
import { chanceOf, MOST_TYPED, type Setting, settingOf } from "./setting.ts";
import type { ChainScreen, ChainState } from "./state.ts";

type Change = Partial<ChainState>;

/** The chance that a new arrow gets. */
const FIRST_CHANCE = "20%";

/** What belonged to the last problem or the last k. */
export const SETTLED = { watch: undefined, hand: undefined };

export function placesOf(
  { places }: Pick<ChainState, "places">,
  { states, arrowsFrom }: Setting,
): Point[] {
  if (places.length === states.length) return places;
  const links =
    states.length > MOST_TYPED
      ? undefined
      : states.flatMap((from) => arrowsFrom(from).map(({ to }) => ({ from, to, label: "" })));
  return links ? firstPlaces(states.length, links) : [];
}

/** Throws if it is refused. Changes in a row that have one `name` are undone together. */
export function replaced(now: ChainState, link: string, name?: string): Change {
  const gesture = now.gesture?.name === name ? now.gesture : name ? { name } : undefined;
  return { problem: settingOf(link).problem, gesture, branch: [], ...SETTLED };
}

export const withParams = (problem: string, change: Params): string =>
  joinLink("chain", { ...splitLink(problem).params, ...change });

/** The states stay where they are, whatever becomes of their arrows. */
function edited(
  now: ChainState,
  edit: ChainEdit,
  name?: string,
  from = now.problem,
): Change & { places: Point[] } {
  const places = placesOf(now, settingOf(now.problem));
  return {
    ...replaced(now, chainEdited(from, edit), name),
    places,
    table: undefined,
    reading: undefined,
  };
}

export function setParams(screen: ChainScreen, change: Params, more?: Change): void {
  changing(screen, (now) => ({ ...replaced(now, withParams(now.problem, change)), ...more }));
}

export const startIn = ({ states }: Setting, start: number): Params => ({
  start: states.map((it) => Number(it === start)).join(),
});

export const targeting = (states: number[]): Params => ({ to: states.join() || "none" });

/** Each value of a drag is set in the row as it first was, so that passing 100% loses no other arrow. */
export function setChance(screen: ChainScreen, [from, to]: Point, typed: string): void {
  changing(screen, (now) => {
    const isGoingOn = now.slid?.to === now.problem && String(now.arrow) === String([from, to]);
    const first = isGoingOn && now.slid ? now.slid.from : now.problem;
    const change = edited(now, { chance: [from, to, typed] }, "chance", first);
    return {
      ...change,
      arrow: [from, to] as Point,
      slid: { from: first, to: change.problem ?? first },
    };
  });
}

/** Puts an arrow on the slider. One that is not there yet is added. */
export function join(screen: ChainScreen, from: number, to: number): void {
  screen.update({ arrow: [from, to], slid: undefined, gesture: undefined });
  if (chanceOf(screen.setting, from, to).chance.ways > 0) return;
  setChance(screen, [from, to], FIRST_CHANCE);
  screen.update({ gesture: undefined });
}

export function rename(screen: ChainScreen, state: number, name: string): void {
  changing(screen, (now) => ({
    ...replaced(now, chainEdited(now.problem, { name: [state, name] })),
    table: undefined,
  }));
}

export function move(screen: ChainScreen, state: number, place: Point): void {
  screen.update((now) => ({
    places: placesOf(now, settingOf(now.problem)).map((it, at) => (at === state ? place : it)),
    gesture: undefined,
  }));
}

export function addState(screen: ChainScreen): void {
  changing(screen, (now) => {
    const change = edited(now, "add");
    const places = change.places.length > 0 ? [...change.places, freePlace(change.places)] : [];
    return { ...change, places, chosen: settingOf(now.problem).states.length };
  });
}

export function removeState(screen: ChainScreen, state: number): void {
  if (screen.setting.states.length === 1) return;
  changing(screen, (now) => {
    const change = edited(now, { remove: state });
    return {
      ...change,
      places: change.places.filter((_, at) => at !== state),
      chosen: undefined,
      pin: undefined,
      arrow: undefined,
    };
  });
}
