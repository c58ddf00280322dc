// Plays the film of one run, and counts the run when the film ends.

import type { Fate, Shot } from "#solver";
import type { Asker } from "../subject.ts";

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
export function askFilm({ state: { watch, seed }, solver, question }: Asker) {
  if (!watch || !("run" in watch) || seed === undefined) return undefined;
  return solver.want("chainFilm", { question, plan: { seed, runs: watch.run } });
}

/** No shot lasts longer than `slowest`, in milliseconds. */
export function playing(asker: Asker, slowest: number): Playing | undefined {
  const { state, update, after } = asker;
  const { watch, seed } = state;
  const film = askFilm(asker)?.answer;
  if (!film || !watch || !("run" in watch)) return undefined;
  const pace = Math.max(130, Math.min(slowest, 7000 / film.shots.length));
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
