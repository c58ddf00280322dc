// The buttons of the toolbar, in order.

import type { Tool } from "./app/tool.ts";
import { open } from "./open/index.ts";

export const tools: Tool[] = [open];
