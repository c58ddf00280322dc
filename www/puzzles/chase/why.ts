// The verdict, its reason, and the switches for the overlays that show it.

import { html, nothing } from "lit-html";
import type { ChaseSolution } from "#solver";
import type { AnswerView, Card, Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { button, toggle } from "../../widgets/controls.ts";
import { tone } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { type ChaseScreen, showsMore } from "./state.ts";

function note({ winner, story }: ChaseSolution, isReplayed: boolean): string {
  const words = text.chase.answer;
  switch (story.kind) {
    case "replay":
      return isReplayed ? words.onTurn(winner, story.line.turns.length) : words.withBestPlay;
    case "play":
      return words.withBestPlay;
    case "chance":
      return words.besideChance(story.bWins.fraction, winner);
    case "shortcut":
      return story.fault ? words.shortcutWrong(story.says) : words.shortcutRight(story.says);
  }
}

export function answerOf(
  { solved, solution, line }: Scene,
  hasBegun: boolean,
): AnswerView | undefined {
  const words = text.chase.answer;
  if (!solved) return undefined;
  if (!solution) return { headline: words.noPath, note: words.nobodyWins, printed: "none" };
  const { winner, story } = solution;
  const verdict = { note: rich(note(solution, line !== undefined)), printed: winner };
  if (story.kind === "play" && hasBegun) {
    const { leader, choices, isJumping } = story;
    const isOver = choices.length === 0 && !isJumping;
    const headline = isOver ? words.won(leader) : words.leads(leader);
    const note = rich(`${isOver ? "" : words.fromHere} ${words.fromTheStart(winner)}`);
    return { headline, tone: tone(leader), note, printed: winner };
  }
  if (story.kind !== "chance")
    return { ...verdict, headline: words.wins(winner), tone: tone(winner) };
  return { ...verdict, headline: format.percent(story.bWins.decimal) };
}

/** Each stage of a reveal adds a sentence. */
function reason({ shows }: ChaseScreen, { distance, winner }: ChaseSolution): string {
  const words = text.chase.why;
  const isEven = distance % 2 === 0;
  const outcome = isEven ? words.evenOutcomes[winner] : words.oddOutcome;
  const sentences = [
    words.distance(distance),
    shows.sum && (isEven ? words.even : words.odd),
    shows.answer && outcome,
  ];
  return sentences.filter(Boolean).join(" ");
}

export const verdictWorking = (screen: ChaseScreen, { solution }: Scene): Markup =>
  solution && html`<p>${rich(reason(screen, solution))}</p>`;

export function whyCard(screen: ChaseScreen, scene: Scene): Card | undefined {
  const { solved, solution, line } = scene;
  const { state, shows, update } = screen;
  const words = text.chase.why;
  if (!solved || !(solution ? shows.previous : shows.answer)) return undefined;
  const overlay = (name: keyof typeof words.overlays) =>
    toggle(words.overlays[name], state[name], (on) => update({ [name]: on }));
  const actions =
    solution && shows.answer && showsMore(state)
      ? [
          overlay("paths"),
          overlay("halfway"),
          line && state.mode !== "play" ? overlay("marks") : nothing,
        ]
      : nothing;
  const mend = button(words.mend, () => update({ mode: "edit", tool: "erase" }));
  const body = () =>
    solution
      ? verdictWorking(screen, scene)
      : html`<p>${words.noPath} ${state.mode === "edit" ? nothing : mend}</p>`;
  return { id: "chase-why", title: words.title, actions, body };
}
