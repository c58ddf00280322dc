// The buttons of the toolbar, in order.

import type { Tool } from "./app/tool.ts";
import { presentTool } from "./classroom/present.ts";
import { settingsTool } from "./classroom/settings.ts";
import { lessonsTool } from "./lessons/tool.ts";
import { open } from "./open/index.ts";
import { hideTool } from "./predict/reveal.ts";
import { shareTool } from "./share/tool.ts";

export const tools: Tool[] = [lessonsTool, hideTool, open, shareTool, presentTool, settingsTool];
