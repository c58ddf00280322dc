// Chance happening: a hundred runs at once, one run draw by draw, and runs with real coins and dice.

import { mean } from "d3-array";
import { html, nothing, svg } from "lit-html";
import { drawsByHand, type Played } from "#solver";
import type { Markup, View } from "../../../core/puzzle.ts";
import { newSeed } from "../../../core/seed.ts";
import * as format from "../../../text/format.ts";
import { text } from "../../../text/index.ts";
import { quoted, rich } from "../../../text/rich.ts";
import { button } from "../../../widgets/controls.ts";
import { textAt } from "../../../widgets/text-at.ts";
import { handSummary, keyOf, tallied } from "../../cards/experiment/by-hand.ts";
import { advance } from "../../cards/experiment/film.ts";
import { labelName } from "../question/sentence.ts";
import type { Setting } from "../setting.ts";
import type { DrawsScreen, DrawsState } from "../state.ts";
import { initials, inlineToken, packed, stage, tokensIn } from "./tokens.ts";

type Stage = Pick<View, "board" | "caption" | "beside">;

const MOST_IN_A_TILE = 9;
const MOST_BY_HAND = 60;

const labelsIn = (setting: Setting, { labels }: Played): string[] =>
  labels.map((it) => setting.labels[it]);

/** What some runs come to. Those that were thrown out have no score. */
function summary({ isEvent, given }: Setting, scores: (number | undefined)[]): string {
  const words = text.draws.runs;
  const kept = scores.filter((it) => it !== undefined);
  const result = isEvent
    ? words.hits(kept.filter(Boolean).length, kept.length)
    : words.mean(format.amount(mean(kept) ?? 0, 2));
  return `${given ? words.kept(kept.length, scores.length) : ""} ${kept.length > 0 ? result : ""}`;
}

const scoreOf = ({ isGiven, score }: Played): number | undefined => (isGiven ? score : undefined);

function verdict(setting: Setting, run: Played): string {
  const words = text.draws.runs;
  if (!run.isGiven) return words.thrownOut;
  if (setting.isEvent) return run.score ? words.happened : words.missed;
  return words.gave(quoted(labelName(setting, run.subject)));
}

export function herdStage({
  state,
  solver,
  question,
  setting,
  update,
}: DrawsScreen): Stage | undefined {
  if (!state.herd || state.seed === undefined) return undefined;
  const { latest } = solver.need("drawsPlayed", {
    question,
    plan: { seed: state.seed, runs: 0 },
    count: 100,
  });
  const runs = latest?.query.question.problem === question.problem ? latest.answer.runs : [];
  const hasTokens = runs.every(({ draws }) => draws <= MOST_IN_A_TILE);
  const board = () =>
    stage(text.draws.views.herd, ({ width, height }) => {
      const { size, at } = packed(100, { x: 0, y: 0, width, height });
      return runs.map((run, place) => {
        const [[x, y], half] = [at(place), 0.47 * size];
        const mark = !run.isGiven
          ? "ruled-out"
          : setting.isEvent && run.score
            ? "counted"
            : "plain";
        const box = {
          x: x - 0.43 * size,
          y: y - 0.43 * size,
          width: 0.86 * size,
          height: 0.86 * size,
        };
        const value = initials(setting, run.subject);
        return svg`<g class="outcome ${mark}">
          <rect class="tile" x=${x - half} y=${y - half} width=${2 * half} height=${2 * half} rx=${0.1 * size} />
          ${hasTokens ? tokensIn(setting, labelsIn(setting, run), box, 0.6 * size) : textAt(x, y, value, undefined, size * Math.min(0.4, 1.3 / value.length))}
          ${run.isGiven ? nothing : svg`<path class="struck" d="M${x - half} ${y + half}l${2 * half} ${-2 * half}" />`}
        </g>`;
      });
    });
  const again = button(text.draws.runs.again, () => update({ seed: newSeed() }));
  const caption = html`${runs.length > 0 ? rich(summary(setting, runs.map(scoreOf))) : nothing} <span class="actions invitation">${again}</span>`;
  return { board, caption };
}

