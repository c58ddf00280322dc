// Drawing on a walk's board.

import { html } from "lit-html";
import { type Square, type Stroke, type WalkTool, walkDrawn } from "#solver";
import type { Markup } from "../../../core/puzzle.ts";
import { text } from "../../../text/index.ts";
import type { BoardInput } from "../../../widgets/board-input.ts";
import { button, segmented } from "../../../widgets/controls.ts";
import { type Drag, editorInput } from "../../../widgets/editor.ts";
import { changing } from "../../cards/changing.ts";
import type { WalkScreen } from "../asking.ts";
import { groundAt, type Setting, settingOf } from "../setting.ts";
import type { WalkState } from "../state.ts";
import { replaced } from "./change.ts";

const KEYS: Record<WalkTool, string> = {
  start: "s",
  robot: "r",
  wall: "x",
  hole: "o",
  flag: "f",
  ladder: "l",
  target: "t",
  erase: "delete",
};

const toolsOf = ({ ask }: Setting): WalkTool[] =>
  (Object.keys(KEYS) as WalkTool[]).filter((tool) =>
    ask === "empty" ? tool !== "start" && tool !== "target" : tool !== "robot",
  );

export const drawn = (now: WalkState, tool: WalkTool, stroke: Stroke, gesture?: string) =>
  replaced(now, { problem: walkDrawn(now.problem, tool, stroke) }, gesture);

/** A ladder is dragged from its foot to its top, or else those are picked one after the other. */
function ladder(now: WalkState, to: Square, drag: Drag<WalkTool> | undefined): Partial<WalkState> {
  const from = drag?.began ?? now.foot;
  if (!from) return groundAt(settingOf(now.problem), to) === "open" ? { foot: to } : {};
  const isFinished = !drag;
  return {
    ...drawn(now, "ladder", { from, to }, "stroke"),
    foot: undefined,
    ...(isFinished ? { drag: { tool: "ladder", began: from, at: to } } : {}),
  };
}

function draw(now: WalkState, tool: WalkTool, stroke: Stroke, drag: Drag<WalkTool> | undefined) {
  return tool === "ladder" ? ladder(now, stroke.to, drag) : drawn(now, tool, stroke, "stroke");
}

/** A tool that paints rubs out its own ground, where it lands on that. */
const toolAt = ({ problem, tool }: WalkState, square: Square): WalkTool =>
  groundAt(settingOf(problem), square) === tool ? "erase" : tool;

export const editInput = (screen: WalkScreen): Partial<BoardInput> =>
  editorInput<WalkTool, WalkState>((to) => changing(screen, to), {
    toolAt,
    draw,
    keys: Object.fromEntries(toolsOf(screen.setting).map((tool) => [KEYS[tool], tool])),
    hint: text.editor.keys,
  });

/** Takes the place of the switch above the board. */
export function editorBar({ state, update, setting }: WalkScreen): Markup {
  const words = text.editor;
  const tools = Object.fromEntries(toolsOf(setting).map((tool) => [tool, words.tools[tool]]));
  const choose = (tool: WalkTool) => update({ tool, foot: undefined });
  const done = () => update({ isDrawing: false, foot: undefined });
  return html`
    <div id="editor" class="row">
      ${segmented<WalkTool>(words.tool, tools, state.tool, choose)}
      ${button(words.done, done, { primary: true })}
    </div>`;
}

export function editorCaption({ state: { tool, foot } }: WalkScreen): string {
  return text.editor.hints[foot ? "top" : tool];
}
