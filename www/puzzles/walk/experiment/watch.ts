// Plays the film of one run, and counts the run when the film ends.

import type { Shot } from "#solver";
import type { WalkScreen } from "../asking.ts";

export interface Playing {
  /** The shots so far. The last is on screen. */
  shots: Shot[];
  /** How long this shot lasts, in milliseconds. */
  pace: number;
  /** Set once the film has ended. */
  score: number | undefined;
}

export function playing({
  state,
  update,
  after,
  solver,
  question,
}: WalkScreen): Playing | undefined {
  const { watch, seed } = state;
  if (!watch || seed === undefined) return undefined;
  const film = solver.want("walkFilm", { question, plan: { seed, runs: watch.run } }).answer;
  if (!film) return undefined;
  const pace = Math.max(130, Math.min(650, 7000 / film.shots.length));
  const ended = watch.shot >= film.shots.length;
  if (!ended) {
    const shot = watch.shot + 1;
    const counted = shot === film.shots.length ? { runs: watch.run + 1 } : {};
    after(`shot ${seed} ${watch.run} ${shot}`, pace, () =>
      update((now) => (now.watch === watch ? { watch: { ...watch, shot }, ...counted } : {})),
    );
  }
  return {
    shots: film.shots.slice(0, watch.shot + 1),
    pace,
    score: ended ? film.score : undefined,
  };
}