function oneRun(setting: Setting, run: Played, shown: number, room: number): Markup {
  const labels = labelsIn(setting, run).slice(0, shown);
  const name = setting.pick[run.bag]?.name;
  return stage(
    labels.map((it) => labelName(setting, it)).join(", ") || text.chance.roll.one,
    ({ width, height, em }) => [
      name === undefined ? nothing : textAt(width / 2, em, name, "on-page", 1.8 * em),
      tokensIn(
        setting,
        labels,
        { x: 0, y: 2.4 * em, width, height: height - 4.4 * em },
        11 * em,
        Math.max(1, room),
      ),
      run.draws > run.labels.length
        ? textAt(width / 2, height - em, `… ${format.whole(run.draws)}`, "on-page", 1.4 * em)
        : nothing,
    ],
  );
}

export function askRun({ state: { watch, seed }, solver, question }: DrawsScreen) {
  if (!watch || !("run" in watch) || seed === undefined) return undefined;
  return solver
    .scope("one")
    .want("drawsPlayed", { question, plan: { seed, runs: watch.run }, count: 1 });
}

export function filmStage(screen: DrawsScreen): Stage | undefined {
  const { setting, update } = screen;
  const run = askRun(screen)?.answer?.runs[0];
  const playing = run && advance(screen, run.labels.length + 1, 800);
  if (!run || !playing) return undefined;
  const back = button(text.draws.runs.back, () => update({ watch: undefined }));
  return {
    board: () => oneRun(setting, run, playing.shot, run.labels.length),
    caption: html`${playing.hasEnded ? rich(verdict(setting, run)) : nothing} <span class="actions invitation">${back}</span>`,
  };
}

export const canPlayByHand = ({ labels }: Setting): boolean => labels.length <= MOST_BY_HAND;

export const freshHand = ({ pick }: Setting): Partial<DrawsState> => ({
  hand: { bag: pick.length > 0 ? undefined : 0, choices: [] },
  ...{ watch: undefined, herd: false, enlarge: false },
});

export const handResults = (screen: DrawsScreen): Markup =>
  handSummary(screen, (written) => {
    const scores = written.map((it) => (it ? Number(it) : undefined));
    return `${text.draws.runs.byHand} ${scores.length > 0 ? summary(screen.setting, scores) : "—"}`;
  });

export function handStage(screen: DrawsScreen): Stage | undefined {
  const { state, update, setting } = screen;
  const { hand } = state;
  if (!hand) return undefined;
  const [words, key] = [text.chance.roll, keyOf(screen)];
  const play = (bag: number | undefined, choices: number[]) =>
    drawsByHand(key, bag ?? 0, new Uint32Array(choices));
  const run = play(hand.bag, hand.choices);
  const isOver = hand.bag !== undefined && run.isOver;
  const goTo = (bag: number | undefined, choices: number[], takesBack = false) =>
    update((now) => {
      const next = play(bag, choices);
      const ends = bag !== undefined && next.isOver && !takesBack;
      const score = ends ? (scoreOf(next) ?? "") : undefined;
      return { hand: { bag, choices }, byHand: tallied(screen, now, score, takesBack && isOver) };
    });
  const choices =
    hand.bag === undefined
      ? setting.pick.map(({ name, ways }, bag) =>
          button(name, () => goTo(bag, []), { idle: ways === 0 }),
        )
      : setting.bags[run.bag].map(({ name }, place) => {
          const isOff = isOver || run.left[place] === 0;
          return html`<button aria-label=${labelName(setting, name)} aria-disabled=${isOff}
            @click=${() => isOff || goTo(hand.bag, [...hand.choices, place])}>${inlineToken(setting, name)}</button>`;
        });
  const hasBegun = hand.choices.length > 0;
  const actions = [
    button(words.again, () => update(freshHand(setting)), { id: "next-run", primary: isOver }),
    button(words.takeBack, () =>
      goTo(
        hasBegun || setting.pick.length === 0 ? hand.bag : undefined,
        hand.choices.slice(0, -1),
        true,
      ),
    ),
    button(text.draws.runs.back, () => update({ hand: undefined })),
  ];
  const body = () => html`<div id="faces" class="row">${choices}</div>${handResults(screen)}`;
  const room = Math.min(MOST_BY_HAND, state.k <= MOST_IN_A_TILE ? state.k : Math.max(4, run.draws));
  return {
    board: () => (hand.bag === undefined ? nothing : oneRun(setting, run, MOST_BY_HAND, room)),
    caption: rich(
      isOver
        ? verdict(setting, run)
        : text.draws.runs[hand.bag === undefined ? "tapBag" : "tapDraw"],
    ),
    beside: { id: "hand", title: text.draws.runs.real, actions, body },
  };
}
