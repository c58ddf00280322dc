// Plays the film of one run, and counts the run when the film ends.

import type { Fate, Shot } from "#solver";
import type { WalkScreen } from "../asking.ts";

export interface Playing {
  /** The shots so far. The last is on screen. */
  shots: Shot[];
  /** The shot to come, if it is one move on. */
  next: Shot | undefined;
  /** How long this shot lasts, in milliseconds. */
  pace: number;
  /** Set once the film has ended. */
  score: number | undefined;
  fate: Fate | undefined;
}

/** Nothing unless a run is being watched. */
export function askFilm({ state: { watch, seed }, solver, question }: WalkScreen) {
  if (!watch || !("run" in watch) || seed === undefined) return undefined;
  return solver.want("walkFilm", { question, plan: { seed, runs: watch.run } });
}

export function playing(screen: WalkScreen): Playing | undefined {
  const { state, update, after, asking } = screen;
  const { watch, seed } = state;
  const film = askFilm(screen)?.answer;
  if (!film || !watch || !("run" in watch)) return undefined;
  // A die takes longer to read than a crowd does to follow.
  const pace = Math.max(130, Math.min(asking.hasPaths ? 1200 : 650, 7000 / film.shots.length));
  const ended = watch.shot >= film.shots.length;
  if (!ended) {
    const shot = watch.shot + 1;
    const counted = shot === film.shots.length ? { runs: watch.run + 1 } : {};
    after(`shot ${seed} ${watch.run} ${shot}`, counted.runs ? 400 : pace, () =>
      update((now) => (now.watch === watch ? { watch: { ...watch, shot }, ...counted } : {})),
    );
  }
  const [now, next] = film.shots.slice(watch.shot);
  return {
    shots: film.shots.slice(0, watch.shot + 1),
    next: next && next.step === now.step + 1 ? next : undefined,
    pace,
    score: ended ? film.score : undefined,
    fate: ended ? film.fate : undefined,
  };
}
