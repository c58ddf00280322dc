// Drawing on any board, by mouse, touch or keyboard. A puzzle says what its tools do.

import type { Square, Stroke } from "#solver";
import type { BoardInput } from "./board-input.ts";

/** A drag under way on the board. */
export interface Drag<Tool> {
  tool: Tool;
  began: Square;
  at: Square;
}

/** What a puzzle's state holds for the editor. */
export interface Editing<Tool> {
  tool: Tool;
  cursor: Square | undefined;
  drag: Drag<Tool> | undefined;
  /** Stays the same value while changes join one step of the history. Each press starts a new one. */
  gesture: unknown;
}

export interface Brush<State, Tool> {
  /** The tool that a press on this square takes up, which need not be the chosen one. */
  toolAt(now: State, square: Square): Tool;
  /** `drag` is the drag that the stroke goes on with, if it is not a press. */
  draw(now: State, tool: Tool, stroke: Stroke, drag: Drag<Tool> | undefined): Partial<State>;
  /** Each uses its tool on the cursor's square. Delete and Backspace use the one for "delete". */
  keys: Record<string, Tool>;
  hint: string;
}

export function editorInput<Tool, State extends Editing<Tool>>(
  update: (change: (now: State) => Partial<State>) => void,
  brush: Brush<State, Tool>,
): Partial<BoardInput> {
  const press = (now: State, tool: Tool, at: Square): Partial<State> => ({
    gesture: undefined,
    drag: { tool, began: at, at },
    ...brush.draw({ ...now, gesture: undefined }, tool, { from: at, to: at }, undefined),
  });
  const goOn = (now: State, drag: Drag<Tool>, at: Square): Partial<State> => ({
    drag: { ...drag, at },
    ...brush.draw(now, drag.tool, { from: drag.at, to: at }, drag),
  });
  return {
    paints: true,
    hint: brush.hint,
    pick: (square, { dragging }) =>
      update((now) =>
        dragging && now.drag
          ? goOn(now, now.drag, square)
          : press(now, brush.toolAt(now, square), square),
      ),
    key({ key, ctrlKey, metaKey, altKey }) {
      const name = key === "Backspace" ? "delete" : key.toLowerCase();
      const tool = ctrlKey || metaKey || altKey ? undefined : brush.keys[name];
      if (tool) update((now) => (now.cursor ? press(now, tool, now.cursor) : {}));
      return tool !== undefined;
    },
  };
}
