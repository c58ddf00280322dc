export const classroom = {
  present: "Present",
  leave: "Stop presenting",
  settings: "Settings",
  language: "Language",
  translated: "Portuguese, Vietnamese and Romanian are model-translated.",
  theme: "Theme",
  themes: { light: "Light", dark: "Dark" },
  keys: {
    title: "Keys",
    space: "Space",
    step: "Step back or forward.",
    play: "Play or pause. While the answer is hidden, reveal the next stage.",
    clicker:
      "A clicker’s keys, in a presentation or a lesson: back and forward through the reveal, then the lesson, or else the steps.",
    board: "On the board: move from square to square. Enter picks one.",
    hide: "Hide or show the answer.",
    present: "Start or stop presenting.",
    list: "Show this list.",
    letters: "Use the keys H, F and ?",
  },
};
