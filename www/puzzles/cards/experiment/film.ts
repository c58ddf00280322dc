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

/** Moves a film of so many shots on. No shot lasts longer than `slowest`, in milliseconds. */
export function advance(
  { state: { watch, seed }, update, after }: Asker,
  shots: number,
  slowest: number,
) {
  if (!watch || !("run" in watch)) return undefined;
  const pace = Math.max(130, Math.min(slowest, 7000 / shots));
  const hasEnded = watch.shot >= shots;
  if (!hasEnded) {
    const shot = watch.shot + 1;
    const counted = shot === shots ? { runs: watch.run + 1 } : {};
    after(`shot ${seed} ${watch.run} ${shot}`, counted.runs ? 400 : pace, () =>
      update((now) => (now.watch === watch ? { watch: { ...watch, shot }, ...counted } : {})),
    );
  }
  return { shot: watch.shot, pace, hasEnded };
}

export function playing(asker: Asker, slowest: number): Playing | undefined {
  const film = askFilm(asker)?.answer;
  const state = film && advance(asker, film.shots.length, slowest);
  if (!film || !state) return undefined;
  const { shot, pace, hasEnded } = state;
  const [now, next] = film.shots.slice(shot);
  return {
    shots: film.shots.slice(0, shot + 1),
    next: next && next.step === now.step + 1 ? next : undefined,
    pace,
    score: hasEnded ? film.score : undefined,
    fate: hasEnded ? film.fate : undefined,
  };
}
