// The buttons of the toolbar, in order.

import type { Page } from "../core/page.ts";
import type { Tool } from "../core/tool.ts";
import { presentTool } from "../tools/classroom/present.ts";
import { settingsTool } from "../tools/classroom/settings.ts";
import { examplesTool } from "../tools/examples/tool.ts";
import { answerKey } from "../tools/lessons/key.ts";
import { lessonsTool } from "../tools/lessons/tool.ts";
import { classTool } from "../tools/live/tool.ts";
import { openTool } from "../tools/open/tool.ts";
import { hideTool, turnTool } from "../tools/predict/reveal.ts";
import { shareTool } from "../tools/share/tool.ts";
import type { State } from "./state.ts";

export const tools: Tool<State>[] = [
  examplesTool,
  lessonsTool,
  turnTool,
  hideTool,
  openTool((page: Page<State>, view) => answerKey(page, () => view)),
  shareTool,
  presentTool,
  settingsTool,
  classTool,
];
