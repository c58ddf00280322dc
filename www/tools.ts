// The buttons of the toolbar, in order.

import type { Tool } from "./app/tool.ts";

export const tools: Tool[] = [];
