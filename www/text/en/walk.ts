export const walk = {
  views: "What the board shows",
  why: "Why this square?",
  pin: "Pin a square",
  merged: "Every other square is impossible, which is too fine to draw.",
  unit: (power: string) => `(numbers\u00a0**×\u00a0${power}**)`,
  spread: (mean: string, deviation: string, canLeave: boolean) =>
    `Mean${canLeave ? " of those on the strip" : ""}: **${mean}**. Standard deviation: **${deviation}**.`,
  held: "Some numbers are held back for a later step.",
  longRunPending: "Working out the long run…",
  display: {
    title: "Colours and numbers",
    range: "Colour range",
    ranges: { fitted: "Fitted to this step", fixed: "Fixed" },
    spacing: "Colour scale",
    spacings: { linear: "Linear", log: "Logarithmic" },
    numbers: "Numbers",
    numberForms: { decimal: "Decimals", percent: "Percentages", count: "Path counts" },
  },
};
