// The forum's shortcut on trial: its verdict, where it goes wrong, and how often.

import { html, nothing } from "lit-html";
import { type ChaseFailures, type ChaseFault, type ChaseSurvey, limit, type Square } from "#solver";
import type { Card, Markup } from "../../core/puzzle.ts";
import * as format from "../../text/format.ts";
import { text } from "../../text/index.ts";
import { rich } from "../../text/rich.ts";
import { type Geometry, outline } from "../../widgets/board.ts";
import { button, toggle } from "../../widgets/controls.ts";
import { progressBar } from "../../widgets/progress.ts";
import { textAt } from "../../widgets/text-at.ts";
import { openBoard } from "./edit.ts";
import { piecesAt, stepFrom, turnOf } from "./line.ts";
import { isRoomy } from "./pieces.ts";
import type { Scene } from "./scene.ts";
import { type ChaseScreen, change } from "./state.ts";
import { inView } from "./viewport.ts";

const faultOf = ({ story }: Scene): ChaseFault | undefined =>
  story?.kind === "shortcut" ? story.fault : undefined;

/** The square at fault, and the one to compare it with. */
function suspects({ line, board }: Scene, fault: ChaseFault): [Square, Square | undefined] | [] {
  if (fault.kind === "memo") return [fault.square, fault.remembered];
  if (!line) return [];
  const [from, to] = [fault.turn - 1, fault.turn].map(
    (turn) => piecesAt(line, board.width, turn).B,
  );
  const better = turnOf(line, fault.turn)?.choices.find(({ wins }) => wins);
  return [to, better && stepFrom(from, better.direction)];
}

/**
 * Inside a large square. Outside a small one: above it for a `side` of −1, below it for 1, and
 * beside it where that would leave the board.
 */
function tag(words: string, square: Square, side: number, geometry: Geometry): Markup {
  const { cell, left, top, width, height, figure } = geometry;
  const [x, y] = [geometry.x(square.x), geometry.y(square.y)];
  const at = (across: number, down: number, size: number) =>
    textAt(across, down, words, "tag", size);
  if (isRoomy(geometry)) return at(x, y - cell * 0.37, Math.min(cell * 0.14, figure.em * 1.1));

  const [gap, reach] = [cell / 2 + figure.em * 0.7, words.length * figure.em * 0.3];
  const down = y + side * gap;
  return down > top && down < top + height
    ? at(Math.max(left + reach, Math.min(left + width - reach, x)), down, figure.em)
    : at(x + (x < left + width / 2 ? 1 : -1) * (cell / 2 + reach), y, figure.em);
}

export function faultMarks(scene: Scene, geometry: Geometry): Markup {
  const fault = faultOf(scene);
  if (!fault || scene.turn < fault.turn) return nothing;
  const [suspect, compared] = suspects(scene, fault);
  const side = suspect && compared && suspect.y < compared.y ? 1 : -1;
  const mark = (square: Square | undefined, kind: string, words: string, side: number) =>
    square && inView(geometry, square)
      ? [outline(geometry, square, kind), tag(words, square, side, geometry)]
      : nothing;
  const names = text.chase.shortcut.marks[fault.kind];
  return [mark(suspect, "pinned", names[0], side), mark(compared, "compared", names[1], -side)];
}

function diagnosis(screen: ChaseScreen, scene: Scene): Markup {
  const words = text.chase.shortcut;
  const fault = faultOf(scene);
  const [suspect, compared] = fault ? suspects(scene, fault) : [];
  if (!fault || !suspect || !compared) return nothing;
  const why = words.faults[fault.kind](fault.turn, format.place(suspect), format.place(compared));
  const showMe = button(text.chase.play.showMe, () => screen.update({ turn: fault.turn }));
  return html`<p id="fault">${rich(why)} ${scene.turn === fault.turn ? nothing : showMe}</p>`;
}

export function shortcutCard(screen: ChaseScreen, scene: Scene): Card | undefined {
  const { state, shows } = screen;
  const words = text.chase.shortcut;
  const story = scene.solution?.story;
  const actions = toggle(words.mend, state.mended, (mended) =>
    change(screen, () => ({ mended, turn: undefined })),
  );
  const method = state.mended ? words.mendedMethod(limit("mendedSide").max) : words.method;
  const hint = story?.kind === "shortcut" && shows.sum && !shows.answer && words.says(story.says);
  const body = () => html`
    <p class="muted">${method}</p>
    ${hint ? html`<p>${rich(hint)}</p>` : nothing}
    ${diagnosis(screen, scene)}`;
  return { id: "chase-shortcut", title: words.title, actions, body };
}

function findings(
  screen: ChaseScreen,
  { boards, side, wallPercent, reply, memo }: ChaseSurvey,
): Markup {
  const words = text.chase.survey;
  const wrong = reply.count + memo.count;
  const share = format.share(wrong / boards, 2);
  const open = ({ count, example }: ChaseFailures, label: (count: number) => string) =>
    example ? button(label(count), () => openBoard(screen, example)) : nothing;
  return html`
    <p id="findings">${rich(words.result(wrong, boards, share, side, wallPercent))}</p>
    <div class="actions">${open(reply, words.openReply)}${open(memo, words.openMemo)}</div>`;
}

export function surveyCard(screen: ChaseScreen): Card | undefined {
  const { state, solver, update, shows } = screen;
  const words = text.chase.survey;
  const { survey: seed, mended } = state;
  if (!shows.answer) return undefined;
  const job = seed === undefined ? undefined : solver.want("chaseSurvey", { seed, mended });
  const again = () => update({ survey: ((seed ?? 0) + 1) >>> 0 });
  const actions = button(job ? words.again : words.run, again);
  const status = job?.answer
    ? findings(screen, job.answer)
    : (job?.failure ?? progressBar(job?.progress));
  const body = () => html`<div role="status">${status}</div>`;
  return { id: "chase-survey", title: words.title, actions, body };
}
