// The "Present" button: full screen and large type.

import "./classroom.css";
import type { App } from "../app/app.ts";
import type { Tool } from "../app/tool.ts";
import { text } from "../text/index.ts";

export function togglePresenting(app: App): void {
  const present = !app.state.present;
  app.update({ present });
  // Space should play from here on, not press this button again.
  if (present && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  // Where full screen is refused, the large layout still fills the window.
  const ignore = () => {};
  if (present && document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(ignore);
  else if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
}

export const presentTool: Tool = {
  id: "present",
  label: ({ state }) => (state.present ? text.classroom.leave : text.classroom.present),
  press: togglePresenting,
  start(app) {
    document.addEventListener("fullscreenchange", () => {
      if (!document.fullscreenElement) app.update({ present: false });
    });
  },
};
