// The "Present" button: full screen and large type.

import "./classroom.css";
import type { Page } from "../../core/page.ts";
import type { Tool } from "../../core/tool.ts";
import { text } from "../../text/index.ts";
import type { ClassroomParts } from "./state.ts";

export function togglePresenting(page: Page<ClassroomParts>): void {
  const present = !page.state.classroom.present;
  page.update({ classroom: { present } });
  // Space should play from here on, not press this button again.
  if (present && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  // Where full screen is refused, the large layout still fills the window.
  const ignore = () => {};
  if (present && document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(ignore);
  else if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
}

export const presentTool: Tool<ClassroomParts> = {
  id: "present",
  label: ({ state }) => (state.classroom.present ? text.classroom.leave : text.classroom.present),
  press: togglePresenting,
  start(page) {
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) page.update({ classroom: { present: false } });
    });
  },
};
