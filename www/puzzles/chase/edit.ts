// Changing the board: drawing, resizing and choosing another, all of which can be undone.

import { html } from "lit-html";
import {
  type ChaseTool,
  chaseCleared,
  chaseEdited,
  chaseLaidOver,
  chasePresets,
  chaseRandom,
  limit,
  readWhole,
  type Square,
  type Stroke,
} from "#solver";
import type { Card, Slider } from "../../core/puzzle.ts";
import { same } from "../../core/same.ts";
import { text } from "../../text/index.ts";
import type { BoardInput } from "../../widgets/board-input.ts";
import { button, segmented, toggle } from "../../widgets/controls.ts";
import { editorInput } from "../../widgets/editor.ts";
import { travelButtons } from "../../widgets/history.ts";
import { replaced } from "./history.ts";
import {
  boardOf,
  type ChaseScreen,
  type ChaseState,
  change,
  isWall,
  resized,
  sideOf,
  sizeLimit,
} from "./state.ts";

const SLIDER_END = 32;
const SEEDS = 100_000;

function chosen(now: ChaseState, board: string, seed?: number): Partial<ChaseState> {
  const drawing = { board, seed, uncropped: undefined };
  return { ...replaced(now, drawing), zoom: undefined, centre: undefined };
}

export const openBoard = (screen: ChaseScreen, board: string): void =>
  change(screen, (now) => chosen(now, board));

function draw(
  now: ChaseState,
  tool: ChaseTool,
  stroke: Stroke,
  drag: unknown,
): Partial<ChaseState> {
  // A start that is dragged passes over walls, where one that is put down would clear them.
  const isStart = tool === "startA" || tool === "startB";
  if (drag && isStart && isWall(boardOf(now.board), stroke.to)) return {};
  const board = chaseEdited(now.board, tool, stroke);
  if (board === now.board) return {};
  const uncropped = now.uncropped && chaseLaidOver(board, now.uncropped);
  return replaced(now, { board, seed: undefined, uncropped }, "stroke");
}

/** Any tool drags a start that it lands on, and the wall tool rubs out a wall that it lands on. */
function toolAt({ board, tool }: ChaseState, square: Square): ChaseTool {
  const { a, b } = boardOf(board);
  if (same(square, a)) return "startA";
  if (same(square, b)) return "startB";
  return tool === "wall" && isWall(boardOf(board), square) ? "erase" : tool;
}

export const editInput = ({ update }: ChaseScreen): Partial<BoardInput> =>
  editorInput<ChaseTool, ChaseState>(update, {
    toolAt,
    draw,
    keys: { a: "startA", b: "startB", x: "wall", delete: "erase" },
    hint: text.chase.edit.keys,
  });

export function sizeSlider(screen: ChaseScreen): Slider {
  const quantity = sizeLimit(screen.state);
  const set = (n: number) => change(screen, (now) => replaced(now, resized(now, n), "resize"));
  return {
    label: text.shell.boardSize,
    value: sideOf(boardOf(screen.state.board)),
    min: limit("chaseSize").min,
    max: SLIDER_END,
    limit: limit(quantity).max,
    accept: (typed) => set(readWhole(typed, quantity)),
    set,
    release: () => screen.update({ gesture: undefined }),
  };
}

export function editCard(screen: ChaseScreen): Card | undefined {
  const { state, update } = screen;
  const words = text.chase.edit;
  const clear = () =>
    update((now) =>
      replaced(now, { board: chaseCleared(now.board), seed: undefined, uncropped: undefined }),
    );
  const actions = [travelButtons(screen), button(words.clear, clear)];
  const body = () => html`
    ${segmented(text.editor.tool, words.tools, state.tool, (tool) => update({ tool }))}
    <p class="muted aside">${words.keys}</p>`;
  return { id: "chase-edit", title: words.title, actions, body };
}

let presets: ReturnType<typeof chasePresets> | undefined;

export function boardsCard(screen: ChaseScreen): Card | undefined {
  const { state } = screen;
  const words = text.chase.boards;
  presets ??= chasePresets();
  // In the shortcut's mode, the boards that fool it come first; elsewhere they come last.
  const leads = (fools: boolean) => Number(fools === (state.mode === "shortcut"));
  const buttons = [...presets]
    .sort((a, b) => leads(b.foolsShortcut) - leads(a.foolsShortcut))
    .map(({ name, board }) =>
      toggle(words.names[name], board === state.board, () => openBoard(screen, board)),
    );
  const roll = () =>
    change(screen, (now) => {
      const seed = Math.floor(Math.random() * SEEDS);
      return chosen(now, chaseRandom(sideOf(boardOf(now.board)), seed), seed);
    });
  const actions = html`
    ${state.seed !== undefined ? html`<span class="muted">${words.seed(state.seed)}</span>` : ""}
    ${button(words.random, roll)}`;
  const body = () => html`<div class="actions">${buttons}</div>`;
  return { id: "chase-boards", tab: "boards", title: words.title, actions, body };
}
